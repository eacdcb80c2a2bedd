"""What the line and the trains share: the tiles, the shuffle, the hands and the boneyard.

A tile is its place in `rules.tiles.full_set`. Seats and sides count from 0 in the engine.
"""

from typing import Annotated, cast

import numpy as np
from numpy.typing import NDArray

from muggins.engine.chance import below, number_at, players_pick
from muggins.engine.compiling import compiled, inlined
from muggins.engine.masks import Mask, bit_like, but_lowest, empty_like, lowest
from muggins.engine.options import MOST_SEATS, NO_DRAW, Options
from muggins.engine.structs import Tiles, Word
from muggins.rules.tiles import TOP_NUMBER, full_set

_TILES = full_set(TOP_NUMBER)
MOST_TILES = len(_TILES)
HIGH = cast("list[int]", np.array([tile.high for tile in _TILES]))
LOW = cast("list[int]", np.array([tile.low for tile in _TILES]))
PIPS = cast("list[int]", np.array([tile.pips for tile in _TILES]))
CLOSED = TOP_NUMBER + 1  # the number at an end that is not open: no tile shows it
NOBODY = -1
IN_PLAY = -1  # the ending of a deal that has none yet

# A move is one number, so that moves sort by end and then by tile.
END_STEP = 128
DRAW, PASS, STOP = -1, -2, -3
Shuffle = NDArray[np.int8]  # each hand in turn, and then the boneyard in drawing order


class Table:
    rules: Options
    suit: Annotated[list[Tiles], CLOSED + 1]  # the tiles of the set that show each number
    doubles: Tiles
    everything: Tiles
    hands: Annotated[list[Tiles], MOST_SEATS]
    laid: Tiles
    pips: Annotated[list[int], MOST_SEATS]  # in each hand
    totals: Annotated[list[int], MOST_SEATS]  # of each side in the match
    turn: int
    moves: int  # of every kind
    draws: int
    has_drawn: bool  # whether the last move was a draw
    passes: int  # in a row, that count towards a block
    ending: int
    finisher: int  # the seat that went out or reached the target
    winner: int  # a side
    seed: Word
    is_stacked: bool  # whether `order` is a finished shuffle, to be taken as it is
    shuffled: int  # how many tiles are in `order`
    taken: int  # how many of them have been dealt or drawn
    order: Annotated[list[int], MOST_TILES]


class Choice:
    """The best moves found so far."""

    value: int
    ties: int
    moves: Annotated[list[int], 2 * MOST_TILES]


@inlined
def move_of(tile: int, end: int) -> int:
    return end * END_STEP + tile


@inlined
def tile_of(move: int) -> int:
    return move & (END_STEP - 1)


@inlined
def end_of(move: int) -> int:
    return move // END_STEP


@inlined
def tile_with(one: int, other: int) -> int:
    high, low = max(one, other), min(one, other)
    return (high * (high + 1) >> 1) + low


@inlined
def bit(table: Table, tile: int) -> Mask:
    return bit_like(table.laid, tile)


@compiled
def set_up(table: Table, rules: Options) -> None:
    """For a struct that is still all zeros."""
    table.rules = rules
    for tile in range(rules.tiles):
        table.everything |= bit(table, tile)
        table.suit[HIGH[tile]] |= bit(table, tile)
        table.suit[LOW[tile]] |= bit(table, tile)
        if HIGH[tile] == LOW[tile]:
            table.doubles |= bit(table, tile)


@inlined
def take_tile(table: Table) -> int:
    """One step of Fisher-Yates, so that tiles which nobody draws are never shuffled."""
    place = table.taken
    pick = place
    if not table.is_stacked:
        pick += below(number_at(table.seed, place + 1), table.shuffled - place)
    tile = table.order[pick]
    table.order[pick] = table.order[place]
    table.taken = place + 1
    return tile


@inlined
def deal_hands(table: Table, seed: int, set_aside: int) -> None:
    """Start a deal with all of the set but one tile, or with all of it if that is `MOST_TILES`."""
    tiles = table.rules.tiles
    for place in range(tiles):
        table.order[place] = place + (place >= set_aside)
    table.shuffled = tiles - (set_aside < tiles)
    table.seed, table.is_stacked = seed, False
    _deal(table)


@inlined
def deal_stacked(table: Table, shuffle: Shuffle) -> None:
    """Start a deal from the tiles in this order."""
    for place in range(len(shuffle)):
        table.order[place] = shuffle[place]
    table.shuffled, table.is_stacked = len(shuffle), True
    _deal(table)


@inlined
def _deal(table: Table) -> None:
    table.taken = table.moves = table.draws = table.passes = 0
    table.laid = empty_like(table.laid)
    table.has_drawn = False
    table.ending = IN_PLAY
    table.finisher = table.winner = NOBODY
    for seat in range(table.rules.players):
        hand, pips = empty_like(table.laid), 0
        for _ in range(table.rules.hand):
            tile = take_tile(table)
            hand |= bit(table, tile)
            pips += PIPS[tile]
        table.hands[seat] = hand
        table.pips[seat] = pips


@inlined
def drawable(table: Table) -> int:
    """How many more tiles the boneyard can give."""
    if table.rules.draw == NO_DRAW:
        return 0
    return max(table.shuffled - table.taken - table.rules.reserve, 0)


@inlined
def draw_tile(table: Table) -> None:
    tile = take_tile(table)
    table.hands[table.turn] |= bit(table, tile)
    table.pips[table.turn] += PIPS[tile]
    table.has_drawn = True
    table.draws += 1
    table.moves += 1


@inlined
def put_down(table: Table, tile: int) -> None:
    """Move a tile from the mover's hand to the table."""
    table.hands[table.turn] ^= bit(table, tile)
    table.pips[table.turn] -= PIPS[tile]
    table.laid |= bit(table, tile)
    table.has_drawn = False
    table.passes = 0
    table.moves += 1


@inlined
def seat_after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.rules.players else 0


@inlined
def unseen_by(table: Table, seat: int) -> Mask:
    return table.everything & ~(table.hands[seat] | table.laid)


@inlined
def nth_tile(tiles: Mask, skip: int) -> int:
    # The first few steps have no branch, since no processor can guess a random pick.
    for step in range(3):
        tiles = but_lowest(tiles) if skip > step else tiles
    for _ in range(3, skip):
        tiles = but_lowest(tiles)
    return lowest(tiles)


@compiled
def pips_in(tiles: Mask) -> int:
    pips = 0
    while tiles:
        pips += PIPS[lowest(tiles)]
        tiles = but_lowest(tiles)
    return pips


@inlined
def consider(choice: Choice, move: int, value: int) -> None:
    """Set `ties` to 0 before the first move."""
    if choice.ties == 0 or value > choice.value:
        choice.value, choice.ties = value, 0
    if value == choice.value:
        choice.moves[choice.ties] = move
        choice.ties += 1


@inlined
def chosen(choice: Choice, table: Table, key: int) -> int:
    return choice.moves[players_pick(key, table.hands[table.turn], table.moves, choice.ties)]
