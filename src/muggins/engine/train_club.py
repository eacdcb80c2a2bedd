"""`club` in Mexican Train: the fast copy of `bots.train_habits`, which explains each habit."""

from typing import NamedTuple

from numba.cpython.unsafe.numbers import trailing_zeros

from muggins.engine.compiling import compiled, inlined
from muggins.engine.masks import Mask, empty_like, highest, size_of
from muggins.engine.table import (
    HIGH,
    LOW,
    MOST_TILES,
    PIPS,
    Choice,
    bit,
    consider,
    end_of,
    tile_of,
    unseen_by,
)
from muggins.engine.train_chain import Scratch, chain_tiles, joined, laid_before
from muggins.engine.trains import Lays, Trains, cost, cost_of_all, mexican, public_trains

ONE = 64
OPENING_TILE = 20  # in pips


class Weights(NamedTuple):
    finish: int
    pips: int
    hurry: int
    spare: int
    burden: int
    risk: int
    tidy: int
    marker: int
    double: int
    bare: int
    breaks: int
    cover: int
    follow: int
    outlet: int
    stuck: int
    squeeze: int


class Club:
    weights: Weights
    scratch: Scratch


@compiled
def weigh_lays(trains: Trains, lays: Lays, club: Club, choice: Choice) -> None:
    """Consider each of these moves. They share a single search for the chain."""
    seat = trains.turn
    planned = chain_tiles(trains, trains.hands[seat], trains.number[seat], club.scratch)
    urgent = _urgency(trains)
    for place in range(lays.count):
        move = lays.moves[place]
        chain = _chain_after(trains, move, planned, club.scratch)
        if trains.first_turns:
            value = _opening_value(trains, chain | bit(trains, tile_of(move)))
        else:
            value = _value(trains, move, chain, urgent, club.weights)
        consider(choice, move, value)


@inlined
def _urgency(trains: Trains) -> int:
    fewest = MOST_TILES
    for seat in range(trains.rules.players):
        fewest = min(fewest, MOST_TILES if seat == trains.turn else size_of(trains.hands[seat]))
    return ONE // max(fewest, 1)  # a seat can be out while the first turns go on


@inlined
def _chain_after(trains: Trains, move: int, planned: Mask, scratch: Scratch) -> Mask:
    """What a move leaves of the planned chain."""
    tile, start = tile_of(move), trains.number[trains.turn]
    rest = planned & ~bit(trains, tile)
    if end_of(move) == trains.turn:
        return empty_like(rest) if rest == planned else joined(trains, rest, PIPS[tile] - start)
    if rest == planned or HIGH[tile] == LOW[tile]:
        return rest
    return laid_before(trains, planned, start, tile, scratch)


@inlined
def _opening_value(trains: Trains, tiles: Mask) -> int:
    return OPENING_TILE * size_of(tiles) + cost_of_all(trains, tiles)


@inlined
def _public_after(trains: Trains, move: int) -> Mask:
    """Every tile that would fit a public train."""
    tiles, ends = empty_like(trains.laid), public_trains(trains)
    while ends:
        train = trailing_zeros(ends)
        number = trains.number[train]
        tiles |= trains.suit[PIPS[tile_of(move)] - number if train == end_of(move) else number]
        ends &= ends - 1
    return tiles


@inlined
def _value(trains: Trains, move: int, chain: Mask, urgent: int, weights: Weights) -> int:
    seat, tile, train = trains.turn, tile_of(move), end_of(move)
    hand, unseen = trains.hands[seat] ^ bit(trains, tile), unseen_by(trains, seat)
    spare, public = hand & ~chain, _public_after(trains, move)
    shed, burden = cost(trains, tile), cost_of_all(trains, spare)
    steady = (
        weights.pips * shed
        - weights.spare * size_of(spare)
        - weights.burden * burden
        + weights.tidy * (not spare)
        + weights.marker * (train == seat) * (trains.markers >> seat & 1)
        + weights.follow * bool(chain)
        + weights.outlet * bool(spare & public)
    )
    pressing = (
        weights.hurry * shed - weights.risk * burden - weights.squeeze * size_of(unseen & public)
    )
    if HIGH[tile] != LOW[tile]:
        steady -= weights.stuck * (train != seat and train != mexican(trains))
        return ONE * steady + urgent * pressing
    suit = trains.suit[HIGH[tile]]
    covers = hand & suit
    steady += weights.double
    if covers:
        steady += weights.finish * (size_of(hand) == 1)
        steady -= weights.breaks * (train != seat and not covers & spare)
        pressing += weights.cover * PIPS[highest(covers)]
    else:
        steady -= weights.bare * bool(unseen & suit)
    return ONE * steady + urgent * pressing
