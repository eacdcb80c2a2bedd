"""Many separate deals, and what they show about a game."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from muggins.engine.outcomes import BLOCKED, ENDINGS, Outcomes
from muggins.lab.entrants import Entrant, Maker, entrant
from muggins.lab.estimates import Estimate, mean, share, spread
from muggins.lab.games import margins, play
from muggins.lab.runs import Progress, Sum, rules_for, run
from muggins.lab.tallies import Column, Tally, histogram, tally_of
from muggins.rules.errors import MugginsError
from muggins.rules.options import Rules

DEALS = 100_000


@dataclass(frozen=True, slots=True)
class Side:
    bots: tuple[str, ...]  # in its seats
    wins: Estimate
    points: Estimate
    spread: Estimate  # the standard deviation of its points
    scores: Mapping[int, Estimate] = field(repr=False, hash=False)  # the share of deals with each


@dataclass(frozen=True, slots=True)
class Simulation:
    rules: Rules
    seed: int
    deals: int
    seconds: float = field(compare=False)
    blocked: Estimate
    tied: Estimate
    tiles: Estimate
    draws: Estimate
    leader_wins: Estimate
    leader_margin: Estimate
    sides: tuple[Side, ...]


def simulate(
    game: str = "fives",
    *,
    deals: int = DEALS,
    bots: str | Maker | Sequence[str | Maker] = "random",
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    **options: object,
) -> Simulation:
    """Play separate deals. The bots sit in order from seat 1, and repeat round the table."""
    rules = rules_for(game, options)
    given = [bots] if isinstance(bots, str) or not isinstance(bots, Sequence) else bots
    entrants = [entrant(each) for each in given]
    if not 1 <= len(entrants) <= rules.players:
        raise MugginsError(f"this table takes 1 to {rules.players} bots, not {len(entrants)}")
    seats = (entrants * rules.players)[: rules.players]
    return run(
        partial(_survey, rules, seats),
        partial(_report, rules, seats),
        rules,
        entrants,
        games=deals,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
        progress=progress,
    )


def _survey(rules: Rules, seats: Sequence[Entrant], first_seed: int, games: int) -> Tally:
    return _summed(rules, play(rules, seats, first_seed, games))


def _summed(rules: Rules, outcomes: Outcomes) -> Tally:
    ending, winner, leader, tiles, draws, points = outcomes
    leaders_points = sum(
        (points[rules.side_of(seat) - 1] * (leader == seat) for seat in rules.seats[1:]),
        points[0] * (leader == 1),
    )
    _, winners, leaders = _results(rules)
    figures: dict[Hashable, Column] = {
        "result": (ending * winners + winner) * leaders + leader,
        "tiles": tiles,
        "draws": draws,
        "leader's margin": margins(rules, leaders_points, points),
    }
    figures.update(zip(rules.sides, points, strict=True))
    return tally_of(figures)


def _results(rules: Rules) -> tuple[int, int, int]:
    """The shape of the table of deals by ending, winner and leader."""
    return len(ENDINGS), len(rules.sides) + 1, rules.players + 1


def _report(rules: Rules, seats: Sequence[Entrant], done: Sum) -> Simulation:
    results = np.zeros(_results(rules), np.int64)
    for place, deals in histogram(done.tally, "result").items():
        results.flat[place] = deals
    by_winner_and_leader = results.sum(axis=0)
    tied, *wins = by_winner_and_leader.sum(axis=1).tolist()
    led_and_won = sum(int(by_winner_and_leader[rules.side_of(seat), seat]) for seat in rules.seats)
    sides = []
    for side, won in enumerate(wins, 1):
        bots = tuple(seats[seat - 1].name for seat in rules.seats_of(side))
        points = histogram(done.tally, side)
        scores = {score: share(deals, done.games) for score, deals in points.items()}
        sides.append(Side(bots, share(won, done.games), mean(points), spread(points), scores))
    return Simulation(
        rules=rules,
        seed=done.seed,
        deals=done.games,
        seconds=done.seconds,
        blocked=share(int(results[BLOCKED].sum()), done.games),
        tied=share(tied, done.games),
        tiles=mean(histogram(done.tally, "tiles")),
        draws=mean(histogram(done.tally, "draws")),
        leader_wins=share(led_and_won, done.games),
        leader_margin=mean(histogram(done.tally, "leader's margin"), len(rules.sides) - 1),
        sides=tuple(sides),
    )
