"""A move-by-move log of compiled games, by which the tests hold them to the rules."""

import numpy as np
from numpy.typing import NDArray

from muggins.engine.compiling import compiled
from muggins.engine.masks import Mask, but_lowest, lowest
from muggins.engine.table import move_of

# A log is its own length, and then pairs: one of these, and a number.
LEGAL, MOVE, COUNT = range(3)
Log = NDArray[np.int64]
NO_LOG: Log = np.zeros(0, np.int64)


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
