"""What the line and the trains have in common: tiles on the table, and ends to lay them on."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from muggins.rules.moves import Move
from muggins.rules.tiles import Tile


class End(NamedTuple):
    """A place where a tile can go."""

    name: str
    number: int
    tile: Tile  # the outermost tile, which the next one will touch


class Laid(NamedTuple):
    """A tile on the table."""

    tile: Tile
    end: str | None  # None for the lead or the engine
    outer: int  # the half that points away from the centre


class Layout(ABC):
    """The tiles on the table. The defaults are those of a game with simple turns."""

    __slots__ = ()
    laid: tuple[Laid, ...]  # in the order laid
    ends: tuple[End, ...]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(laid.tile for laid in self.laid)

    def moves(self, seat: int, hand: tuple[Tile, ...]) -> tuple[Move, ...]:
        """Every way for this seat to lay a tile from this hand."""
        if not self.laid:
            return tuple(Move("lay", tile) for tile in hand)
        ends = self.open_to(seat)
        return tuple(Move("lay", t, end.name) for t in hand for end in ends if end.number in t)

    def open_to(self, seat: int) -> tuple[End, ...]:
        """The ends on which this seat may lay."""
        return self.ends

    @abstractmethod
    def lay(self, seat: int, tile: Tile, end: str | None) -> Self:
        """The layout after a move that is known to be legal."""

    @abstractmethod
    def why_closed(self, seat: int, tile: Tile, end: str) -> str:
        """Why this end is not among those open to the seat."""

    @abstractmethod
    def likeness(self, end: End) -> object:
        """Equal for two ends between which a typed move need not choose."""

    def keeps_turn(self) -> bool:
        """Whether the player of the last tile moves again."""
        return False

    def may_stop(self, seat: int) -> bool:
        return False

    def turn_ended(self, seat: int, *, passed: bool) -> Self:
        return self

    def pass_is_final(self, seat: int) -> bool:
        """Whether a pass by this seat opens nothing up, and so counts towards a block."""
        return True

    def may_end(self) -> bool:
        """Whether an empty hand ends the deal now."""
        return True
