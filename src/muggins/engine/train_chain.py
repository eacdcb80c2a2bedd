"""The best chain that a hand can lay: the fast copy of `bots.chain`, which explains the search.

It tries the same trials in the same order, so it gives up at the same point. But a trial here
inherits its weight and its odd numbers, which have a bit each, instead of counting them again.
"""

from typing import Annotated, cast

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from muggins.engine.compiling import compiled, inlined
from muggins.engine.masks import Mask, but_lowest, empty_like, highest, lowest, size_of
from muggins.engine.structs import Tiles
from muggins.engine.table import CLOSED, HIGH, LOW, MOST_TILES, PIPS, bit
from muggins.engine.trains import Trains, blank_cost

STEPS = 1000
HALF = 1024
NUMBERS = CLOSED
TOP_BIT = 63
MOST_TRIALS = MOST_TILES * NUMBERS  # each level leaves out a tile, and has a way for each number
_EVERY_GROUP = np.arange(1 << NUMBERS)[:, None] >> np.arange(NUMBERS) & 1
# For each group of numbers: the weight of one half of each.
HALVES = cast("list[int]", (_EVERY_GROUP @ (HALF + np.arange(NUMBERS))).astype(np.int16))


class Scratch:
    """The trials that are waiting, and a path. Make one and reuse it: it is slow to zero."""

    waiting: int
    tiles: Annotated[list[Tiles], MOST_TRIALS]
    staying: Annotated[list[Tiles], MOST_TRIALS]
    weight: Annotated[list[int], MOST_TRIALS]
    odd: Annotated[list[int], MOST_TRIALS]
    is_undecided: Annotated[list[bool], MOST_TRIALS]  # as to the number on which the chain ends
    path: Annotated[list[int], MOST_TILES]


@inlined
def joined(trains: Trains, tiles: Mask, start: int) -> Mask:
    """The tiles that can be reached from this number."""
    reached = fresh = tiles & trains.suit[start]
    while fresh and reached != tiles:
        touching = reached
        while fresh:
            touching |= trains.suit[HIGH[lowest(fresh)]] | trains.suit[LOW[lowest(fresh)]]
            fresh = but_lowest(fresh)
        fresh = tiles & touching & ~reached
        reached |= fresh
    return reached


@compiled
def chain_tiles(trains: Trains, hand: Mask, start: int, scratch: Scratch) -> Mask:
    """The tiles of the best chain found in `STEPS` steps."""
    best, best_weight = empty_like(hand), 0
    within_reach = joined(trains, hand, start)
    weight, odd = _weighed(trains, within_reach)
    scratch.waiting = 0
    _push(scratch, within_reach, best, weight, odd ^ 1 << start, True)
    for _ in range(STEPS):
        if not scratch.waiting:
            break
        scratch.waiting = top = scratch.waiting - 1
        weight, odd, is_undecided = scratch.weight[top], scratch.odd[top], scratch.is_undecided[top]
        # Losing the tiles that are cut off never raises the limit, so most trials end here.
        if _limit(weight, odd, is_undecided) <= best_weight:
            continue
        tiles, staying = scratch.tiles[top], scratch.staying[top]
        if tiles != within_reach:
            cut_off = tiles ^ joined(trains, tiles, start)
            if cut_off & staying:
                continue
            lost_weight, lost_odd = _weighed(trains, cut_off)
            tiles, weight, odd = tiles ^ cut_off, weight - lost_weight, odd ^ lost_odd
        limit = _limit(weight, odd, is_undecided)
        if limit <= best_weight:
            continue
        if odd & (odd - 1):
            _push_ways_to_even(trains, scratch, tiles, staying, weight, odd, is_undecided)
        else:
            best, best_weight = tiles, limit
    return best


@inlined
def _weight_of(tile: int) -> int:
    return 2 * HALF + PIPS[tile]


@inlined
def _odd_in(tile: int) -> int:
    return 1 << HIGH[tile] ^ 1 << LOW[tile]


@inlined
def _weighed(trains: Trains, tiles: Mask) -> tuple[int, int]:
    """Their weight, and the numbers that are on an odd count of their halves."""
    weight, odd = blank_cost(trains, tiles), 0
    while tiles:
        weight += _weight_of(lowest(tiles))
        odd ^= _odd_in(lowest(tiles))
        tiles = but_lowest(tiles)
    return weight, odd


@inlined
def _limit(weight: int, odd: int, is_undecided: bool) -> int:
    """Each odd number loses a half, unless the chain can end on it: at best, on the highest."""
    kept: int = HALF + TOP_BIT - leading_zeros(odd)
    return weight - HALVES[odd] + kept * is_undecided


@inlined
def _push(
    scratch: Scratch, tiles: Mask, staying: Mask, weight: int, odd: int, is_undecided: bool
) -> None:
    top = scratch.waiting
    scratch.tiles[top], scratch.staying[top] = tiles, staying
    scratch.weight[top], scratch.odd[top], scratch.is_undecided[top] = weight, odd, is_undecided
    scratch.waiting = top + 1


@inlined
def _push_ways_to_even(
    trains: Trains,
    scratch: Scratch,
    tiles: Mask,
    staying: Mask,
    weight: int,
    odd: int,
    is_undecided: bool,
) -> None:
    """The likeliest ways go on last, so that they come off first."""
    loose = tiles & ~(staying | trains.doubles)
    number, between_odds = _tightest(trains, loose, odd)
    if is_undecided:
        _push(scratch, tiles, staying, weight, odd ^ 1 << number, False)
    ways = loose & trains.suit[number]
    while ways:
        tile = highest(ways & ~between_odds or ways)
        ways ^= bit(trains, tile)
        rest, lighter = tiles ^ bit(trains, tile), weight - _weight_of(tile)
        _push(scratch, rest, staying | ways, lighter, odd ^ _odd_in(tile), is_undecided)


@inlined
def _tightest(trains: Trains, loose: Mask, odd: int) -> tuple[int, Mask]:
    """The odd number that is on fewest of these tiles, and the tiles that join two odd numbers."""
    tightest, fewest = 0, MOST_TILES
    with_one = with_two = empty_like(loose)
    while odd:
        number = trailing_zeros(odd)
        suit = loose & trains.suit[number]
        tightest = number if size_of(suit) < fewest else tightest
        fewest = min(fewest, size_of(suit))
        with_two |= with_one & suit
        with_one |= suit
        odd &= odd - 1
    return tightest, with_two


@compiled
def laid_before(trains: Trains, chain: Mask, start: int, tile: int, scratch: Scratch) -> Mask:
    """The part of a chain that comes before one of its tiles, in the order of `bots.chain`."""
    unwalked, number, length = chain, start, 0
    while True:
        onward = unwalked & trains.suit[number]
        if onward:
            step = highest(onward & trains.doubles or onward)
            unwalked ^= bit(trains, step)
            scratch.path[length] = step
            length += 1
        else:  # a dead end is the far end of what is left
            length -= 1
            step = scratch.path[length]
            chain ^= bit(trains, step)
            if step == tile:
                return chain
        number = PIPS[step] - number
