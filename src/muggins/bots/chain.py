"""The best chain that a hand can lay on a train.

Tiles make a chain when they hang together and every number is on an even count of halves, but
for the two at its ends. So the search does not try orders, of which there are millions: it asks
which few tiles to leave out. Groups of tiles are masks.
"""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.rules.tiles import BIT, SUIT, Tile, mask_of

STEPS = 1000  # for one search
HALF = 1024  # what half a tile weighs besides its pips, so that a tile more outweighs any pips
NUMBERS = range(len(SUIT))
DOUBLE = tuple(BIT[Tile(number, number)] for number in NUMBERS)
PLAIN = tuple(SUIT[number] & ~DOUBLE[number] for number in NUMBERS)
UNDECIDED = -1


class Trial(NamedTuple):
    tiles: int  # that are still in
    staying: int  # those that may not be left out, since an earlier trial tries that
    last: int  # the number on which the chain ends


def best_chain(hand: Sequence[Tile], number: int, double_blank: int = 0) -> tuple[Tile, ...]:
    """The most tiles, and then the most pips, that can follow `number`, in the order laid."""
    return in_chain_order(chain_tiles(mask_of(hand), number, double_blank), number)


def chain_tiles(hand: int, start: int, double_blank: int = 0) -> int:
    """The tiles of the best chain found in `STEPS` steps, with 0-0 as `double_blank` pips."""
    best = best_weight = 0
    stack = [Trial(hand, 0, UNDECIDED)]
    for _ in range(STEPS):
        if not stack:
            break
        tiles, staying, last = stack.pop()
        trial = Trial(joined(tiles, start), staying, last)
        limit, odd = _weighed(trial, start)
        limit += double_blank * bool(trial.tiles & DOUBLE[0])
        if limit <= best_weight or staying & ~trial.tiles:
            continue
        if len(odd) > (last == UNDECIDED):
            stack.extend(reversed(_ways_to_even(trial, odd)))
        else:
            best, best_weight = trial.tiles, limit
    return best


def in_chain_order(tiles: int, start: int) -> tuple[Tile, ...]:
    """A chain's tiles in order, with doubles and high numbers as early as they can come."""
    path, finished = [start], []
    while path:
        number = path[-1]
        if tiles & DOUBLE[number]:
            tiles &= ~DOUBLE[number]
            path.append(number)
        elif onward := tiles & PLAIN[number]:
            other = max(n for n in NUMBERS if n != number and onward & SUIT[n])
            tiles &= ~(onward & SUIT[other])
            path.append(other)
        else:  # a dead end is the chain's far end; loops that were missed go in before it
            finished.append(path.pop())
    finished.reverse()
    return tuple(map(Tile, finished, finished[1:]))


def joined(tiles: int, start: int) -> int:
    """The tiles that can be reached from this number."""
    reached, before = tiles & SUIT[start], 0
    while reached not in (before, tiles):
        before = reached
        for suit in SUIT:
            if reached & suit:
                reached |= tiles & suit
    return reached


def _weighed(trial: Trial, start: int) -> tuple[int, list[int]]:
    """The most that a chain of these tiles could weigh, and the numbers with a half too many."""
    tiles, _, last = trial
    limit, odd = 0, []
    for number in NUMBERS:
        halves = (tiles & SUIT[number]).bit_count() + bool(tiles & DOUBLE[number])
        if (halves + (number == start) + (number == last)) % 2:
            odd.append(number)
            halves -= 1
        limit += halves * (HALF + number)
    if last == UNDECIDED:  # then one odd number keeps its half, and at best the highest does
        limit += HALF + odd[-1]
    return limit, odd


def _ways_to_even(trial: Trial, odd: list[int]) -> list[Trial]:
    """One odd number must lose a tile or come last. The likeliest ways are first."""
    tiles, staying, last = trial
    number = min(odd, key=lambda each: (tiles & ~staying & PLAIN[each]).bit_count())
    others = (*odd, *(each for each in NUMBERS if each not in odd))
    ways = []
    for other in others:
        if other != number and (tile := tiles & ~staying & SUIT[number] & SUIT[other]):
            ways.append(Trial(tiles & ~tile, staying, last))
            staying |= tile
    if last == UNDECIDED:
        ways.append(Trial(tiles, trial.staying, number))
    return ways
