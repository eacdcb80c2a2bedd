"""Moves, and the history of a deal."""

from typing import Literal, NamedTuple

from muggins.rules.tiles import Tile


class Move(NamedTuple):
    """A tile on an end, a draw, a pass or a stop. `str(move)` is its form in a record."""

    kind: Literal["lay", "draw", "pass", "stop"]
    tile: Tile | None = None
    end: str | None = None  # "left", "up", "train 2", "mexican"; None for a lead

    def __str__(self) -> str:
        words = (self.tile, self.end) if self.kind == "lay" else (self.kind, self.tile)
        return " ".join(str(word) for word in words if word is not None)


DRAW = Move("draw")
PASS = Move("pass")
STOP = Move("stop")


class Played(NamedTuple):
    """A move that was made."""

    seat: int
    move: Move
    count: int | None = None  # type: ignore[assignment]  # the game's word wins over tuple.count
    points: int = 0
    lacked: tuple[int, ...] = ()  # the numbers that were open at a draw or a pass

    def seen_by(self, seat: int | None) -> "Played":
        """Only the player who draws a tile sees it."""
        if self.move.kind == "draw" and self.seat != seat:
            return Played(self.seat, DRAW, lacked=self.lacked)
        return self
