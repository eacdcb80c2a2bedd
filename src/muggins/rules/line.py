"""The line of play, with its spinner and its count."""

from dataclasses import dataclass

from muggins.rules.layout import End, Laid, Layout
from muggins.rules.tiles import Tile

SIDES = ("left", "right")
ARMS = ("up", "down")


@dataclass(frozen=True, slots=True)
class Line(Layout):
    """`ends` runs left, right, and then up and down once they have opened."""

    spinner_rule: str
    laid: tuple[Laid, ...] = ()
    ends: tuple[End, ...] = ()
    spinner: Tile | None = None

    def lay(self, seat: int, tile: Tile, end: str | None) -> "Line":
        ends: tuple[End, ...]
        if end is None:
            outer = tile.high
            ends = (End("left", tile.high, tile), End("right", tile.low, tile))
        else:
            outer = tile.other(next(old.number for old in self.ends if old.name == end))
            ends = tuple(End(end, outer, tile) if old.name == end else old for old in self.ends)
        spinner = self.spinner
        if spinner is None and tile.is_double and self.spinner_rule != "none":
            spinner = tile
        if spinner and len(ends) == len(SIDES) and all(side.tile != spinner for side in ends):
            ends += tuple(End(arm, spinner.high, spinner) for arm in ARMS)
        return Line(self.spinner_rule, (*self.laid, Laid(tile, end, outer)), ends, spinner)

    @property
    def count(self) -> int:
        return sum(self.counted)

    @property
    def counted(self) -> tuple[int, ...]:
        """The halves that make up the count, the spinner's last."""
        if len(self.laid) == 1:
            return tuple(self.laid[0].tile)
        halves: list[int] = []
        for end in self.ends:
            if end.tile != self.spinner:
                halves += end.tile if end.tile.is_double else (end.number,)
        if self.spinner:
            halves += [self.spinner.high] * self._spinner_halves()
        return tuple(halves)

    def _spinner_halves(self) -> int:
        if len(self.ends) == len(SIDES):
            return 2
        if self.spinner_rule == "tips":
            return 0
        return sum(end.tile == self.spinner for end in self.ends)

    def why_closed(self, seat: int, tile: Tile, end: str) -> str:
        if end not in ARMS:
            return f"{tile} cannot go on {end!r}: this game has no trains"
        if self.spinner_rule == "none":
            return f"{tile} cannot go {end}: this game has no spinner"
        if self.spinner is None:
            return f"{tile} cannot go {end} yet: there is no spinner"
        bare = [side.name for side in self.ends if side.tile == self.spinner]
        sides = f"{bare[0]} side is" if len(bare) == 1 else "sides are both"
        return f"{tile} cannot go {end} yet: the spinner's {sides} bare"

    def likeness(self, end: End) -> object:
        return end.number, end.tile.is_double, end.tile == self.spinner
