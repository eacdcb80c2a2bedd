"""How the engine is compiled, and where the machine code is kept."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

import numba
from numba.core import event
from platformdirs import user_cache_path

from muggins.engine import being_compiled

P = ParamSpec("P")
R = TypeVar("R")

# Arrays are made by Python and only lent to compiled code, which so needs no reference counts.
OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
SLOPPY_SUMS = {"contract", "reassoc", "nsz"}  # lets sums of floats run in vector registers


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """For a function that only other compiled code calls."""
    jit = numba.njit(no_cpython_wrapper=True, fastmath=SLOPPY_SUMS, **OPTIONS)
    return cast(Callable[P, R], jit(function))


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """The same, for one so hot that the call itself would show."""
    jit = numba.njit(no_cpython_wrapper=True, forceinline=True, fastmath=SLOPPY_SUMS, **OPTIONS)
    return cast(Callable[P, R], jit(function))


@cache
def _cache_folder() -> Path | None:
    """Named for all of the engine, since Numba notices changes only to an entry's own file."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    root = os.environ.get("MUGGINS_CACHE") or user_cache_path("muggins", appauthor=False)
    folder = Path(root, f"engine-{digest[:16]}")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


@cache
def _say_so() -> None:
    kept = "once" if _cache_folder() else "each time, until MUGGINS_CACHE names a writable folder"
    logging.getLogger("muggins").warning("Compiling the engine, which happens %s…", kept)


class _Announcer(event.Listener):
    """Tells of the engine's own compiling, and not of a user's."""

    def __init__(self) -> None:
        self.entries: set[object] = set()

    def on_start(self, started: event.Event) -> None:
        if started.data["dispatcher"] in self.entries:
            being_compiled.set()
            _say_so()

    def on_end(self, ended: event.Event) -> None:
        if ended.data["dispatcher"] in self.entries:
            being_compiled.clear()


_announcer = _Announcer()
event.register("numba:compile", _announcer)


def entry(function: Callable[P, R]) -> Callable[P, R]:
    """For a function that Python calls. It is compiled at its first call, and kept on disk."""
    folder, users_folder = _cache_folder(), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)
    try:
        dispatcher = numba.njit(cache=folder is not None, **OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = users_folder
    _announcer.entries.add(dispatcher)
    return cast(Callable[P, R], dispatcher)
