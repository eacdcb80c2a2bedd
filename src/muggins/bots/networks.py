"""The shipped networks, and the rules that each one plays."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from muggins.rules.options import Rules

if TYPE_CHECKING:
    from muggins.engine.network import Weights


class Recipe(NamedTuple):
    rules: Rules
    deals: int  # of self-play


FOLDER = Path(__file__).with_name("weights")
SEED = 1  # that they were trained from
NETWORKS = {
    "fives": Recipe(Rules.of("fives"), 10_000_000),
    "block": Recipe(Rules.of("block"), 6_000_000),
    "draw": Recipe(Rules.of("draw"), 2_500_000),
    "partners": Recipe(Rules.of("partners"), 3_000_000),
    "spinner": Recipe(Rules.of("spinner"), 2_000_000),
    "american": Recipe(Rules.of("american"), 2_000_000),
    "fives-3": Recipe(Rules.of("fives", players=3), 2_000_000),
    "fives-4": Recipe(Rules.of("fives", players=4), 2_000_000),
    "block-difference": Recipe(Rules.of("block", blocked="difference"), 3_000_000),
}


def _essence(rules: Rules) -> tuple[object, ...]:
    """What a network depends on. It serves any target and any way of opening."""
    table = rules.has_trains, rules.set, rules.players, rules.teams, rules.hand_size
    reserve = rules.draw != "none" and rules.reserve
    return *table, rules.draw, reserve, rules.spinner, rules.scoring, rules.blocked


_NAMES = {_essence(recipe.rules): name for name, recipe in NETWORKS.items()}


def network_name(rules: Rules) -> str | None:
    return _NAMES.get(_essence(rules))


def network_for(rules: Rules) -> "Weights | None":
    name = network_name(rules)
    return load(FOLDER / f"{name}.npy") if name else None


@cache
def load(file: Path) -> "Weights":
    import numpy as np  # noqa: PLC0415  # these are slow to import

    from muggins.engine.network import aligned  # noqa: PLC0415

    return aligned(np.load(file, allow_pickle=False))
