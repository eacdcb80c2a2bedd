"""A view as the numbers that compiled code takes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.engine.options import Options
from muggins.engine.table import DRAW, END_STEP, PASS, STOP
from muggins.rules.moves import Move
from muggins.rules.tiles import BIT, Tile
from muggins.rules.view import View

OTHER_MOVES = {"draw": DRAW, "pass": PASS, "stop": STOP}
Numbers = NDArray[np.int64]
Totals = NDArray[np.float64]  # by shuffle, move and side: the match totals that a playout gave


class Position(NamedTuple):
    """With a shuffle that fits, the history leads to the position."""

    rules: Options
    history: Numbers
    totals: Numbers
    leader: int
    forced: bool  # whether the highest double had to be led
    round: int  # in Mexican Train

    @staticmethod
    def of(view: View) -> "Position":
        return Position(
            rules=Options.of(view.rules),
            history=numbered((played.move for played in view.history), view),
            totals=np.array(view.totals, np.int64),
            leader=(view.history[0].seat if view.history else view.seat) - 1,
            forced=view.forced_lead,
            round=round_of(view),
        )


def round_of(view: View) -> int:
    """0 in a line game."""
    return view.rules.set + 1 - view.layout.laid[0].tile.high if view.rules.has_trains else 0


def place_of(tile: Tile) -> int:
    return BIT[tile].bit_length() - 1


def numbered(moves: Iterable[Move], view: View) -> Numbers:
    ends = {None: 0} | {end.name: place for place, end in enumerate(view.layout.ends)}
    numbers = [
        ends[end] * END_STEP + place_of(tile) if kind == "lay" and tile else OTHER_MOVES[kind]
        for kind, tile, end in moves
    ]
    return np.array(numbers, np.int64)
