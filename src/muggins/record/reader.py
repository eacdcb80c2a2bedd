"""Reads a record into a match."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from muggins.record.deal_reader import DealReader
from muggins.record.header import read_header
from muggins.record.lines import HEADER_KEYS, Entry, blaming, entries
from muggins.rules.deal import Deal
from muggins.rules.errors import RecordError
from muggins.rules.match import Match, opening_after
from muggins.rules.words import quoted

MOST_BYTES = 16_000_000
NOT_OF_A_DEAL = "is not a seat's number, 'hand N', 'boneyard', 'leader', 'commit' or 'salt'"


def loads(record: str | bytes) -> Match:
    """The match in a `.dom` record. Raises `RecordError`, which names the line at fault."""
    lines = entries(_text_of(record))
    first_of_deal: list[Entry] = []

    def header() -> Iterator[Entry]:
        for entry in lines:
            if entry.is_of_a_deal:
                first_of_deal.append(entry)
                return
            yield entry

    match = read_header(header())
    return replace(match, deals=tuple(_deals(match, chain(first_of_deal, lines))))


def _text_of(record: str | bytes) -> str:
    if not isinstance(record, str | bytes | bytearray):
        raise RecordError(f"give a record's text or bytes, not a {type(record).__name__}")
    data = record.encode(errors="surrogatepass") if isinstance(record, str) else record
    if len(data) > MOST_BYTES:
        raise RecordError(f"a record may be {MOST_BYTES // 1_000_000} MB at most")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RecordError("this is not UTF-8 text: save the file as UTF-8", line) from error


def _deals(match: Match, lines: Iterable[Entry]) -> Iterator[Deal]:
    reader = None
    for entry in lines:
        if not entry.is_of_a_deal:
            is_key = entry.key in HEADER_KEYS or entry.key.startswith("x-")
            cause = "belongs in the header, above the first deal" if is_key else NOT_OF_A_DEAL
            raise RecordError(f"{quoted(entry.label)} {cause}", entry.line)
        if reader is None:
            reader = DealReader(match.next_opening())
        elif entry.key == "deal":
            yield (last := reader.deal())
            with blaming(entry.line):
                reader = DealReader(opening_after(last))
        if entry.key != "deal":
            reader.read(entry)
    if reader:
        yield reader.deal()
