"""Small pieces of English for messages."""

from collections.abc import Iterable

LONGEST_QUOTE = 40


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """`a, b or c`."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def article(number: int) -> str:
    """`a` for a 6, `an` for an 8."""
    return "an" if number in (8, 11) else "a"


def quoted(value: object) -> str:
    """Somebody's input, short and free of control characters."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")
