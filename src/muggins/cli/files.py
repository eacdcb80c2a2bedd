"""Records named on the command line."""

import sys
from contextlib import nullcontext
from pathlib import Path

from muggins.record import MOST_BYTES, loads
from muggins.rules.errors import MugginsError
from muggins.rules.match import Match

JOINERS = "\u200c\u200d"  # not printable alone, but part of emoji and of Persian words


def printable(text: str) -> str:
    """Somebody's text, with nothing in it that a terminal would obey."""
    spaced = " ".join(text.split())
    return "".join(c if c.isprintable() or c in JOINERS else "\ufffd" for c in spaced)


def file_in_words(name: str) -> str:
    return "standard input" if name == "-" else printable(name)


def read_match(name: str) -> Match:
    """The match in a file, or on standard input if the name is `-`."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return loads(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise MugginsError(f"{file_in_words(name)}: {error.strerror}") from error
    except MugginsError as error:
        raise MugginsError(f"{file_in_words(name)}: {error}") from error
