"""The player with a good human's habits."""

from muggins.bots import line_habits, train_habits
from muggins.bots.player import SCALE, Player, moves_of
from muggins.rules.line import Line
from muggins.rules.moves import Move
from muggins.rules.trains import Trains
from muggins.rules.view import View


class Club(Player):
    """Adds up what each habit makes of a move. Each kind of layout has its own habits."""

    def values(self, view: View) -> list[int]:
        match view.layout:
            case Line() as line:
                return line_habits.values(view, line)
            case Trains() as trains:
                return train_habits.values(view, trains)
        raise NotImplementedError(f"club has no habits for {type(view.layout).__name__}")

    def analyse(self, view: View) -> dict[Move, float]:
        """A value for each legal move. Only the differences matter, and are roughly in points."""
        moves = moves_of(view)
        values = (value / SCALE for value in self.values(view))
        return dict(zip(moves, values, strict=True))
