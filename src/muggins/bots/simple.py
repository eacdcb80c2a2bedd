"""The two players that do not think ahead."""

from muggins.bots.player import Player
from muggins.rules.line import Line
from muggins.rules.moves import Move
from muggins.rules.scoring import cost, points_for
from muggins.rules.view import View

POINT = 64  # more than any tile weighs, so weight only settles ties


class Random(Player):
    """Any tile on any end that it fits, each pair as likely as the next."""

    def values(self, view: View) -> list[int]:
        return [0] * len(view.legal_moves)


class Greedy(Player):
    """The most points now, and then the heaviest tile."""

    def values(self, view: View) -> list[int]:
        return [greed(view, move) for move in view.legal_moves]


def greed(view: View, move: Move) -> int:
    if move.tile is None:
        return -1  # stopping a chain comes after laying even the double blank
    return points_of(view, move) * POINT + cost(move.tile, view.rules)


def points_of(view: View, move: Move) -> int:
    """What a move scores at once."""
    if move.tile and view.rules.scoring == "fives" and isinstance(view.layout, Line):
        return points_for(view.layout.lay(view.seat, move.tile, move.end).count)
    return 0


def wins(view: View, move: Move) -> bool:
    """Whether the move's own points take its side to the target."""
    total = view.totals[view.rules.side_of(view.seat) - 1]
    return 0 < view.rules.target <= total + points_of(view, move)
