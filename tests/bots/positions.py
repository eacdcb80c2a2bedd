"""Positions for the bots' and the coach's tests."""

import random
from typing import NamedTuple

import muggins
from tests.support import positions, random_rules


def view_after(header, hand, moves=""):
    """The view of the seat to move, from a record in which only one hand is known."""
    lines = [*header.split(", "), "deal", f"hand {hand}", *moves.split(", ")]
    return muggins.loads("\n".join(lines)).view()


def sampled(seed, deals, each, trains=None):
    """A few positions from each of this many random deals, under random rules."""
    rng = random.Random(seed)
    for _ in range(deals):
        live = [match for match in positions(random_rules(rng, trains), rng) if match.turn]
        yield from rng.sample(live, min(each, len(live)))


class Example(NamedTuple):
    header: str
    hand: str
    moves: str
    best: str

    @property
    def view(self):
        return view_after(self.header, self.hand, self.moves)


NAMES = ("South", "West", "North", "East")

# For each habit, a position in which club would play otherwise without it.
EXAMPLES = {
    "win": Example(
        "game: fives, hand: 4, score 2: 145",
        "2: 6-4 6-0 4-3 4-2",
        "1: 6-5",
        "6-0 left",
    ),
    "score": Example(
        "game: fives, hand: 3",
        "1: 6-4 6-0 4-2",
        "2: 6-5",
        "6-0 left",
    ),
    "reply": Example(
        "game: fives, hand: 3",
        "1: 6-0 5-3 4-1",
        "2: 6-4",
        "4-1 right",
    ),
    "danger": Example(
        "game: fives, hand: 3, target: 20",
        "2: 6-5 5-1 4-4",
        "2: 4-4, 1: 5-4 left",
        "5-1 left",
    ),
    "double": Example(
        "game: fives, hand: 4, target: 20",
        "1: 6-0 5-5 5-0 3-3",
        "1: 5-5, 2: 5-3 left",
        "3-3 left",
    ),
    "pips": Example(
        "game: block, players: 3, hand: 3",
        "2: 6-0 4-0 3-0",
        "1: 6-3",
        "6-0 left",
    ),
    "variety": Example(
        "game: partners, hand: 3",
        "3: 6-5 2-1 2-0",
        "1: 6-6, 2: 6-1 right",
        "2-1 right",
    ),
    "length": Example(
        "game: fives, hand: 4",
        "2: 6-0 5-1 4-3 4-2",
        "1: 6-4",
        "6-0 left",
    ),
    "follow": Example(
        "game: fives, hand: 5",
        "1: 6-6 5-4 5-2 4-4 2-1",
        "1: 6-6, 2: 6-2 right",
        "5-2 right",
    ),
    "alike": Example(
        "game: block, players: 3",
        "1: 6-6 6-4 5-4 4-1 2-1",
        "1: 6-6, 2: 6-2 right, 3: 6-1 left",
        "2-1 right",
    ),
    "control": Example(
        "game: partners",
        "4: 6-6 6-3 6-2 6-0 5-4 4-4 4-1",
        "4: 6-6, 1: 6-4 left, 2: 6-1 right, 3: 1-0 right, "
        "4: 6-0 right, 1: 4-0 left, 2: 2-0 left, 3: 6-5 right",
        "6-2 left",
    ),
    "squeeze": Example(
        "game: draw, hand: 3",
        "2: 6-6 6-5 4-1",
        "2: 6-6, 1: 6-1 right",
        "4-1 right",
    ),
    "stuck": Example(
        "game: partners, hand: 3",
        "3: 6-2 4-3 1-1",
        "1: 6-6, 2: 6-3 left",
        "4-3 left",
    ),
    "draws": Example(
        "game: draw, hand: 3",
        "2: 6-3 5-2 4-3",
        "1: 6-4",
        "4-3 right",
    ),
    "steer": Example(
        "game: block, players: 3, hand: 3",
        "1: 6-6 6-3 1-0",
        "1: 6-6, 2: pass, 3: 6-1 right",
        "1-0 right",
    ),
    "partner": Example(
        "game: partners, hand: 3",
        "1: 6-0 5-3 5-1",
        "2: 6-6, 3: pass, 4: 6-5 left",
        "6-0 right",
    ),
    "block": Example(
        "game: block, players: 3, hand: 7",
        "2: 6-6 6-4 6-3 3-0 2-2 2-1 1-0",
        "2: 6-6, 3: 6-1 left, 1: 6-5 right, 2: 2-1 left, 3: 5-3 right, 1: 6-2 left, "
        "2: 6-4 left, 3: 4-1 left, 1: 3-3 right, 2: 3-0 right, 3: 6-0 right, 1: 3-1 left",
        "6-3 left",
    ),
}
