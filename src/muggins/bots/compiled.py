"""Games among the players that have a twin in the engine."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from muggins.bots import line_weights, train_habits
from muggins.bots.networks import network_for, network_name
from muggins.rules.options import Rules

if TYPE_CHECKING:
    from muggins.engine.outcomes import Outcomes

COMPILED_LEVELS = ("random", "greedy", "club")


def is_compiled(level: str, rules: Rules) -> bool:
    return level in COMPILED_LEVELS or (level == "expert" and network_name(rules) is not None)


def club_weights(rules: Rules) -> list[dict[str, int]]:
    if rules.has_trains:
        return [train_habits.WEIGHTS._asdict()]
    return [line_weights.weights_in(rules, can_draw)._asdict() for can_draw in (False, True)]


def play_games(rules: Rules, levels: Sequence[str], first_seed: int, games: int) -> "Outcomes":
    """The games with seeds from `first_seed` up, with a level for each seat. Frees the GIL."""
    from muggins.engine import games as engine  # noqa: PLC0415  # Numba is slow to import

    if len(levels) != rules.players or not all(is_compiled(level, rules) for level in levels):
        raise ValueError(f"{levels} is not a compiled level for each of {rules.players} seats")
    network = network_for(rules) if "expert" in levels else None
    seeds = range(first_seed, first_seed + games)
    return engine.play_games(rules, levels, club_weights(rules), network, seeds)
