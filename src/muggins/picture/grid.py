"""How one tile joins the next, on a grid of whole numbers where a tile is 4 by 2."""

from collections.abc import Iterable
from typing import NamedTuple

HALF = 2  # the side of half a tile
FAR = 10_000  # further than any set can reach

Rect = tuple[int, int, int, int]  # left, top, right, bottom


class Step(NamedTuple):
    """How a plain tile leaves the one before it."""

    turn: int  # 1 clockwise, -1 anticlockwise, 0 straight on
    beyond: bool = False  # at a corner: across the end of that tile, not against its side


STRAIGHT = Step(0)


class Tip(NamedTuple):
    """The last tile of an arm: the centre of its outer half, or of a double, and the way on."""

    x: int
    y: int
    dx: int
    dy: int
    is_double: bool = False

    @property
    def centre(self) -> tuple[int, int]:
        x, y, dx, dy, is_double = self
        return (x, y) if is_double else (x - dx, y - dy)

    @property
    def rect(self) -> Rect:
        x, y = self.centre
        if bool(self.dx) == self.is_double:
            return x - 1, y - HALF, x + 1, y + HALF
        return x - HALF, y - 1, x + HALF, y + 1

    @property
    def runway(self) -> Rect:
        """The strip that the arm needs to run straight on for ever, doubles and all."""
        far = self._replace(x=self.x + FAR * self.dx, y=self.y + FAR * self.dy)
        return around((self.after_double().rect, far.after_double().rect))

    def after_double(self) -> "Tip":
        x, y, dx, dy, _ = self
        return Tip(x + HALF * dx, y + HALF * dy, dx, dy, True)

    def after_plain(self, step: Step) -> "Tip":
        x, y, dx, dy, is_double = self
        if not step.turn:
            return Tip(x + 2 * HALF * dx, y + 2 * HALF * dy, dx, dy)
        if is_double:  # a corner leaves from one of its halves
            ahead, aside = 0, 2 * HALF + 1
        else:
            ahead, aside = (HALF, HALF) if step.beyond else (0, 2 * HALF)
        nx, ny = -dy * step.turn, dx * step.turn
        return Tip(x + ahead * dx + aside * nx, y + ahead * dy + aside * ny, nx, ny)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def touch(some: Iterable[Rect], others: tuple[Rect, ...]) -> bool:
    """Whether any two meet, even at a corner. On this grid, all else is a visible gap."""
    for left, top, right, bottom in some:
        for other_left, other_top, other_right, other_bottom in others:
            if (
                left <= other_right
                and other_left <= right
                and top <= other_bottom
                and other_top <= bottom
            ):
                return True
    return False
