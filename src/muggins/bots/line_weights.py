"""The habits of `club` in the line games, and how much each one counts."""

from typing import NamedTuple

from muggins.rules.options import Rules
from muggins.rules.view import View

POINT = 16  # a weight's unit


class Habits(NamedTuple):
    """A number for each habit. The comments say what is measured, just after a move."""

    win: int = 0  # whether it wins the match
    score: int = 0  # its points
    reply: int = 0  # minus the points that the next seat can expect
    danger: int = 0  # minus the chance that the reply wins the match
    double: int = 0  # whether it sheds a double
    pips: int = 0  # the pips that it sheds
    variety: int = 0  # the different numbers kept in hand
    length: int = 0  # the tiles in hand that fit
    follow: int = 0  # whether there is any such tile
    alike: int = 0  # whether there is, with one number at every end
    control: int = 0  # the open numbers that only this hand can play on
    squeeze: int = 0  # minus the unseen tiles that fit
    stuck: int = 0  # the chance that the next seat has no play
    draws: int = 0  # roughly how many tiles it can expect to draw
    steer: int = 0  # the open numbers that opponents are known to lack
    partner: int = 0  # minus those that the partner is known to lack
    block: int = 0  # the lead in pips, if the move blocks the deal


# (table, scoring, whether tiles can still be drawn), for each column below.
SITUATIONS = (
    ("two", "plain", False),
    ("two", "plain", True),
    ("two", "fives", False),
    ("two", "fives", True),
    ("several", "plain", False),
    ("several", "plain", True),
    ("several", "fives", False),
    ("several", "fives", True),
    ("teams", "plain", False),
    ("teams", "fives", False),
)

# Fitted to the points gained by one move over another in deals played out, against club and
# greedy in equal parts. No weight may be negative: the coach gives each habit as a merit.
# fmt: off
FITTED = {
    #            two players         three or four       teams
    "reply":   (  0,   0,  15,  16,   0,   0,   8,   8,   0,  14),
    "double":  (  5,  19,  44,  51,  18,  52,  42,  52,  21,  59),
    "pips":    (  5,   2,   2,   3,   5,   2,   1,   1,   4,   2),
    "variety": (  4,   2,   2,   2,   2,  13,   2,   2,  12,   2),
    "length":  (  7,  10,  23,  19,  15,  15,  16,  12,  10,  16),
    "follow":  (  6,   9,  27,  29,   0,  17,  44,  61,   0,  16),
    "alike":   (  4,   4,   4,   4,  28,  11,   4,  18,  10,   4),
    "control": (  3,  75,   0, 105,  78,  59,  24,  58,  39,  34),
    "squeeze": ( 11,  15,  13,  12,   5,   9,  13,  15,   3,   6),
    "stuck":   ( 16,   9,   0,  27,  66,   0,  65,   0,  96,  60),
    "draws":   (  0,  28,   0,   2,   0,  25,   0,  29,   0,   0),
    "steer":   ( 57,  40,  52,  37,  24,   4,   4,   4,   4,   4),
    "partner": (  0,   0,   0,   0,   0,   0,   0,   0,  30,  87),
    "block":   (  6,  62,   5,  43,  31,  63,  18,  68,  32,   4),
}
# fmt: on

# These are set by judgement, since the fit was to separate deals, which have no target.
WIN = 1000 * POINT
DANGER = 40 * POINT

WEIGHTS = {
    situation: Habits(
        win=WIN, score=POINT, danger=DANGER, **{habit: row[column] for habit, row in FITTED.items()}
    )
    for column, situation in enumerate(SITUATIONS)
}


def drawable(view: View) -> int:
    """How many more tiles the boneyard can give."""
    return 0 if view.rules.draw == "none" else max(view.boneyard_size - view.rules.reserve, 0)


def weights_for(view: View) -> Habits:
    return weights_in(view.rules, drawable(view) > 0)


def weights_in(rules: Rules, can_draw: bool) -> Habits:
    if rules.teams:
        return WEIGHTS["teams", rules.scoring, False]
    return WEIGHTS["two" if rules.players == 2 else "several", rules.scoring, can_draw]
