"""What the network is told about a line game on double-six, just after a seat has laid a tile.

Each input is on or off, and a position turns on about 50. Of the other hands, only their sizes and
what the play has given away are read. Any change here needs the networks trained again.
"""

from math import prod
from typing import Annotated

from muggins.engine.compiling import compiled, inlined
from muggins.engine.line import ENDS, LINE_SEATS, Line, fitting, replies_scoring
from muggins.engine.masks import Mask, but_lowest, lowest, size_of
from muggins.engine.table import CLOSED, bit, pips_in, seat_after, tile_with, unseen_by

NUMBERS, TILES, OTHERS = 7, 28, LINE_SEATS - 1
MOST_ON = 96
# How sure it is that a seat does not hold a tile.
MAY_HOLD, ONLY_BY_DRAWING, CANNOT_HOLD = range(3)
DOUBTS = 3
# The number of values that each count is cut down to.
SHOWING, OWN, OUT, FITS, HAND, KEPT, SCORES, WAYS, WEIGHT, COUNTS = 3, 4, 5, 8, 10, 5, 6, 3, 24, 36

_sizes: list[int] = []


def _inputs(*shape: int) -> int:
    """Set aside an input for each combination, and give the first."""
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


ALWAYS = _inputs(1)
OWN_TILE = _inputs(TILES, 2)  # whether it fits
UNSEEN_TILE = _inputs(TILES, 2, DOUBTS)  # whether it fits, and the doubt for the next seat
NUMBER = _inputs(NUMBERS, SHOWING, OWN, OUT)  # ends that show it, tiles in hand, tiles unseen
OPEN_NUMBER = _inputs(OWN, OUT, DOUBTS, 3)  # whichever it is; its double is laid, own or unseen
END = _inputs(NUMBERS, 3, 2)  # halves that count, and whether it is a side of the spinner
SPINNER = _inputs(NUMBERS + 1)
LACKS = _inputs(OTHERS, NUMBERS, DOUBTS - 1)
COULD_LAY = _inputs(OTHERS, FITS)
HAND_SIZES = _inputs(OTHERS, HAND, HAND)  # the mover's, with each other seat's
TILES_KEPT = _inputs(OTHERS, KEPT)
BONEYARD = _inputs(TILES // 2 + 1)
FITTING = _inputs(FITS, FITS)  # own tiles, unseen tiles
OWN_PIPS = _inputs(WEIGHT)
UNSEEN_PIPS = _inputs(WEIGHT)  # twice their mean
COUNT = _inputs(COUNTS)
THEIR_SCORE = _inputs(SCORES, WAYS)
OWN_SCORE = _inputs(SCORES, WAYS)
INPUTS = sum(_sizes)


class Inputs:
    size: int
    on: Annotated[list[int], MOST_ON]


@inlined
def _turn_on(inputs: Inputs, which: int) -> None:
    inputs.on[inputs.size] = which
    inputs.size += 1


@inlined
def _cut(count: int, values: int) -> int:
    return min(count, values - 1)


@inlined
def _doubt(line: Line, seat: int, tiles: Mask) -> int:
    """How sure it is that the seat holds none of these."""
    return (not tiles & ~line.once_lacked[seat]) + (not tiles & ~line.banned[seat])


@compiled
def describe(line: Line, seat: int, inputs: Inputs) -> None:
    inputs.size = 0
    _turn_on(inputs, ALWAYS)
    _describe_tiles(line, seat, inputs)
    _describe_numbers(line, seat, inputs)
    _describe_ends(line, inputs)
    _describe_others(line, seat, inputs)
    if line.rules.fives:
        _describe_scores(line, seat, inputs)


@inlined
def _describe_tiles(line: Line, seat: int, inputs: Inputs) -> None:
    hand, unseen, fit = line.hands[seat], unseen_by(line, seat), fitting(line, line.ends)
    fits = _cut(size_of(hand & fit), FITS) * FITS + _cut(size_of(unseen & fit), FITS)
    _turn_on(inputs, FITTING + fits)
    _turn_on(inputs, OWN_PIPS + _cut(line.pips[seat] // 2, WEIGHT))
    _turn_on(inputs, UNSEEN_PIPS + _cut(2 * pips_in(unseen) // size_of(unseen), WEIGHT))
    _turn_on(inputs, BONEYARD + min(line.shuffled - line.taken, TILES // 2))
    while hand:
        _turn_on(inputs, OWN_TILE + 2 * lowest(hand) + bool(fit & bit(line, lowest(hand))))
        hand = but_lowest(hand)
    while unseen:
        tile = bit(line, lowest(unseen))
        doubt = _doubt(line, seat_after(line, seat), tile)
        _turn_on(inputs, UNSEEN_TILE + (2 * lowest(unseen) + bool(fit & tile)) * DOUBTS + doubt)
        unseen = but_lowest(unseen)


@inlined
def _describe_numbers(line: Line, seat: int, inputs: Inputs) -> None:
    hand, unseen = line.hands[seat], unseen_by(line, seat)
    for number in range(NUMBERS):
        suit, showing = line.suit[number], 0
        for end in range(ENDS):
            showing += line.ends.number[end] == number
        held = _cut(size_of(hand & suit), OWN) * OUT + _cut(size_of(unseen & suit), OUT)
        _turn_on(inputs, NUMBER + (number * SHOWING + _cut(showing, SHOWING)) * OWN * OUT + held)
        if showing:
            double = bit(line, tile_with(number, number))
            where = bool(double & hand) + 2 * bool(double & unseen)
            doubt = _doubt(line, seat_after(line, seat), unseen & suit)
            _turn_on(inputs, OPEN_NUMBER + (held * DOUBTS + doubt) * 3 + where)


@inlined
def _describe_ends(line: Line, inputs: Inputs) -> None:
    ends = line.ends
    _turn_on(inputs, SPINNER + min(ends.spinner, NUMBERS))
    for end in range(ENDS):
        number, worth = ends.number[end], ends.worth[end] * line.rules.fives
        if number != CLOSED:
            halves = (worth > 0) + (worth > number)
            _turn_on(inputs, END + (number * 3 + halves) * 2 + (ends.bare_sides >> end & 1))


@inlined
def _describe_others(line: Line, mover: int, inputs: Inputs) -> None:
    unseen, own_size = unseen_by(line, mover), _cut(size_of(line.hands[mover]), HAND)
    for other in range(line.rules.players - 1):
        seat = (mover + other + 1) % line.rules.players
        size = size_of(line.hands[seat])
        playable = size_of(unseen & fitting(line, line.ends) & ~line.banned[seat])
        _turn_on(inputs, HAND_SIZES + (other * HAND + own_size) * HAND + _cut(size, HAND))
        _turn_on(inputs, TILES_KEPT + other * KEPT + _cut(min(line.kept[seat], size), KEPT))
        _turn_on(inputs, COULD_LAY + other * FITS + _cut(playable, FITS))
        for number in range(NUMBERS):
            tiles = unseen & line.suit[number]
            doubt = _doubt(line, seat, tiles) if tiles else MAY_HOLD
            if doubt != MAY_HOLD:
                _turn_on(inputs, LACKS + (other * NUMBERS + number) * (DOUBTS - 1) + doubt - 1)


@inlined
def _describe_scores(line: Line, seat: int, inputs: Inputs) -> None:
    theirs = unseen_by(line, seat) & ~line.banned[seat_after(line, seat)]
    _turn_on(inputs, COUNT + _cut(line.ends.count, COUNTS))
    for score in range(SCORES):
        tiles = replies_scoring(line, line.ends, 5 * (score + 1))
        for first, held in ((THEIR_SCORE, tiles & theirs), (OWN_SCORE, tiles & line.hands[seat])):
            if held:
                _turn_on(inputs, first + score * WAYS + _cut(size_of(held) - 1, WAYS))
