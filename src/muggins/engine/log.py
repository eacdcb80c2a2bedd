"""What compiled games write down: their outcomes, and a log that tests replay by the rules."""

import numpy as np
from numpy.typing import NDArray

from muggins.engine.compiling import compiled, inlined
from muggins.engine.masks import Mask, but_lowest, lowest
from muggins.engine.outcomes import Outcomes
from muggins.engine.table import Table, move_of

# A log is its own length, and then pairs: one of these, and a number.
LEGAL, MOVE, COUNT = range(3)
Log = NDArray[np.int64]
NO_LOG: Log = np.zeros(0, np.int64)


@inlined
def note_outcome(outcomes: Outcomes, game: int, table: Table, tiles: int, draws: int) -> None:
    outcomes.ending[game], outcomes.winner[game] = table.ending, table.winner + 1
    outcomes.tiles[game], outcomes.draws[game] = tiles, draws
    for side in range(table.rules.sides):
        outcomes.points[side, game] = table.totals[side]


@compiled
def note(log: Log, what: int, number: int) -> None:
    """A log that is full takes no more."""
    place = log[0] + 1
    if place + 1 < len(log):
        log[place], log[place + 1] = what, number
        log[0] += 2


@compiled
def note_legal(log: Log, tiles: Mask, end: int) -> None:
    while tiles:
        note(log, LEGAL, move_of(lowest(tiles), end))
        tiles = but_lowest(tiles)
