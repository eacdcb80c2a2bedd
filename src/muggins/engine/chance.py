"""SplitMix64, as in `rules.shuffle`. The caller keeps the state."""

import numpy as np

from muggins.engine.compiling import inlined
from muggins.engine.masks import Mask, word_of
from muggins.rules import shuffle

# Typed as ints, but unsigned, so that they wrap.
unsigned: type[int] = np.uint64  # type: ignore[assignment]
signed: type[int] = np.int64  # type: ignore[assignment]
STEP = unsigned(shuffle.STEP)
FIRST_MIX, SECOND_MIX = unsigned(0xBF58476D1CE4E5B9), unsigned(0x94D049BB133111EB)
STIR = unsigned(0xD1342543DE82EF95)


@inlined
def number_at(seed: int, place: int) -> int:
    """The generator's output at this place, counted from 1. It needs none of the earlier ones."""
    mixed = seed + unsigned(place) * STEP
    mixed = (mixed ^ mixed >> 30) * FIRST_MIX
    mixed = (mixed ^ mixed >> 27) * SECOND_MIX
    return mixed ^ mixed >> 31


@inlined
def below(number: int, limit: int) -> int:
    return signed((number >> 32) * unsigned(limit) >> 32)


@inlined
def players_pick(key: int, hand: Mask, moves: int, choices: int) -> int:
    """Which of its equal choices a built-in player takes, as in `bots.player`."""
    seed = ((key + word_of(hand, 1)) * STIR + word_of(hand, 0)) * STIR
    return below(number_at(seed, moves + 1), choices)
