"""Trains a network by self-play.

Each generation plays some deals with the weights as they stand, and then learns from them. The
deals are cut into the same parts for any number of workers, so only the seed decides the weights.
"""

import io
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from muggins.bots.networks import NETWORKS, network_for
from muggins.engine.learning import Examples, Learner
from muggins.engine.network import Weights, aligned, untrained
from muggins.engine.training import NO_RIVAL, examples_from, teach
from muggins.lab.errors import whole
from muggins.lab.runs import MOST_DEALS
from muggins.lab.workers import Workers
from muggins.rules.errors import MugginsError
from muggins.rules.shuffle import SplitMix

PARTS, DEALS_IN_A_PART = 8, 250
GENERATION = PARTS * DEALS_IN_A_PART
CHECKPOINT_EVERY = 50  # generations
RATE, WARM_UP = 1e-3, 20  # the rate climbs for so many generations, and falls to nothing at the end
RIVALS_RATE = 3e-4


class Course(NamedTuple):
    network: str
    seed: int
    deals: int
    against_shipped: bool  # whether it starts from the shipped one, and learns to beat it

    @staticmethod
    def of(network: str, seed: int, deals: int | None, *, against_shipped: bool) -> "Course":
        deals = NETWORKS[network].deals if deals is None else whole("deals", deals, 1, MOST_DEALS)
        return Course(network, seed, deals, against_shipped)

    def __str__(self) -> str:
        return f"{self.name} with --seed {self.seed} and --deals {self.deals}"

    @property
    def name(self) -> str:
        return f"{self.network}-rival" if self.against_shipped else self.network

    @property
    def generations(self) -> int:
        return -(-self.deals // GENERATION)


def train(
    course: Course, folder: Path, workers: Workers, progress: Callable[[int], object]
) -> Path:
    """Gives the file of weights. Goes on from a checkpoint of the same course, if there is one."""
    checkpoint, result = folder / f"{course.name}.checkpoint.npz", folder / f"{course.name}.npy"
    chance = SplitMix(course.seed)
    # The first number is the one that the lab's runs deal from, and so is kept for testing.
    first_weights, first_deal = chance.next(), chance.next()
    start, learner = _resumed(course, checkpoint) or (0, _beginner(course, first_weights))
    for generation in range(start, course.generations):
        if generation % CHECKPOINT_EVERY == 0:
            _keep(checkpoint, course, generation, learner)
        first = first_deal + generation * GENERATION
        starts = range(first, first + GENERATION, DEALS_IN_A_PART)
        examples = list(workers.map(partial(_self_play, course, learner.weights), starts))
        rate = min((generation + 1) / WARM_UP, 1 - generation / course.generations)
        teach(learner, examples, rate * (RIVALS_RATE if course.against_shipped else RATE), first)
        progress(min((generation + 1) * GENERATION, course.deals))
    _save(result, partial(np.save, arr=learner.weights.astype(np.float16)))
    _keep(checkpoint, course, course.generations, learner)  # so that it is not trained again
    return result


def _rival(course: Course) -> Weights:
    shipped = network_for(NETWORKS[course.network].rules) if course.against_shipped else None
    return NO_RIVAL if shipped is None else shipped


def _beginner(course: Course, seed: int) -> Learner:
    weights = aligned(_rival(course)) if course.against_shipped else untrained(seed)
    return Learner(weights, aligned(0), aligned(0))


def _self_play(course: Course, weights: Weights, first_seed: int) -> Examples:
    seeds = range(first_seed, first_seed + DEALS_IN_A_PART)
    return examples_from(NETWORKS[course.network].rules, aligned(weights), _rival(course), seeds)


def _keep(checkpoint: Path, course: Course, generation: int, learner: Learner) -> None:
    _save(checkpoint, partial(np.savez, course=str(course), at=generation, **learner._asdict()))


def _resumed(course: Course, checkpoint: Path) -> tuple[int, Learner] | None:
    if not checkpoint.exists():
        return None
    try:
        with np.load(checkpoint, allow_pickle=False) as kept:
            if kept["course"] != str(course):
                raise MugginsError(
                    f"{checkpoint} is of {kept['course']}: repeat those, or delete it"
                )
            return int(kept["at"]), Learner(*(aligned(kept[part]) for part in Learner._fields))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise MugginsError(f"{checkpoint} cannot be read: delete it to start again") from error


def _save(file: Path, write: Callable[[io.BufferedWriter], object]) -> None:
    """The old file stays whole until the new one is."""
    draft = file.with_suffix(".draft")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            write(stream)
        draft.replace(file)
    except OSError as error:
        raise MugginsError(f"cannot write {file}: {error.strerror}") from error
