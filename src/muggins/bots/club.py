"""The player with a good human's habits."""

from muggins.bots.player import moves_of
from muggins.bots.simple import Greedy
from muggins.rules.moves import Move
from muggins.rules.view import View


class Club(Greedy):
    def analyse(self, view: View) -> dict[Move, float]:
        """A value for each legal move. More is better."""
        return dict(zip(moves_of(view), map(float, self.values(view)), strict=True))
