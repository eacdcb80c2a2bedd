"""Splits a record into numbered `key: value` lines."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from muggins.rules.errors import MugginsError, RecordError
from muggins.rules.options import LINE_OPTIONS, TRAIN_OPTIONS
from muggins.rules.words import quoted

HEADER_KEYS = {"format", "game", "name", "score", "round", *LINE_OPTIONS, *TRAIN_OPTIONS}
DEAL_KEYS = {"boneyard", "leader", "commit", "salt"}
FIRST_WORD = re.compile("[a-z'’-]*")
NUMBERED_KEY = re.compile(r"(?:(hand|name|score) ?)?([0-9]{1,9})")
DEAL_STANDS_ALONE = "'deal' stands alone on its line"
MOVE = ""  # the key of a line that starts with its seat alone


class Entry(NamedTuple):
    """`hand 2: 6-3 5-4` has the key `hand` and the seat 2."""

    line: int
    key: str
    seat: int | None = None
    value: str = ""

    @property
    def label(self) -> str:
        return self.key if self.seat is None else f"{self.key} {self.seat}"

    @property
    def is_move(self) -> bool:
        return self.key == MOVE and self.seat is not None

    @property
    def is_of_a_deal(self) -> bool:
        is_hand = self.key == "hand" and self.seat is not None
        return is_hand or self.is_move or self.key in DEAL_KEYS or self.key == "deal"


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Puts a line's number on whatever the rules object to."""
    try:
        yield
    except RecordError:
        raise
    except MugginsError as error:
        raise RecordError(str(error), line) from error


def entries(text: str) -> Iterator[Entry]:
    may_be_title = True
    for number, raw in enumerate(io.StringIO(text, newline=None), 1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        if line.partition("#")[0].strip().lower() == "deal":
            yield Entry(number, "deal")
        elif ":" in line:
            yield _entry(number, line)
        elif not may_be_title or _starts_with_key(line):
            raise RecordError(_why_unreadable(line), number)
        may_be_title = False


def _first_word(line: str) -> str:
    found = FIRST_WORD.match(line.lower())
    return found[0] if found else ""


def _why_unreadable(line: str) -> str:
    if _first_word(line) == "deal":
        return DEAL_STANDS_ALONE
    return f"{quoted(line)} needs a colon, as in 'game: fives' or '1: 6-3 left'"


def _starts_with_key(line: str) -> bool:
    word = _first_word(line)
    return word in HEADER_KEYS or word in DEAL_KEYS or word.startswith("x-")


def _entry(number: int, line: str) -> Entry:
    key, _, value = line.partition(":")
    key, seat = " ".join(key.lower().split()), None
    if numbered := NUMBERED_KEY.fullmatch(key):
        key, seat = numbered[1] or MOVE, int(numbered[2])
    if key == "deal":
        raise RecordError(DEAL_STANDS_ALONE, number)
    is_free_text = key == "name" or key.startswith("x-")
    return Entry(number, key, seat, (value if is_free_text else value.partition("#")[0]).strip())
