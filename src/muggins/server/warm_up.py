"""Gets the strong players ready while the table is already in play."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial

from muggins.bots.strong import STRONG
from muggins.engine import being_compiled
from muggins.rules.match import Match
from muggins.rules.options import Rules
from muggins.server.background import in_background

LOOK_EVERY = 0.1  # seconds


@lru_cache(maxsize=64)
def _think_once(level: str, rules: Rules) -> None:
    STRONG[level](seed=0).analyse(Match(rules).next_deal(seed=0).view())


async def warm_up(level: str, rules: Rules, compiling: Callable[[], None]) -> None:
    """Calls `compiling` if it turns out that the engine has to be compiled first."""
    if level not in STRONG:
        return
    ready = in_background(partial(_think_once, level, rules))
    while not (ready.done() or being_compiled.is_set()):
        await asyncio.wait([ready], timeout=LOOK_EVERY)
    if not ready.done():
        compiling()
    await ready
