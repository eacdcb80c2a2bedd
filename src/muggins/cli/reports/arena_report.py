"""What `muggins arena` shows."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.table import Table

from muggins.cli.commentary import game_in_words
from muggins.cli.files import printable
from muggins.cli.reports.figures import (
    amount,
    interval,
    many,
    percent,
    run_data,
    table,
    table_in_words,
)
from muggins.cli.reports.output import Report
from muggins.lab import Arena, Pairing

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def report(result: Arena) -> Report:
    sides = len(result.rules.sides)
    if result.matches:
        game, size = game_in_words(result.rules), many(result.deals, "match", "matches")
    else:
        game, size = table_in_words(result.rules), many(result.deals, "shuffle", "shuffles")
    played = f"{size}, each played from {'both' if sides == 2 else f'all {sides}'} sides"
    title = f"{game}\n{played}, in {result.seconds:.2f} s, seed {result.seed}"
    pairings = [_pairing_data(each) for each in result.pairings]
    data = run_data(result) | {"matches": result.matches} | pairings[0] | {"pairings": pairings}
    rows = [[*pairings[0], "deals", "seed"]]
    return Report(
        title,
        _cross_tables(result) if len(result.bots) > 2 else _duel(result),
        data,
        [*rows, *([*each.values(), result.deals, result.seed] for each in pairings)],
        partial(_draw, result),
    )


def _pairing_data(pairing: Pairing) -> dict[str, object]:
    return {
        "bot": pairing.bot,
        "opponent": pairing.opponent,
        "margin": pairing.margin.value,
        "ci95": interval(pairing.margin),
        "win_rate": pairing.win_rate.value,
        "win_rate_ci95": interval(pairing.win_rate),
    }


def _headings(result: Arena) -> tuple[str, str]:
    even = f"{100 / len(result.rules.sides):.3g}%"
    return f"margin in points a {'match' if result.matches else 'deal'}", f"wins ({even} is even)"


def _duel(result: Arena) -> list[Table | str]:
    bot, opponent = map(printable, result.bots)
    margin, wins = _headings(result)
    figures = table(f"{bot} against {opponent}", "with 95% interval")
    figures.add_row(margin, amount(result.margin, "+"))
    figures.add_row(wins, percent(result.win_rate))
    # A match is played to be won, and a deal for its points.
    even = 1 / len(result.rules.sides) if result.matches else 0
    measure = result.win_rate if result.matches else result.margin
    if abs(measure.value - even) <= measure.ci95:
        return [figures, "This run does not tell them apart."]
    ahead = bot if measure.value > even else opponent
    return [figures, f"{ahead} {'wins more' if result.matches else 'does better'}."]


def _cross_tables(result: Arena) -> list[Table | str]:
    margin, wins = _headings(result)
    return [
        "Each row's bot against each column's, with 95% intervals.",
        _cross_table(result, margin, lambda each: amount(each.margin, "+")),
        _cross_table(result, wins, lambda each: percent(each.win_rate)),
    ]


def _cross_table(result: Arena, heading: str, written: Callable[[Pairing], str]) -> Table:
    names = [printable(name) for name in result.bots]
    cells = map(written, result.pairings)
    cross = table(heading, *names)
    for row, name in enumerate(names):
        cross.add_row(name, *("" if column == row else next(cells) for column in range(len(names))))
    return cross


def _draw(result: Arena, figure: "Figure") -> None:
    pairings = result.pairings
    figure.set_figheight(2 + 0.35 * len(pairings))
    margins, wins = figure.subplots(1, 2, sharey=True)
    places = range(len(pairings))
    panels = [
        (margins, [each.margin for each in pairings], 1, 0.0),
        (wins, [each.win_rate for each in pairings], 100, 100 / len(result.rules.sides)),
    ]
    for (axes, estimates, scale, even), heading in zip(panels, _headings(result), strict=True):
        lengths = [scale * each.value - even for each in estimates]
        errors = [scale * (interval(each) or 0) for each in estimates]
        colours = ["C0" if length >= 0 else "C1" for length in lengths]
        axes.use_sticky_edges = False
        axes.barh(places, lengths, 0.6, even, xerr=errors, color=colours, capsize=4)
        axes.axvline(even, color="black", linewidth=0.8)
        axes.set_xlabel(heading)
        axes.grid(axis="x")
    margins.set_yticks(places, [printable(f"{each.bot} v {each.opponent}") for each in pairings])
    margins.set_ylim(len(pairings) - 0.4, -0.6)
