"""The value network: the points by which the mover's side will do better in the rest of a deal."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from muggins.engine.compiling import compiled
from muggins.engine.inputs import INPUTS, Inputs, describe
from muggins.engine.line import Line, play, points_for
from muggins.engine.masks import NARROW, but_lowest, lowest
from muggins.engine.structs import another, copy_into, laid_over, on_stack, struct_type
from muggins.engine.vectors import (
    LONG,
    SHORT,
    gated,
    long_at,
    positive_lanes,
    put_at,
    short_at,
    total,
)

FIRST, SECOND = LONG.lanes, SHORT.lanes  # units in each layer
CACHE_LINE = 64  # bytes
UNIT = 16.0  # the points in an output of 1
SIZE = INPUTS * FIRST + FIRST * SECOND + 2 * SECOND + 1
Weights = NDArray[np.float32]  # SIZE of them, in the order of `Network`


class Network:
    """Each unit's weights into the next layer lie together, so idle units are skipped whole."""

    first: Annotated[list[float], INPUTS * FIRST]
    second: Annotated[list[float], FIRST * SECOND]
    second_bias: Annotated[list[float], SECOND]
    last: Annotated[list[float], SECOND]
    last_bias: float


class Thought:
    """One pass through the network."""

    inputs: Inputs
    first: Annotated[list[float], FIRST]
    second: Annotated[list[float], SECOND]


NETWORK, THOUGHT = struct_type(Network, NARROW), struct_type(Thought, NARROW)


def untrained(seed: int) -> Weights:
    spreads = np.repeat(
        [0.05, FIRST**-0.5, 0, 0.05, 0], [INPUTS * FIRST, FIRST * SECOND, SECOND, SECOND, 1]
    )
    return aligned(np.random.default_rng(seed).standard_normal(SIZE) * spreads)


def aligned(values: ArrayLike) -> Weights:
    """A copy that starts on a cache line, so that no vector straddles two."""
    room = np.empty(SIZE + CACHE_LINE, np.float32)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    room[start : start + SIZE] = values
    return room[start : start + SIZE]


@compiled
def think(network: Network, thought: Thought) -> float:
    """The output for `thought.inputs`, in UNITs."""
    on = thought.inputs.on
    first = long_at(network.first, on[0])
    for place in range(1, thought.inputs.size):
        first += long_at(network.first, on[place])
    put_at(thought.first, 0, first)
    second, firing = short_at(network.second_bias, 0), positive_lanes(first)
    while firing:
        second += short_at(network.second, lowest(firing)) * thought.first[lowest(firing)]
        firing = but_lowest(firing)
    put_at(thought.second, 0, second)
    return network.last_bias + total(gated(second, second) * short_at(network.last, 0))


@compiled
def move_value(line: Line, move: int, weights: Weights) -> float:
    """What a tile scores now, and what the network expects after it, in points."""
    after, thought = another(line), on_stack(THOUGHT)
    copy_into(after, line)
    play(after, move)
    describe(after, line.turn, thought.inputs)
    return points_for(line, after.ends.count) + UNIT * think(laid_over(NETWORK, weights), thought)
