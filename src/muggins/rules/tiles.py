"""Tiles, sets, and groups of tiles as bit masks."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

TOP_NUMBER = 12
SET_NAMES = {6: "double-six", 9: "double-nine", 12: "double-twelve"}


class _Halves(NamedTuple):
    high: int
    low: int


class Tile(_Halves):
    """A domino. `Tile(3, 6) == Tile(6, 3)`, and `6 in tile` asks for a number."""

    __slots__ = ()

    def __new__(cls, high: int, low: int) -> Self:
        return tuple.__new__(cls, (high, low) if high >= low else (low, high))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other(self, number: int) -> int:
        """The half that is left showing when `number` is matched."""
        return self.pips - number


@cache
def full_set(top: int) -> tuple[Tile, ...]:
    """0-0, 1-0, 1-1, 2-0, … so a tile has the same place in every set."""
    return tuple(Tile(high, low) for high in range(top + 1) for low in range(high + 1))


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """From the highest down: 6-1 before 5-5."""
    return tuple(sorted(tiles, reverse=True))


def spelled(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


BIT = {tile: 1 << place for place, tile in enumerate(full_set(TOP_NUMBER))}


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(BIT[tile] for tile in tiles)


def tiles_in(mask: int) -> tuple[Tile, ...]:
    return tuple(tile for tile, bit in BIT.items() if mask & bit)


SUIT = tuple(mask_of(tile for tile in BIT if number in tile) for number in range(TOP_NUMBER + 1))


def suits(numbers: Iterable[int]) -> int:
    """The mask of every tile that shows one of these numbers."""
    mask = 0
    for number in numbers:
        mask |= SUIT[number]
    return mask
