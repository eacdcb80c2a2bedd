"""Everything that Muggins raises on purpose."""


class MugginsError(Exception):
    """Bad input. The message names the cause in a player's words."""


class MalformedMoveError(MugginsError):
    """Text that is not a move or a tile."""


class IllegalMoveError(MugginsError):
    """A move that the rules do not allow here."""


class AmbiguousMoveError(MugginsError):
    """A typed move that could mean several different ones."""


class RulesError(MugginsError):
    """An unknown game, option or value, or options that do not go together."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


class RecordError(MugginsError):
    """A record that cannot be read. `line` counts from 1."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
