"""Records named on the command line."""

import sys
from contextlib import nullcontext
from pathlib import Path

from muggins.record import MOST_BYTES, loads
from muggins.rules.errors import MugginsError
from muggins.rules.match import Match


def read_match(name: str) -> Match:
    """The match in a file, or on standard input if the name is `-`."""
    shown = "standard input" if name == "-" else name
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return loads(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise MugginsError(f"{shown}: {error.strerror}") from error
    except MugginsError as error:
        raise MugginsError(f"{shown}: {error}") from error
