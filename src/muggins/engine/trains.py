"""The rules of Mexican Train. A move's end is a seat's train, or after those the Mexican train."""

from typing import Annotated

from numba.cpython.unsafe.numbers import trailing_zeros

from muggins.engine.compiling import compiled, inlined
from muggins.engine.masks import Mask, but_lowest, lowest
from muggins.engine.options import MOST_SEATS
from muggins.engine.outcomes import BLOCKED, OUT
from muggins.engine.table import (
    CLOSED,
    DRAW,
    HIGH,
    LOW,
    NOBODY,
    PASS,
    PIPS,
    STOP,
    Table,
    bit,
    draw_tile,
    drawable,
    end_of,
    move_of,
    pips_in,
    put_down,
    seat_after,
    tile_of,
    tile_with,
)

MOST_TRAINS = MOST_SEATS + 1
DOUBLE_BLANK = 0  # the tile


class Trains(Table):
    """`laid` includes the engine. `pips` counts 0-0 as nothing, whatever it costs."""

    number: Annotated[list[int], MOST_TRAINS]  # at the end of each train
    markers: int  # a bit for each seat
    first_turns: int  # opening chains still to be finished
    may_stop: bool  # whether the mover has begun an opening chain
    uncovered: int  # how many doubles are neither covered nor dead
    to_cover: Annotated[list[int], MOST_TRAINS]  # their trains, in the order laid


class Lays:
    """The moves that lay a tile, train by train and from the lowest tile up."""

    count: int
    moves: Annotated[list[int], MOST_TRAINS * CLOSED]


@inlined
def engine_of(trains: Trains, number: int) -> int:
    """The tile that is kept out of the shuffle for a round, counted from 1."""
    pips = trains.rules.top + 1 - number
    return tile_with(pips, pips)


@compiled
def start_round(trains: Trains, number: int) -> None:
    """Call this just after dealing all but `engine_of` the round."""
    rules, engine = trains.rules, engine_of(trains, number)
    trains.laid = bit(trains, engine)
    for train in range(MOST_TRAINS):
        trains.number[train] = HIGH[engine]
    trains.markers = trains.uncovered = 0
    trains.first_turns = rules.players * rules.chains
    trains.may_stop = False
    trains.turn = (number - 1) % rules.players


@inlined
def mexican(trains: Trains) -> int:
    return trains.rules.players


@inlined
def public_trains(trains: Trains) -> int:
    """A bit for the Mexican train, and for each other seat's that has a marker."""
    return trains.markers & ~(1 << trains.turn) | 1 << mexican(trains)


@inlined
def open_trains(trains: Trains) -> int:
    """A bit for each train on which the mover may lay."""
    if trains.first_turns:
        return 1 << trains.turn
    if trains.uncovered:
        return 1 << trains.to_cover[0]
    return 1 << trains.turn | public_trains(trains)


@inlined
def list_lays(trains: Trains, lays: Lays) -> None:
    """With these, STOP is legal under `may_stop`. With none, only `when_stuck` is."""
    hand, ends, count = trains.hands[trains.turn], open_trains(trains), 0
    while ends:
        train = trailing_zeros(ends)
        tiles = hand & trains.suit[trains.number[train]]
        while tiles:
            lays.moves[count] = move_of(lowest(tiles), train)
            count += 1
            tiles = but_lowest(tiles)
        ends &= ends - 1
    lays.count = count


@inlined
def when_stuck(trains: Trains) -> int:
    if trains.may_stop:
        return STOP
    return DRAW if drawable(trains) and not trains.has_drawn else PASS


@inlined
def play(trains: Trains, move: int) -> None:
    """Make a move that is known to be legal."""
    if move >= 0:
        _lay(trains, tile_of(move), end_of(move))
    elif move == DRAW:
        draw_tile(trains)
    else:
        _rest(trains, move)


@inlined
def _lay(trains: Trains, tile: int, train: int) -> None:
    seat = trains.turn
    put_down(trains, tile)
    trains.number[train] = PIPS[tile] - trains.number[train]
    trains.markers &= ~((train == seat) << seat)
    if trains.uncovered:
        _strike_off_doubles(trains, train)
    is_live_double = HIGH[tile] == LOW[tile] and not _is_dead(trains, train)
    if is_live_double:
        trains.to_cover[trains.uncovered] = train
        trains.uncovered += 1
    if not trains.hands[seat]:
        if trains.finisher == NOBODY:
            trains.finisher = seat
        _end_turn(trains)
    elif trains.first_turns:
        trains.may_stop = True
    elif not is_live_double:
        _end_turn(trains)


@inlined
def _is_dead(trains: Trains, train: int) -> bool:
    return not trains.suit[trains.number[train]] & ~trains.laid


@inlined
def _strike_off_doubles(trains: Trains, covered: int) -> None:
    """The tile that covers one double may also be the last that could have covered another."""
    left = 0
    for place in range(trains.uncovered):
        train = trains.to_cover[place]
        if train != covered and not _is_dead(trains, train):
            trains.to_cover[left] = train
            left += 1
    trains.uncovered = left


@inlined
def _rest(trains: Trains, move: int) -> None:
    """A pass or a stop. A pass counts towards a block only if it opens nothing up."""
    marker = (move == PASS) << trains.turn
    is_final = trains.markers & marker != 0 and not drawable(trains)
    trains.passes = trains.passes + 1 if is_final else 0
    trains.markers |= marker
    trains.has_drawn = False
    trains.moves += 1
    _end_turn(trains)


@inlined
def _end_turn(trains: Trains) -> None:
    trains.first_turns = max(trains.first_turns - 1, 0)
    trains.may_stop = False
    trains.turn = seat_after(trains, trains.turn)
    if trains.finisher != NOBODY and not trains.first_turns:
        trains.ending = OUT
    elif trains.passes == trains.rules.players:
        trains.ending = BLOCKED


@inlined
def cost(trains: Trains, tile: int) -> int:
    """What a tile counts for when it is left in hand."""
    return trains.rules.double_blank if tile == DOUBLE_BLANK else PIPS[tile]


@inlined
def blank_cost(trains: Trains, tiles: Mask) -> int:
    """What these tiles cost beyond their pips."""
    return trains.rules.double_blank if tiles & bit(trains, DOUBLE_BLANK) else 0


@inlined
def cost_of_all(trains: Trains, tiles: Mask) -> int:
    return pips_in(tiles) + blank_cost(trains, tiles)


@inlined
def charge(trains: Trains, seat: int) -> int:
    return trains.pips[seat] + blank_cost(trains, trains.hands[seat])


@compiled
def settle(trains: Trains) -> None:
    """Find the winner of a round that has ended, and add each seat's charge to its total."""
    lightest, least = 0, charge(trains, 0)
    trains.totals[0] += least
    for seat in range(1, trains.rules.players):
        charged = charge(trains, seat)
        trains.totals[seat] += charged
        lightest = seat if charged < least else (NOBODY if charged == least else lightest)
        least = min(least, charged)
    trains.winner = lightest if trains.ending == BLOCKED else trains.finisher
