"""A move, and one sentence that says why."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.bots import Bot
from muggins.bots.simple import points_of
from muggins.rules.moves import Move
from muggins.rules.view import View


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, bot: Bot, names: Sequence[str] | None = None) -> Hint:
    """The bot's move in this seat's place. `names` has seat 1's name first."""
    move = bot.choose(view)
    if move.tile is None:
        return Hint(move, "Nothing in your hand fits.")
    points = points_of(view, move)
    return Hint(move, f"Scores {points}." if points else f"Sheds {move.tile.pips} pips.")
