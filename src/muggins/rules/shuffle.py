"""Shuffling, and the commitment that shows a shuffle was not changed afterwards."""

import hashlib
import operator
import secrets
from collections.abc import Iterable, Sequence
from typing import Protocol, SupportsIndex

from muggins.rules.errors import MugginsError
from muggins.rules.tiles import Tile, in_order, spelled
from muggins.rules.words import quoted

WORD = (1 << 64) - 1
STEP = 0x9E3779B97F4A7C15


class Chance(Protocol):
    def below(self, limit: int) -> int: ...


class SplitMix:
    """SplitMix64. A seed's deal must never change, so neither may this class."""

    def __init__(self, seed: int) -> None:
        if not isinstance(seed, SupportsIndex):
            kind = type(seed).__name__
            raise MugginsError(f"a seed must be a whole number, not the {kind} {quoted(seed)}")
        self.state = operator.index(seed) & WORD

    def next(self) -> int:
        self.state = mixed = (self.state + STEP) & WORD
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & WORD
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & WORD
        return mixed ^ mixed >> 31

    def below(self, limit: int) -> int:
        """Scales the top 32 bits, which needs no division and is even to 1 in 40 million."""
        return (self.next() >> 32) * limit >> 32


class SecureChance:
    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)


def chance_from(seed: int | None) -> Chance:
    return SecureChance() if seed is None else SplitMix(seed)


def shuffled(tiles: Iterable[Tile], chance: Chance) -> list[Tile]:
    """Fisher-Yates from the front, so the first tiles are settled by the first numbers drawn."""
    order = list(tiles)
    for place in range(len(order) - 1):
        pick = place + chance.below(len(order) - place)
        order[place], order[pick] = order[pick], order[place]
    return order


def commitment(salt: str, hands: Iterable[Sequence[Tile]], boneyard: Sequence[Tile]) -> str:
    lines = [salt, *(spelled(in_order(hand)) for hand in hands), spelled(boneyard)]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
