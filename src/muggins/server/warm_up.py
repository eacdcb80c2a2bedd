"""Gets the strong players ready while the table is already in play."""

import asyncio
import threading
from collections.abc import Callable
from functools import lru_cache

from muggins.bots.strong import STRONG
from muggins.engine import being_compiled
from muggins.rules.match import Match
from muggins.rules.options import Rules

LOOK_EVERY = 0.1  # seconds


@lru_cache(maxsize=64)
def _think_once(level: str, rules: Rules) -> None:
    STRONG[level](seed=0).analyse(Match(rules).next_deal(seed=0).view())


async def warm_up(level: str, rules: Rules, compiling: Callable[[], None]) -> None:
    """Calls `compiling` if it turns out that the engine has to be compiled first."""
    if level not in STRONG:
        return
    # A daemon, so that Ctrl-C does not wait for the compiler.
    thread = threading.Thread(target=_think_once, args=(level, rules), daemon=True)
    thread.start()
    while thread.is_alive() and not being_compiled.is_set():
        await asyncio.sleep(LOOK_EVERY)
    if thread.is_alive():
        compiling()
    while thread.is_alive():
        await asyncio.sleep(LOOK_EVERY)
