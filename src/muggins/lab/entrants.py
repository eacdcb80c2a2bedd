"""The bots that take part in a run: built-in levels, and users' own."""

import hashlib
import inspect
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from muggins.bots import LEVELS, Bot, bot
from muggins.bots.compiled import is_compiled
from muggins.engine.outcomes import bot_seed
from muggins.rules.errors import MugginsError
from muggins.rules.options import Rules
from muggins.rules.words import listed, quoted

Maker = Callable[..., Bot]


@dataclass(frozen=True, slots=True)
class Entrant:
    """One that was given by name travels by name, and each worker imports it."""

    name: str
    maker: Maker | None = None

    def is_compiled(self, rules: Rules) -> bool:
        return self.maker is None and is_compiled(self.name, rules)

    def player(self, game_seed: int, seat: int) -> Bot:
        """A new one for each seat of each game, so that none remembers a duplicate deal."""
        if self.maker is None and ":" not in self.name:
            return _built_in(self.name, bot_seed(game_seed))
        maker = self.maker or _imported(self.name)
        return maker(seed=private_seed(game_seed, seat)) if _takes_seed(maker) else maker()


def entrant(given: str | Maker) -> Entrant:
    """From a level, `level@budget`, `module:Class`, or a class or function that makes a bot."""
    if not isinstance(given, str):
        name = getattr(given, "__name__", type(given).__name__)
        return Entrant(name, _checked(name, given))
    if ":" in given:
        _imported(given)
    else:
        _built_in(given, 0)
    return Entrant(given)


def private_seed(game_seed: int, seat: int) -> int:
    """For a user's bot: the shuffle cannot be worked back from it. NumPy takes only 32 bits."""
    return int.from_bytes(hashlib.blake2b(f"{game_seed} {seat}".encode(), digest_size=4).digest())


def in_words(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def _built_in(name: str, seed: int) -> Bot:
    level, has_budget, budget = name.partition("@")
    if level not in LEVELS:
        valid = listed([*LEVELS, "your own as module:Class"])
        raise MugginsError(f"a bot must be {valid}, not {quoted(name)}")
    if has_budget and not re.fullmatch("[1-9][0-9]{0,8}", budget):
        raise MugginsError(f"a budget is a count, as in {level}@200, not {quoted(budget)}")
    return bot(level, seed, budget=int(budget) if has_budget else None)


@cache
def _imported(name: str) -> Maker:
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        found = resolve_name(name)
    except (Exception, SystemExit) as error:
        cause = f"cannot import {quoted(name)} as module:Class"
        raise MugginsError(f"{cause}: {in_words(error)}") from error
    return _checked(name, found)


def _checked(name: str, maker: Any) -> Maker:
    if not callable(maker) and hasattr(maker, "choose"):
        raise MugginsError(f"give the class {name} or a function that makes one, not a bot itself")
    if not callable(maker):
        raise MugginsError(f"{quoted(name)} is not a class or function that makes a bot")
    try:
        inspect.signature(maker).bind(**{"seed": 0} if _takes_seed(maker) else {})
    except (TypeError, ValueError) as error:
        raise MugginsError(f"{quoted(name)} must need no arguments, or only `seed`") from error
    checked: Maker = maker
    return checked


@cache
def _takes_seed(maker: Maker) -> bool:
    return "seed" in inspect.signature(maker).parameters
