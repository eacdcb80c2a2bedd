"""What a playout's totals are worth to the mover: a lead in points, and a chance of the match."""

import numpy as np
from numpy.typing import NDArray

from muggins.engine.position import round_of
from muggins.rules.view import View

Figures = NDArray[np.float64]

# Roughly how far two sides' totals drift apart by chance: as a variance for each point that is
# still to be scored in a line game, and as a standard deviation for a round of Mexican Train.
VARIANCE_A_POINT = 30
SPREAD_A_ROUND = 25
SURE = 0.1  # a spread so small that the leader has won
NEAR = {
    "fives": 65,
    "plain": 45,
}  # points from the target at which this deal may well end the match
LAST_ROUNDS = 2
LOGISTIC = 1.7  # makes the logistic curve nearly the normal one
MATCH = 120  # the points that a whole match is worth, when a move is chosen for it
FOR_PRIDE = 0.05  # points still count a little, so that play stays sensible in a decided match


def leads(view: View, totals: Figures) -> Figures:
    """What the mover's side gains on the mean of the others. Sides are the last axis."""
    gains = totals - np.array(view.totals)
    own = gains[..., view.rules.side_of(view.seat) - 1]
    lead: Figures = own - (gains.sum(axis=-1) - own) / (len(view.totals) - 1)
    return -lead if view.rules.has_trains else lead


def is_near_the_end(view: View) -> bool:
    rules = view.rules
    if rules.has_trains:
        return rules.rounds > 1 and rules.rounds - round_of(view) < LAST_ROUNDS
    return (
        bool(rules.target)
        and rules.target - max(view.totals) <= NEAR[rules.scoring] * rules.set / 6
    )


def match_chances(view: View, totals: Figures) -> Figures:
    """The mover's chance of the match, if this deal ends with these totals."""
    rules = view.rules
    if rules.has_trains:
        standing = -totals / max(SURE, SPREAD_A_ROUND * (rules.rounds - round_of(view)) ** 0.5)
    else:
        needs = rules.target - totals
        spread = np.sqrt(VARIANCE_A_POINT * np.maximum(needs, 1).mean(axis=-1, keepdims=True))
        standing = totals / np.where(needs.min(axis=-1, keepdims=True) <= 0, SURE, spread)
    odds = np.exp(LOGISTIC * (standing - standing.max(axis=-1, keepdims=True)))
    chances: Figures = odds[..., rules.side_of(view.seat) - 1] / odds.sum(axis=-1)
    return chances


def worth(view: View, totals: Figures) -> Figures:
    """What the search makes as large as it can, on about the scale of points."""
    if is_near_the_end(view):
        return MATCH * match_chances(view, totals) + FOR_PRIDE * leads(view, totals)
    return leads(view, totals)
