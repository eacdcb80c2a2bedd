"""How a run is refused, or ends early."""

from importlib.util import find_spec
from typing import Any, SupportsIndex

from muggins.rules.errors import MugginsError
from muggins.rules.words import quoted


class BotError(MugginsError):
    """A bot raised or played illegally. `record` is its game, up to the move that it failed."""

    def __init__(self, message: str, record: str = "") -> None:
        super().__init__(message)
        self.record = record


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `so_far` is the result of the deals that were finished, if any were."""

    def __init__(self, so_far: Any = None) -> None:
        super().__init__()
        self.so_far = so_far


def whole(name: str, given: object, least: int, most: int) -> int:
    """A count, which must be within its bounds."""
    if not isinstance(given, SupportsIndex):
        raise MugginsError(f"{name} must be an int, not the {type(given).__name__} {quoted(given)}")
    if not least <= int(given) <= most:
        raise MugginsError(f"{name} must be {least} to {most:,}, not {quoted(given)}")
    return int(given)


def check_extra(extra: str, library: str, purpose: str) -> None:
    if find_spec(library) is None:
        raise MugginsError(f"{purpose} needs {library}: pip install 'muggins[{extra}]'")
