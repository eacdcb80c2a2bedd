"""`random`, `greedy` and `club` in the line games. Each makes the move of its twin in `bots`."""

from muggins.engine.chance import players_pick
from muggins.engine.compiling import compiled, inlined
from muggins.engine.line import (
    DOWN,
    ENDS,
    LEFT,
    RIGHT,
    UP,
    Line,
    fitting,
    plays_on,
    points_for,
    when_stuck,
)
from muggins.engine.line_club import Weights, club_value
from muggins.engine.masks import but_lowest, lowest, size_of
from muggins.engine.options import GREEDY, RANDOM
from muggins.engine.table import (
    HIGH,
    LOW,
    PIPS,
    Choice,
    chosen,
    consider,
    drawable,
    move_of,
    nth_tile,
)

GREEDY_POINT = 64  # more than any tile weighs


class Players:
    """Club's weights are by whether tiles can still be drawn."""

    choice: Choice
    without_draws: Weights
    with_draws: Weights


@inlined
def choose(line: Line, level: int, key: int, players: Players) -> int:
    if line.laid and not line.hands[line.turn] & fitting(line, line.ends):
        return when_stuck(line)
    if level == RANDOM:
        return any_move(line, key)
    return _best_move(line, level, key, players)


@inlined
def any_move(line: Line, key: int) -> int:
    """An even pick among the (tile, end) pairs, counted end by end."""
    before_right = size_of(plays_on(line, LEFT))
    before_up = before_right + size_of(plays_on(line, RIGHT))
    before_down = before_up + size_of(plays_on(line, UP))
    moves = before_down + size_of(plays_on(line, DOWN))
    pick = players_pick(key, line.hands[line.turn], line.moves, moves)
    end, passed = 0, 0
    for before in (before_right, before_up, before_down):
        end += pick >= before
        passed = before if pick >= before else passed
    return move_of(nth_tile(plays_on(line, end), pick - passed), end)


@inlined
def greedy_value(line: Line, tile: int, end: int) -> int:
    count = PIPS[tile]
    if line.laid:
        showing = PIPS[tile] - (0 if HIGH[tile] == LOW[tile] else line.ends.number[end])
        count = line.ends.count - line.ends.worth[end] + showing
    return points_for(line, count) * GREEDY_POINT + PIPS[tile]


@compiled
def _best_move(line: Line, level: int, key: int, players: Players) -> int:
    choice = players.choice
    choice.ties = 0
    for end in range(ENDS):
        tiles = plays_on(line, end)
        while tiles:
            move = move_of(lowest(tiles), end)
            if level == GREEDY:
                value = greedy_value(line, lowest(tiles), end)
            else:
                weights = players.with_draws if drawable(line) else players.without_draws
                value = club_value(line, move, weights)
            consider(choice, move, value)
            tiles = but_lowest(tiles)
    return chosen(choice, line, key)
