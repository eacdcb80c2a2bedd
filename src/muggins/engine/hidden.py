"""The engine's face for hidden hands."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.engine.chance import unsigned
from muggins.engine.position import place_of
from muggins.engine.sampler import Puzzle, sample
from muggins.engine.table import MOST_TILES, Shuffle
from muggins.rules.shuffles import one_shuffle, places
from muggins.rules.tiles import mask_of
from muggins.rules.view import View

MASK_BYTES = (MOST_TILES + 7) // 8


class Pool(NamedTuple):
    """Shuffles that fit a view, a row each, with the chance that each stands for."""

    shuffles: Shuffle
    chances: NDArray[np.float64]
    undrawn: int

    @property
    def worth(self) -> float:
        """How many equally likely shuffles would tell as much."""
        return float(1 / (self.chances @ self.chances))

    def given(self, likelihoods: NDArray[np.float64]) -> "Pool":
        chances = self.chances * likelihoods
        return self._replace(chances=chances / chances.sum())

    def draw(self, count: int, chance: np.random.Generator) -> Shuffle:
        """Equally likely shuffles, each with the rest of the boneyard in an order of its own."""
        marks = (np.arange(count) + chance.random()) / count
        rows = np.searchsorted(np.cumsum(self.chances)[:-1], marks, side="right")
        drawn = self.shuffles[rows]
        rest = drawn[:, drawn.shape[1] - self.undrawn :]
        chance.permuted(rest, axis=1, out=rest)
        return drawn


def pool_of(view: View, count: int, seed: int) -> Pool:
    """Every shuffle that fits the lead, the draws and the passes is as likely as any other."""
    allowed, unseen = places(view), mask_of(view.unseen)
    masks = b"".join(mask.to_bytes(MASK_BYTES, "little") for mask in allowed)
    bits = np.unpackbits(np.frombuffer(masks, np.uint8), bitorder="little")
    others_tiles = (move.tile for seat, move, *_ in view.history if seat != view.seat)
    tightness = [
        (mask & unseen).bit_count() for mask in allowed[: len(allowed) - view.boneyard_size]
    ]
    puzzle = Puzzle(
        allowed=bits.reshape(len(allowed), -1),
        one_shuffle=np.array(one_shuffle(allowed), np.int8),
        laid=np.array([place_of(tile) for tile in others_tiles if tile], np.int64),
        held=np.argsort(tightness, kind="stable"),
    )
    shuffles, weights = np.empty((count, len(allowed)), np.int8), np.empty(count)
    sample(puzzle, unsigned(seed), shuffles, weights)
    return Pool(shuffles, weights / weights.sum(), view.boneyard_size)
