"""Dominoes: exact rules, records and computer players."""

from muggins.bots import bot
from muggins.record import dumps, loads
from muggins.rules.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MalformedMoveError,
    MugginsError,
    RecordError,
    RulesError,
)
from muggins.rules.match import Match, new
from muggins.rules.moves import Move
from muggins.rules.options import Rules
from muggins.rules.tiles import Tile
from muggins.rules.view import View

__all__ = [
    "AmbiguousMoveError",
    "IllegalMoveError",
    "MalformedMoveError",
    "Match",
    "Move",
    "MugginsError",
    "RecordError",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "bot",
    "dumps",
    "loads",
    "new",
]
