"""Reads a record's header into a match that has no deal yet."""

import difflib
from collections.abc import Iterable
from contextlib import suppress

from muggins.record.lines import HEADER_KEYS, Entry, blaming
from muggins.rules.errors import RecordError, RulesError
from muggins.rules.match import Match
from muggins.rules.options import LINE_OPTIONS, MOST_POINTS, TRAIN_OPTIONS, Option, Rules
from muggins.rules.view import check_seat
from muggins.rules.words import LONGEST_QUOTE, quoted

FORMAT = 1
OPTION_KEYS = {*LINE_OPTIONS, *TRAIN_OPTIONS}


def read_header(lines: Iterable[Entry]) -> Match:
    header: dict[str, Entry] = {}
    lines = iter(lines)
    for entry in lines:
        _check_format(entry)
        if cause := _fault_in_key(entry, header):
            _check_later_format(lines)
            raise RecordError(cause, entry.line)
        header[entry.label] = entry
    rules = _rules(header)
    return Match(
        rules,
        names=_names(header, rules),
        notes=tuple((key, entry.value) for key, entry in header.items() if key.startswith("x-")),
        head_start=_head_start(header, rules),
        first_deal=_first_round(header.get("round"), rules),
    )


def _number(entry: Entry, allowed: range) -> int:
    with blaming(entry.line):
        return int(Option(numbers=allowed).read(entry.label, entry.value))


def _check_later_format(lines: Iterable[Entry]) -> None:
    """A newer format may have keys that this one lacks, so it is the first thing to report."""
    entry = None
    with suppress(RecordError):
        entry = next((entry for entry in lines if entry.key == "format"), None)
    if entry and _is_newer(entry.value):
        _check_format(entry)


def _is_newer(version: str) -> bool:
    return version.isascii() and version.isdecimal() and float(version) > FORMAT


def _check_format(entry: Entry) -> None:
    if entry.key != "format" or entry.value.lstrip("0") == str(FORMAT):
        return
    if _is_newer(entry.value):
        cause = f"format {quoted(entry.value)} is newer than this Muggins, which reads {FORMAT}"
        raise RecordError(f"{cause}: upgrade to open it", entry.line)
    raise RecordError(f"format must be {FORMAT}, not {quoted(entry.value)}", entry.line)


def _fault_in_key(entry: Entry, earlier: dict[str, Entry]) -> str | None:
    if entry.label in earlier:
        return f"{quoted(entry.label)} was already given on line {earlier[entry.label].line}"
    if entry.key in ("name", "score") and entry.seat is None:
        return f"{entry.key} needs a number, as in '{entry.key} 1:'"
    if entry.key in HEADER_KEYS or entry.key.startswith("x-"):
        return None
    near = difflib.get_close_matches(entry.key[:LONGEST_QUOTE], HEADER_KEYS, 1)
    return f"{quoted(entry.key)} is not a key" + "".join(f": did you mean {key}?" for key in near)


def _rules(header: dict[str, Entry]) -> Rules:
    options = {e.key: e.value for e in header.values() if e.key in OPTION_KEYS}
    try:
        return Rules.of(header["game"].value if "game" in header else "fives", **options)
    except RulesError as error:
        line = max(header[name].line for name in error.options if name in header)
        raise RecordError(str(error), line) from error


def _names(header: dict[str, Entry], rules: Rules) -> tuple[tuple[int, str], ...]:
    names = []
    for entry in header.values():
        if entry.key == "name":
            with blaming(entry.line):
                check_seat(rules, entry.seat)
            if entry.seat and entry.value:
                names.append((entry.seat, entry.value))
    return tuple(sorted(names))


def _head_start(header: dict[str, Entry], rules: Rules) -> tuple[int, ...]:
    totals = dict.fromkeys(rules.sides, 0)
    for entry in header.values():
        if entry.key != "score":
            continue
        if entry.seat not in totals:
            cause = f"there is no side {entry.seat}: sides are 1 to {len(totals)}"
            raise RecordError(cause, entry.line)
        totals[entry.seat] = _number(entry, range(MOST_POINTS + 1))
        if 0 < rules.target <= totals[entry.seat]:
            cause = f"{entry.label} has already reached the target of {rules.target}"
            raise RecordError(cause, entry.line)
    return tuple(totals.values()) if any(totals.values()) else ()


def _first_round(entry: Entry | None, rules: Rules) -> int:
    if entry is None:
        return 1
    if not rules.has_trains:
        raise RecordError(f"round is a key of mexican-train, not of {rules.game}", entry.line)
    return _number(entry, range(1, rules.rounds + 1))
