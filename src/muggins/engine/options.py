"""Rules and players as the plain numbers that compiled code takes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.rules.options import Rules
from muggins.rules.tiles import full_set

LEVELS = ("random", "greedy", "club", "expert")
RANDOM, GREEDY, CLUB, EXPERT = range(len(LEVELS))
DRAWS = ("none", "one", "until-fit")
NO_DRAW, DRAW_ONE, UNTIL_FIT = range(len(DRAWS))
SPINNERS = ("none", "bare-halves", "tips")
NO_SPINNER, BARE_HALVES, TIPS = range(len(SPINNERS))
MOST_SEATS = 8
Levels = NDArray[np.int64]  # for each seat


class Options(NamedTuple):
    """Whole numbers only: 1 for yes and 0 for no."""

    top: int  # the set's highest number
    tiles: int  # in the set
    players: int
    sides: int
    hand: int
    draw: int
    reserve: int
    spinner: int
    fives: int
    difference: int
    by_lot: int
    winner_leads: int
    target: int
    chains: int
    double_blank: int
    rounds: int

    @staticmethod
    def of(rules: Rules) -> "Options":
        return Options(
            top=rules.set,
            tiles=len(full_set(rules.set)),
            players=rules.players,
            sides=len(rules.sides),
            hand=rules.hand_size,
            draw=DRAWS.index(rules.draw),
            reserve=rules.reserve,
            spinner=SPINNERS.index(rules.spinner),
            fives=int(rules.scoring == "fives"),
            difference=int(rules.blocked == "difference"),
            by_lot=int(rules.opener != "highest-double"),
            winner_leads=int(rules.next_opener == "winner"),
            target=rules.target,
            chains=int(rules.first_turn == "chain"),
            double_blank=rules.double_blank,
            rounds=rules.rounds,
        )
