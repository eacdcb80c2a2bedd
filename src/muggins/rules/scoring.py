"""Points: for a count during play, and for the hands at the end of a deal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from muggins.rules.hand import Hand
from muggins.rules.options import Rules
from muggins.rules.tiles import Tile

Ending = Literal["out", "blocked", "target"]


class Result(NamedTuple):
    """How a deal came out, with the working."""

    winner: int | None  # a side
    gains: tuple[int, ...]  # what the ending adds to each side's total
    award: int = 0
    taken: tuple[int, ...] = ()  # the pips of each opposing side
    less: int = 0  # what the winner's own pips take off each of those

    @property
    def unrounded(self) -> int:
        return sum(pips - self.less for pips in self.taken)


def points_for(count: int) -> int:
    return 0 if count % 5 else count


def nearest_five(pips: int) -> int:
    return (pips + 2) // 5 * 5


def cost(tile: Tile, rules: Rules) -> int:
    """What a tile counts for when it is left in hand."""
    return tile.pips or rules.double_blank


def pips_in(hand: Hand, rules: Rules) -> int | None:
    """None while the hand is hidden."""
    return hand.announced if hand.slots else sum(cost(tile, rules) for tile in hand.tiles)


def lowest(pips: Sequence[int]) -> tuple[int, ...]:
    """The sides, counted from 1, that have the least."""
    return tuple(side for side, held in enumerate(pips, 1) if held == min(pips))


def settle(rules: Rules, ending: Ending, finisher: int | None, hands: Sequence[Hand]) -> Result:
    """The result of a deal. `finisher` is the seat that went out or reached the target."""
    winner = None if finisher is None else rules.side_of(finisher)
    nothing = (0,) * len(rules.sides)
    if not can_settle(rules, ending, hands) or ending == "target":
        return Result(winner, nothing)
    held = tuple(
        sum(pips_in(hands[seat - 1], rules) or 0 for seat in rules.seats_of(side))
        for side in rules.sides
    )
    if ending == "blocked" and len(fewest := lowest(held)) == 1:
        (winner,) = fewest
    if rules.has_trains:
        return Result(winner, held)
    if winner is None:
        return Result(None, nothing)
    taken = tuple(pips for side, pips in enumerate(held, 1) if side != winner)
    less = held[winner - 1] if ending == "blocked" and rules.blocked == "difference" else 0
    working = Result(winner, nothing, 0, taken, less)
    award = nearest_five(working.unrounded) if rules.scoring == "fives" else working.unrounded
    gains = tuple(award if side == winner else 0 for side in rules.sides)
    return working._replace(gains=gains, award=award)


def can_settle(rules: Rules, ending: Ending, hands: Sequence[Hand]) -> bool:
    return ending == "target" or all(pips_in(hand, rules) is not None for hand in hands)
