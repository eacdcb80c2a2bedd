"""What to say of a move that no habit explains."""

from muggins.bots import Bot
from muggins.bots.strong import Searcher
from muggins.rules.moves import Move
from muggins.rules.view import View


def edge(view: View, bot: Bot, move: Move, rival: Move, rival_in_words: str) -> str:
    """The end of a sentence."""
    if not isinstance(bot, Searcher):
        return f"though {rival_in_words} looks better at first sight"
    values = bot.analyse(view)
    points = values[move] - values[rival]
    margin = f"about {points:.1f} points" if points >= 0.1 else "slightly"
    return f"and looks {margin} better than {rival_in_words} in the long run"
