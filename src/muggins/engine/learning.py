"""Fits the network to examples: backpropagation, and Adam."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.engine.compiling import compiled, entry
from muggins.engine.masks import but_lowest, lowest
from muggins.engine.network import (
    NETWORK,
    SIZE,
    THOUGHT,
    UNIT,
    Network,
    Thought,
    Weights,
    think,
)
from muggins.engine.structs import laid_over, on_stack
from muggins.engine.vectors import gated, long_at, positive_lanes, put_at, short_at, total

single: type[float] = np.float32  # type: ignore[assignment]
BATCH = 512
MEAN_DECAY, SQUARE_DECAY = np.float32(0.9), np.float32(0.999)
ZERO, ONE = np.float32(0), np.float32(1)
# Keeps the averages of inputs that are never on out of the slow range near zero, and steps small.
TINY_GRADIENT, STEADYING = np.float32(1e-9), np.float32(1e-2)


class Examples(NamedTuple):
    sizes: NDArray[np.int16]  # how many inputs are on in each
    on: NDArray[np.int16]  # a row for each
    points: NDArray[np.float32]  # what the network should have said


class Learner(NamedTuple):
    weights: Weights
    mean: Weights  # of recent gradients
    square: Weights


@compiled
def _add_gradient(network: Network, thought: Thought, error: float, gradient: Network) -> None:
    first, second = long_at(thought.first, 0), short_at(thought.second, 0)
    gradient.last_bias += error
    put_at(gradient.last, 0, short_at(gradient.last, 0) + gated(second, second) * error)
    blame = gated(short_at(network.last, 0) * error, second)
    put_at(gradient.second_bias, 0, short_at(gradient.second_bias, 0) + blame)
    blame_of_first, firing = on_stack(THOUGHT).first, positive_lanes(first)
    while firing:
        unit = lowest(firing)
        blame_of_first[unit] = total(blame * short_at(network.second, unit))
        put_at(gradient.second, unit, short_at(gradient.second, unit) + blame * thought.first[unit])
        firing = but_lowest(firing)
    blame_of_inputs = long_at(blame_of_first, 0)
    for place in range(thought.inputs.size):
        row = thought.inputs.on[place]
        put_at(gradient.first, row, long_at(gradient.first, row) + blame_of_inputs)


@compiled
def _step(learner: Learner, gradient: Weights, rate: float) -> None:
    weights, mean, square = learner
    for place in range(SIZE):
        slope = gradient[place] + TINY_GRADIENT
        mean[place] += (ONE - MEAN_DECAY) * (slope - mean[place])
        square[place] += (ONE - SQUARE_DECAY) * (slope * slope - square[place])
        weights[place] -= rate * mean[place] / (np.sqrt(square[place]) + STEADYING)
        gradient[place] = ZERO


@entry
def learn(
    learner: Learner, examples: Examples, order: NDArray[np.int64], gradient: Weights, rate: float
) -> float:
    """One pass over the examples, with `gradient` as zeroed scratch. Gives the typical error."""
    network, thought, squares = laid_over(NETWORK, learner.weights), on_stack(THOUGHT), 0.0
    for done, example in enumerate(order, 1):
        thought.inputs.size = examples.sizes[example]
        for place in range(thought.inputs.size):
            thought.inputs.on[place] = examples.on[example, place]
        error = think(network, thought) - examples.points[example] / UNIT
        squares += error * error
        _add_gradient(network, thought, single(error), laid_over(NETWORK, gradient))
        if done % BATCH == 0 or done == len(order):
            _step(learner, gradient, single(rate))
    return float(UNIT * np.sqrt(squares / len(order)))
