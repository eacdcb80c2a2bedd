"""Computer players. Each sees only a `View`, and chooses as a pure function of seed and view."""

from collections.abc import Callable
from typing import Protocol

from muggins.bots.club import Club
from muggins.bots.simple import Greedy, Random
from muggins.bots.strong import STRONG
from muggins.rules.errors import MugginsError
from muggins.rules.moves import Move
from muggins.rules.view import View
from muggins.rules.words import listed, quoted

__all__ = ["LEVELS", "Bot", "bot"]


class Bot(Protocol):
    """Anything that can pick one of a view's legal moves."""

    def choose(self, view: View) -> Move: ...


_PLAIN: dict[str, Callable[[int | None], Bot]] = {"random": Random, "greedy": Greedy, "club": Club}
LEVELS = (*_PLAIN, *STRONG)  # from the weakest up


def bot(name: str, seed: int | None = None, *, budget: int | None = None) -> Bot:
    """A player of this level. With no seed, one comes from the system's secure source.

    `budget` is the number of playouts that a searching player may spend on a choice.
    """
    if name not in LEVELS:
        raise MugginsError(f"the bot must be {listed(LEVELS)}, not {quoted(name)}")
    if name in STRONG:
        return STRONG[name](seed, budget)
    if budget is not None:
        raise MugginsError(f"{name} does not search, so it takes no budget")
    return _PLAIN[name](seed)
