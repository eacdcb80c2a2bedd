"""Bots against each other on duplicate deals.

A bot takes each side in turn against its opponent in all the others, so that the luck of the tiles
falls on both. That group of games is one sample.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, permutations
from math import lcm

import numpy as np

from muggins.lab.entrants import Entrant, Maker, entrant
from muggins.lab.estimates import Estimate, mean, share
from muggins.lab.games import margins, play
from muggins.lab.runs import Progress, Sum, rules_for, run
from muggins.lab.tallies import Column, Tally, histogram, tally_of
from muggins.rules.errors import MugginsError
from muggins.rules.options import Rules

DEALS = 10_000


@dataclass(frozen=True, slots=True)
class Pairing:
    """How `bot` did on one side, with `opponent` on all the others."""

    bot: str
    opponent: str
    margin: Estimate
    win_rate: Estimate


@dataclass(frozen=True, slots=True)
class Arena:
    rules: Rules
    seed: int
    deals: int
    seconds: float = field(compare=False)
    matches: bool
    bots: tuple[str, ...]
    pairings: tuple[Pairing, ...]  # each bot against each other one, in the order of `bots`

    @property
    def margin(self) -> Estimate:
        """The first bot's, against the second."""
        return self.pairings[0].margin

    @property
    def win_rate(self) -> Estimate:
        """The first bot's, against the second."""
        return self.pairings[0].win_rate


def arena(
    *bots: str | Maker,
    game: str = "fives",
    deals: int = DEALS,
    matches: bool = False,
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    **options: object,
) -> Arena:
    """Play `deals` shuffles, or as many matches, once for each side and pairing."""
    rules = rules_for(game, options, matches=matches)
    entrants = [entrant(each) for each in bots]
    if len(entrants) < 2:
        raise MugginsError(f"an arena takes two bots or more, not {len(entrants)}")
    return run(
        partial(_survey, rules, entrants),
        partial(_report, rules, entrants, matches),
        rules,
        entrants,
        games=deals,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
        progress=progress,
    )


def _pairs(rules: Rules, bots: int) -> list[tuple[int, int]]:
    """Who plays whom. With three sides, A among Bs is not the mirror of B among As.

    Two bots are asked one question, though: how does the first do?
    """
    both_ways = bots > 2 and len(rules.sides) > 2
    return list((permutations if both_ways else combinations)(range(bots), 2))


def _survey(rules: Rules, entrants: Sequence[Entrant], first_seed: int, games: int) -> Tally:
    tally: Tally = Counter()
    for bot, opponent in _pairs(rules, len(entrants)):
        margin, wins = np.zeros((2, games), np.int32)
        for side in rules.sides:
            seats = [entrants[bot if rules.side_of(s) == side else opponent] for s in rules.seats]
            points = play(rules, seats, first_seed, games).points
            margin += margins(rules, points[side - 1], points)
            wins += _share_of_win(rules, points[side - 1], points)
        tally.update(tally_of({("margin", bot, opponent): margin, ("wins", bot, opponent): wins}))
    return tally


def _share_of_win(rules: Rules, own: Column, points: Column) -> Column:
    """The best score wins, also in All Fives, where another side may have gone out."""
    best = points.min(axis=0) if rules.has_trains else points.max(axis=0)
    sharing = (points == best).sum(axis=0, dtype=np.int32)
    shares: Column = (own == best) * (_whole_win(rules) // sharing)
    return shares


def _whole_win(rules: Rules) -> int:
    """A number that any of the sides can share evenly."""
    return lcm(*rules.sides)


def _report(rules: Rules, entrants: Sequence[Entrant], matches: bool, done: Sum) -> Arena:
    names, sides = tuple(each.name for each in entrants), len(rules.sides)
    pairings = {}
    for bot, opponent in _pairs(rules, len(names)):
        margin = mean(histogram(done.tally, ("margin", bot, opponent)), sides * (sides - 1))
        wins = mean(histogram(done.tally, ("wins", bot, opponent)), sides * _whole_win(rules))
        # Groups that were all alike have no spread, and are still no proof.
        doubt = wins.ci95 or share(0, done.games).ci95
        wins = Estimate(wins.value, min(doubt, max(wins.value, 1 - wins.value)))
        pairings[bot, opponent] = Pairing(names[bot], names[opponent], margin, wins)
        if sides == 2 and len(names) > 2:
            lost = Estimate(0 - margin.value, margin.ci95), Estimate(1 - wins.value, wins.ci95)
            pairings[opponent, bot] = Pairing(names[opponent], names[bot], *lost)
    in_order = tuple(pairings[pair] for pair in sorted(pairings))
    return Arena(rules, done.seed, done.games, done.seconds, matches, names, in_order)
