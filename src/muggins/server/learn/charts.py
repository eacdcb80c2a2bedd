"""The lab's figures, as bars. The odds are counted, and the block rates need the engine."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from muggins import lab
from muggins.rules.options import PRESETS, Rules
from muggins.rules.tiles import SET_NAMES
from muggins.server.learn.steps import USUAL

Chart = dict[str, Any]
DEALS, SEED = 20_000, 1


def _percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"


def _chart(title: str, note: str, shares: Iterable[tuple[str, float | Fraction]]) -> Chart:
    bars = [
        {"label": label, "share": float(share), "figure": _percent(float(share))}
        for label, share in shares
    ]
    return {"title": title, "note": note, "bars": bars}


def _by_number(chances: Sequence[Fraction]) -> list[tuple[str, Fraction]]:
    return [(str(number), chance) for number, chance in enumerate(chances) if chance]


@cache
def tile_odds() -> list[Chart]:
    odds = lab.odds(set=USUAL.set, players=USUAL.players)
    hand = f"a hand of {odds.hand} from a {SET_NAMES[odds.set]} set"
    return [
        _chart(
            "How many doubles will I get?",
            f"Exact, for {hand}. With {odds.players} players, somebody has a double in "
            f"{_percent(float(odds.any_double_dealt))} of deals.",
            _by_number(odds.doubles),
        ),
        _chart(
            "How long is my longest number?",
            f"The most tiles that share a number. Exact, for {hand}.",
            _by_number(odds.longest),
        ),
    ]


@cache
def block_rates() -> list[Chart]:
    sizes = PRESETS["block"].options["players"].numbers
    by_game = {
        PRESETS[game].title: Rules.of(game) for game in ("block", "partners", "draw", "fives")
    }
    by_size = {f"{players} players": Rules.of("block", players=players) for players in sizes}
    return [
        _blocked("How often is a deal blocked?", by_game),
        _blocked("Block, by the size of the table", by_size),
    ]


def _blocked(title: str, tables: dict[str, Rules]) -> Chart:
    rates = {
        label: lab.simulate(
            rules.game, players=rules.players, target=0, deals=DEALS, seed=SEED
        ).blocked
        for label, rules in tables.items()
    }
    doubt = max(rate.ci95 for rate in rates.values())
    note = f"From {DEALS:,} deals each, played at random, so give or take {_percent(doubt)}."
    return _chart(title, note, ((label, rate.value) for label, rate in rates.items()))
