"""What a run of games gives back, and the seeds that it uses. This needs no compiling.

A game is a whole match: so one deal with `target: 0`, and one round with `rounds: 1`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.rules.shuffle import WORD

ENDINGS = ("out", "blocked", "target")
OUT, BLOCKED, TARGET = range(len(ENDINGS))
DEAL_STRIDE = 1 << 40  # between the seeds of a match's deals: further than any run of games goes


class Outcomes(NamedTuple):
    """A column for each game."""

    ending: NDArray[np.int32]  # of its last deal
    winner: NDArray[np.int32]  # the side that won its last deal, or 0
    leader: NDArray[np.int32]  # the seat that led its first deal
    tiles: NDArray[np.int32]  # laid by the players
    draws: NDArray[np.int32]
    points: NDArray[np.int32]  # a row for each side: its total at the end

    @staticmethod
    def blank(games: int, sides: int) -> "Outcomes":
        ending, winner, leader, tiles, draws = np.empty((5, games), np.int32)
        return Outcomes(ending, winner, leader, tiles, draws, np.empty((sides, games), np.int32))


def deal_seed(game_seed: int, number: int) -> int:
    """The seed of a game's deal, counted from 1."""
    return (game_seed + (number - 1) * DEAL_STRIDE) & WORD


def bot_seed(game_seed: int) -> int:
    """The seed of every built-in player in a game."""
    return ~game_seed & WORD
