"""`expert`: the move that the network values most."""

from muggins.engine.compiling import compiled, inlined
from muggins.engine.line import Line, points_for, reaches_target
from muggins.engine.line_players import Moves, count_after, list_moves
from muggins.engine.masks import NARROW
from muggins.engine.network import Weights, move_value
from muggins.engine.structs import on_stack, struct_type
from muggins.engine.table import end_of, move_of, tile_of

LINE: type[Line] = struct_type(Line, NARROW)
MOVES: type[Moves] = struct_type(Moves, NARROW)
WINNING = 1000.0  # what a move that wins the match at once is worth on top


@inlined
def first_alike(line: Line, move: int) -> int:
    """The same tile on the first end that is just like this move's."""
    ends, end = line.ends, end_of(move)
    for other in range(end):
        if (
            ends.number[other] == ends.number[end]
            and (ends.worth[other] == ends.worth[end] or not line.rules.fives)
            and ends.bare_sides >> other & 1 == ends.bare_sides >> end & 1
        ):
            return move_of(tile_of(move), other)
    return move


@compiled
def distinct_moves(line: Line, moves: Moves) -> None:
    """The mover's tile moves, with only the first of those on ends that are alike."""
    list_moves(line, moves)
    listed, moves.size = moves.size, 0
    for place in range(listed):
        if first_alike(line, moves.all[place]) == moves.all[place]:
            moves.all[moves.size] = moves.all[place]
            moves.size += 1


@compiled
def expert_value(line: Line, move: int, weights: Weights) -> float:
    wins = reaches_target(line, line.turn, points_for(line, count_after(line, move)))
    return move_value(line, move, weights) + WINNING * wins


@compiled
def experts_move(line: Line, weights: Weights) -> int:
    """For a seat that can lay a tile."""
    moves = on_stack(MOVES)
    distinct_moves(line, moves)
    best, best_value = moves.all[0], -WINNING
    for place in range(moves.size if moves.size > 1 else 0):
        value = expert_value(line, moves.all[place], weights)
        if value > best_value:
            best, best_value = moves.all[place], value
    return best
