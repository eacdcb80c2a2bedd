"""What `muggins simulate` shows."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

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
from muggins.lab import Estimate, Side, Simulation

if TYPE_CHECKING:
    from matplotlib.figure import Figure

OF_THE_DEAL: dict[str, tuple[str, Callable[[Estimate], str]]] = {
    "blocked": ("blocked", percent),
    "tied": ("tied: nobody wins", percent),
    "tiles": ("tiles laid", amount),
    "draws": ("tiles drawn", amount),
    "leader_wins": ("won by the leader's side", percent),
    "leader_margin": ("leader's advantage in points", partial(amount, sign="+")),
}
OF_A_SIDE = ("wins", "points", "spread")
RARE_TAIL = 0.001  # the share of deals that a chart may leave off its right edge


def report(result: Simulation) -> Report:
    deals = many(result.deals, "deal", "deals")
    title = f"{table_in_words(result.rules)}\n{deals} in {result.seconds:.2f} s, seed {result.seed}"
    overall = table("in a deal", "with 95% interval")
    for name, (words, written) in OF_THE_DEAL.items():
        overall.add_row(words, written(getattr(result, name)))
    points = "points charged" if result.rules.has_trains else "points"
    sides = table("seat", "bot", "wins", points, "standard deviation", names=2)
    for number, side in enumerate(result.sides, 1):
        figures = percent(side.wins), amount(side.points), amount(side.spread)
        sides.add_row(_seats(result, number), _bots(side), *figures)
    return Report(title, [overall, sides], _data(result), _rows(result), partial(_draw, result))


def _seats(result: Simulation, side: int) -> str:
    return " & ".join(map(str, result.rules.seats_of(side)))


def _bots(side: Side) -> str:
    return printable(" & ".join(dict.fromkeys(side.bots)))


def _data(result: Simulation) -> dict[str, object]:
    """`ci95` has the same shape as the figures."""
    values, intervals = (
        {name: part(getattr(result, name)) for name in OF_THE_DEAL}
        | {name: [part(getattr(side, name)) for side in result.sides] for name in OF_A_SIDE}
        | {"scores": [{n: part(each) for n, each in side.scores.items()} for side in result.sides]}
        for part in (lambda estimate: estimate.value, interval)
    )
    bots = [side.bots for side in result.sides]
    return {**run_data(result), "bots": bots, **values, "ci95": intervals}


def _rows(result: Simulation) -> list[tuple[object, ...]]:
    found: list[tuple[tuple[object, ...], Estimate]] = [
        ((name, None, None, None), getattr(result, name)) for name in OF_THE_DEAL
    ]
    for number, side in enumerate(result.sides, 1):
        found += [((name, number, _bots(side), None), getattr(side, name)) for name in OF_A_SIDE]
        found += [(("scores", number, _bots(side), n), each) for n, each in side.scores.items()]
    return [
        ("figure", "side", "bot", "score", "value", "ci95", "deals", "seed"),
        *((*what, each.value, interval(each), result.deals, result.seed) for what, each in found),
    ]


def _draw(result: Simulation, figure: "Figure") -> None:
    wins, scores = figure.subplots(1, 2, width_ratios=(1, 2))
    edge = 1
    for number, side in enumerate(result.sides, 1):
        colour, seats = f"C{number - 1}", _seats(result, number)
        wins.bar(seats, 100 * side.wins.value, yerr=100 * side.wins.ci95, color=colour, capsize=4)
        at_least, left = {}, 1.0
        for score, share in side.scores.items():
            at_least[score], left = left, left - share.value
        edge = max(edge, *(score for score, share in at_least.items() if share >= RARE_TAIL))
        heights = [100 * share for share in at_least.values()]
        scores.step([0, *at_least], [100, *heights], color=colour, label=f"{seats}: {_bots(side)}")
    wins.set(xlabel="seat", ylabel="% of deals won")
    scores.set(xlabel="points in a deal", ylabel="% of deals with at least that score")
    scores.set(xlim=(0, edge), ylim=(0, 100))
    scores.grid()
    scores.legend(title="seat")
