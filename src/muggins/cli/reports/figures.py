"""Estimates, and the runs that they come from, for people and for programs."""

from math import floor, isfinite, log10

from rich import box
from rich.table import Table

from muggins.cli.commentary import game_in_words
from muggins.lab import Arena, Estimate, Simulation
from muggins.rules.options import Rules

MOST_PLACES = 4


def table(*headings: str, names: int = 1) -> Table:
    """The first `names` columns hold words, and the rest figures. Nothing is ever cut short."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, heading in enumerate(headings):
        made.add_column(heading, justify="left" if place < names else "right", overflow="fold")
    return made


def amount(estimate: Estimate, sign: str = "", scale: int = 1, unit: str = "") -> str:
    """`+9.93 ± 0.59`, with as many places as the interval bears."""
    value, error = estimate.value * scale, estimate.ci95 * scale
    if not isfinite(error):
        return f"{value:{sign}.2f}{unit} ± ?"
    places = min(max(1 - floor(log10(error)), 0), MOST_PLACES) if error else 2
    return f"{value:{sign}.{places}f}{unit} ± {error:.{places}f}"


def percent(estimate: Estimate) -> str:
    return amount(estimate, scale=100, unit="%")


def interval(estimate: Estimate) -> float | None:
    """One sample gives none, and JSON has no infinity."""
    return estimate.ci95 if isfinite(estimate.ci95) else None


def table_in_words(rules: Rules) -> str:
    """The game of a single deal, which has no length to speak of."""
    _, bracket, house_rules = game_in_words(rules).partition(" (")
    return f"{rules.title}, {rules.players} players{bracket}{house_rules}"


def many(number: int, one: str, more: str) -> str:
    return f"{number:,} {one if number == 1 else more}"


def run_data(result: Arena | Simulation) -> dict[str, object]:
    return {
        "game": result.rules.game,
        "rules": result.rules.options,
        "seed": result.seed,
        "deals": result.deals,
        "seconds": result.seconds,
    }
