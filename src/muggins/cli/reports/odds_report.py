"""What `muggins odds` shows."""

from dataclasses import asdict
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from muggins.cli.reports.figures import table
from muggins.cli.reports.output import Report
from muggins.lab import Odds
from muggins.rules.words import counted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LONGEST_FRACTION = 24
RARE = Fraction(1, 10_000)


def report(odds: Odds) -> Report:
    title = (
        f"Double-{odds.set}: {odds.tiles} tiles with {odds.pips} pips, "
        f"{counted(odds.players, 'hand')} of {odds.hand}"
    )
    chances = table("at the table", "chance", "exactly")
    for event, chance in [
        (f"{odds.set}-{odds.set} is dealt", odds.top_double_dealt),
        ("some double is dealt", odds.any_double_dealt),
        ("drawing for the lead gives a tie", odds.draw_tie),
    ]:
        exactly = str(chance) if len(str(chance)) <= LONGEST_FRACTION else ""
        chances.add_row(event, _percent(chance), exactly)
    tables = [chances]
    for heading, shares in _hands(odds).items():
        tables.append(table(heading, "chance", "or more"))
        for number, chance in enumerate(shares):
            if chance:
                or_more = sum(shares[number + 1 :], chance)
                tables[-1].add_row(str(number), _percent(chance), _percent(or_more))
    data = {name: _plain(value) for name, value in asdict(odds).items()}
    return Report(title, tables, data, _rows(odds), partial(_draw, odds))


def _hands(odds: Odds) -> dict[str, tuple[Fraction, ...]]:
    return {"doubles in a hand": odds.doubles, "tiles of its longest number": odds.longest}


def _percent(chance: Fraction) -> str:
    """Rounding never makes a chance look impossible or certain."""
    if 0 < chance < RARE:
        odds = round(1 / chance)
        return f"1 in {odds:,}" if odds < 10**12 else f"1 in {odds:.2e}"
    return "over 99.99%" if 1 - RARE < chance < 1 else f"{float(chance):.2%}"


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(float, value))
    return float(value) if isinstance(value, Fraction) else value


def _rows(odds: Odds) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = [("figure", "count", "value")]
    for name, value in asdict(odds).items():
        if isinstance(value, tuple):
            rows += [(name, number, float(chance)) for number, chance in enumerate(value)]
        else:
            rows.append((name, None, _plain(value)))
    return rows


def _draw(odds: Odds, figure: "Figure") -> None:
    for axes, (heading, shares) in zip(figure.subplots(1, 2), _hands(odds).items(), strict=True):
        heights = [100 * float(chance) for chance in shares]
        bars = axes.bar(range(len(shares)), heights)
        axes.bar_label(bars, [f"{h:.1f}" if h >= 0.05 else "" for h in heights], fontsize="small")
        axes.set(xlabel=heading, ylabel="% of hands", xticks=range(len(shares)))
