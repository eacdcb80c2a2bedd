"""`random`, `greedy` and `club` in the line games. Each makes the move of its twin in `bots`."""

from typing import Annotated

from muggins.engine.chance import players_pick
from muggins.engine.compiling import compiled, inlined
from muggins.engine.line import (
    DOWN,
    ENDS,
    LEFT,
    RIGHT,
    UP,
    Line,
    can_lay,
    leads,
    plays_on,
    points_for,
    when_stuck,
)
from muggins.engine.line_club import Weights, club_value
from muggins.engine.masks import but_lowest, lowest, size_of
from muggins.engine.options import GREEDY, NO_SPINNER, RANDOM
from muggins.engine.table import (
    CLOSED,
    HIGH,
    LOW,
    PIPS,
    Choice,
    chosen,
    consider,
    drawable,
    end_of,
    move_of,
    nth_tile,
    tile_of,
)

GREEDY_POINT = 64  # more than any tile weighs


class Moves:
    size: int
    all: Annotated[list[int], ENDS * CLOSED]  # more than the 45 leads of the largest hand


class Players:
    """Club's weights are by whether tiles can still be drawn."""

    choice: Choice
    moves: Moves
    without_draws: Weights
    with_draws: Weights


@inlined
def choose(line: Line, level: int, key: int, players: Players) -> int:
    if not can_lay(line):
        return when_stuck(line)
    if level == RANDOM:
        return any_move(line, key)
    return _best_move(line, level, key, players)


@inlined
def any_move(line: Line, key: int) -> int:
    """An even pick among the (tile, end) pairs, counted end by end."""
    hand, suit, number = line.hands[line.turn], line.suit, line.ends.number
    if not line.laid:
        tiles = leads(line)
        return nth_tile(tiles, players_pick(key, hand, line.moves, size_of(tiles)))
    before_right = size_of(hand & suit[number[LEFT]])
    moves = before_up = before_down = before_right + size_of(hand & suit[number[RIGHT]])
    if line.rules.spinner != NO_SPINNER:
        before_down += size_of(hand & suit[number[UP]])
        moves = before_down + size_of(hand & suit[number[DOWN]])
    pick = players_pick(key, hand, line.moves, moves)
    # Sums and not branches, since no processor can guess a random pick.
    end = (pick >= before_right) + (pick >= before_up) + (pick >= before_down)
    passed = max(
        before_right * (pick >= before_right),
        before_up * (pick >= before_up),
        before_down * (pick >= before_down),
    )
    return move_of(nth_tile(hand & suit[number[end]], pick - passed), end)


@inlined
def count_after(line: Line, move: int) -> int:
    tile, end = tile_of(move), end_of(move)
    if not line.laid:
        return PIPS[tile]
    showing = PIPS[tile] - (0 if HIGH[tile] == LOW[tile] else line.ends.number[end])
    return line.ends.count - line.ends.worth[end] + showing


@inlined
def greedy_value(line: Line, move: int) -> int:
    return points_for(line, count_after(line, move)) * GREEDY_POINT + PIPS[tile_of(move)]


@compiled
def list_moves(line: Line, moves: Moves) -> None:
    """The mover's tile moves. Of those on ends that are alike, each counts."""
    moves.size = 0
    for end in range(ENDS):
        tiles = plays_on(line, end)
        while tiles:
            moves.all[moves.size] = move_of(lowest(tiles), end)
            moves.size += 1
            tiles = but_lowest(tiles)


@compiled
def _best_move(line: Line, level: int, key: int, players: Players) -> int:
    choice, moves = players.choice, players.moves
    list_moves(line, moves)
    if moves.size == 1:
        return moves.all[0]
    weights = players.with_draws if drawable(line) else players.without_draws
    choice.ties = 0
    for place in range(moves.size):
        move = moves.all[place]
        is_greedy = level == GREEDY
        consider(
            choice, move, greedy_value(line, move) if is_greedy else club_value(line, move, weights)
        )
    return chosen(choice, line, key)
