"""A lesson is a few words, a position, and a way to tell a good answer from the others."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from muggins.record import loads
from muggins.rules.line import Line
from muggins.rules.match import Match
from muggins.rules.moves import Move
from muggins.rules.scoring import points_for
from muggins.rules.tiles import Tile
from muggins.rules.view import View

YOU, NORTH = 1, 2


class Attempt(NamedTuple):
    """A tile that the learner might lay, judged by what the learner can see."""

    view: View
    move: Move

    @property
    def tile(self) -> Tile:
        assert self.move.tile
        return self.move.tile

    @property
    def line(self) -> Line:
        """The line that it leaves."""
        line = self.view.layout.lay(YOU, self.tile, self.move.end)
        assert isinstance(line, Line)
        return line

    @property
    def numbers(self) -> list[int]:
        """Those that it leaves open."""
        return sorted({end.number for end in self.line.ends}, reverse=True)

    @property
    def kept(self) -> list[Tile]:
        return [tile for tile in self.view.hand if tile != self.tile]

    @property
    def points(self) -> int:
        return points_for(self.line.count)

    def held(self, number: int) -> int:
        return sum(number in tile for tile in self.kept)

    def unseen(self, number: int) -> int:
        return sum(number in tile for tile in self.view.unseen)


class Lesson(NamedTuple):
    key: str  # names its record
    title: str
    text: str
    task: str
    merit: Callable[[Attempt], int]  # the right answers are those with the most
    remark: Callable[[Attempt], str]  # true of any answer, right or wrong

    @property
    def position(self) -> Match:
        return _position(self.key)

    def answers(self, view: View) -> list[Move]:
        merits = {move: self.merit(Attempt(view, move)) for move in view.legal_moves}
        return [move for move, merit in merits.items() if merit == max(merits.values())]


@cache
def _position(key: str) -> Match:
    return loads((files(__package__) / "positions" / f"{key}.dom").read_bytes())
