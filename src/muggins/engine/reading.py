"""How likely the other seats' choices would have been, had the tiles been shuffled a given way.

Nobody is assumed to play one way. Each seat is taken to keep one of a few styles for the whole
deal, so its moves show its style as well as its hand.
"""

from math import exp
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from muggins.engine.compiling import compiled, entry, inlined
from muggins.engine.line import LINE_SEATS, Line
from muggins.engine.line_expert import LINE, MOVES, distinct_moves, first_alike
from muggins.engine.line_players import greedy_value
from muggins.engine.line_search import deal_again, play_apart
from muggins.engine.masks import NARROW
from muggins.engine.network import Weights, move_value
from muggins.engine.position import Position
from muggins.engine.structs import on_stack, struct_type
from muggins.engine.table import Shuffle, set_up

# A sharp player errs by about one `slip` of points, a loose one by several, and a grabber takes the
# most points or else sheds the heaviest tile. Each now and then makes any move at all.
STYLES = 3
SHARP, LOOSE, GRABBER = range(STYLES)
SHARE = (0.35, 0.4, 0.25)
WHIM = (0.02, 0.1, 0.06)
LOOSENESS = 5.0
GRABBERS_SLIP = 0.1  # in `greedy_value`'s units, where a pip is 1


class Evidence:
    chance: Annotated[list[float], LINE_SEATS * STYLES]  # of each seat's moves in each style


EVIDENCE = struct_type(Evidence, NARROW)


@entry
def weigh_choices(
    position: Position,
    seat: int,
    shuffles: Shuffle,
    weights: Weights,
    slip: float,
    likelihoods: NDArray[np.float64],
) -> None:
    line, chance = on_stack(LINE), on_stack(EVIDENCE).chance
    set_up(line, position.rules)
    for row in range(len(shuffles)):
        deal_again(line, position, shuffles[row])
        for place in range(LINE_SEATS * STYLES):
            chance[place] = SHARE[place % STYLES]
        for move in position.history:
            if move >= 0 and line.turn != seat:
                _weigh_choice(line, move, weights, slip, chance)
            play_apart(line, move)
        likelihoods[row] = 1.0
        for first in range(0, LINE_SEATS * STYLES, STYLES):
            likelihoods[row] *= (
                chance[first + SHARP] + chance[first + LOOSE] + chance[first + GRABBER]
            )


@compiled
def _weigh_choice(
    line: Line, move: int, weights: Weights, slip: float, chance: list[float]
) -> None:
    moves = on_stack(MOVES)
    distinct_moves(line, moves)
    if moves.size == 1:
        return
    made = first_alike(line, move)
    value, greed = move_value(line, made, weights), greedy_value(line, made)
    sharp = loose = grabber = 1.0  # how much each style likes all moves, if it likes this one 1
    for place in range(moves.size):
        other = moves.all[place]
        if other != made:
            better = move_value(line, other, weights) - value
            sharp += _liking(better / slip)
            loose += _liking(better / (slip * LOOSENESS))
            grabber += _liking((greedy_value(line, other) - greed) / GRABBERS_SLIP)
    for style, likings in enumerate((sharp, loose, grabber)):
        chance[line.turn * STYLES + style] *= (1 - WHIM[style]) / likings + WHIM[style] / moves.size


@inlined
def _liking(slips: float) -> float:
    return exp(min(slips, 30.0))
