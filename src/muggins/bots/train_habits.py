"""What `club` notices about a move in Mexican Train, and how much each thing counts.

All of it is whole numbers, so that a compiled copy can make exactly the same choices.
"""

from typing import NamedTuple

from muggins.bots.player import SCALE
from muggins.bots.train_outlook import Outlook, outlooks
from muggins.rules.scoring import cost
from muggins.rules.tiles import SUIT
from muggins.rules.trains import MEXICAN, Trains
from muggins.rules.view import View

POINT = 64  # a weight's unit
ONE = SCALE // POINT  # a habit's unit: one point, one tile, or a certainty


class Habits(NamedTuple):
    """A number for each habit. The comments say what is measured, just after a move.

    What is *urgent* is divided by the number of tiles in the smallest other hand.
    """

    finish: int = 0  # whether it is a double that the last tile in hand covers
    pips: int = 0  # the points that it sheds
    hurry: int = 0  # the same, urgent
    spare: int = 0  # minus the tiles that have no place in the chain
    burden: int = 0  # minus their points
    risk: int = 0  # the same, urgent
    tidy: int = 0  # whether there are none
    marker: int = 0  # whether it takes the mover's marker off
    double: int = 0  # whether it sheds a double
    bare: int = 0  # minus whether that double needs a cover that is not in hand
    breaks: int = 0  # minus whether each cover in hand would spoil the chain
    cover: int = 0  # the points of its heaviest cover, urgent
    follow: int = 0  # whether any of the chain is left
    outlet: int = 0  # whether a spare tile fits a public train
    stuck: int = 0  # minus whether it changes the number on another seat's train
    squeeze: int = 0  # minus the unseen tiles that fit public trains, urgent


# Tuned by the margin in simulated rounds, but for `finish` and `pips`, which are set by judgement.
# No weight may be negative: the coach gives each habit as a merit.
WEIGHTS = Habits(
    finish=100 * POINT,
    pips=2,
    hurry=42,
    spare=374,
    burden=6,
    risk=17,
    tidy=145,
    marker=691,
    double=167,
    bare=40,
    breaks=503,
    cover=51,
    follow=97,
    outlet=76,
    stuck=84,
    squeeze=121,
)
OPENING_TILE, OPENING_PIP = 5 * SCALE, SCALE // 4  # for all that a first turn can still lay


def values(view: View, trains: Trains) -> list[int]:
    """A value for each legal move, in order. A draw, a pass and a stop are worth nothing."""
    ahead = outlooks(view, trains)
    value = opening_value if trains.first_turns else _value
    return [value(ahead[move]) if move.tile else 0 for move in view.legal_moves]


def opening_value(outlook: Outlook) -> int:
    """A first turn lays the whole chain: keeping its last tile back gains nothing."""
    costs = (cost(outlook.tile, outlook.view.rules), *outlook.costs(outlook.chain))
    return OPENING_TILE * len(costs) + OPENING_PIP * sum(costs)


def _value(outlook: Outlook) -> int:
    return sum(worth(outlook))


def worth(outlook: Outlook) -> Habits:
    """What each habit adds to the move's value."""
    pairs = zip(measure(outlook), WEIGHTS, strict=True)
    return Habits(*(amount * weight for amount, weight in pairs))


def measure(outlook: Outlook) -> Habits:
    """How far the move follows each habit. More is better in all of them."""
    view, tile, hand, chain = outlook.view, outlook.tile, outlook.hand, outlook.chain
    spare, covers, on_own_train = outlook.spare, outlook.covers, outlook.on_own_train
    urgent = ONE // view.hand_sizes[outlook.nearest_out - 1]
    shed, burden = cost(tile, view.rules), sum(outlook.costs(spare))
    is_marked = isinstance(view.layout, Trains) and view.seat in view.layout.markers
    return Habits(
        finish=ONE * bool(covers and hand.bit_count() == 1),
        pips=ONE * shed,
        hurry=urgent * shed,
        spare=-ONE * spare.bit_count(),
        burden=-ONE * burden,
        risk=-urgent * burden,
        tidy=ONE * (not spare),
        marker=ONE * (on_own_train and is_marked),
        double=ONE * tile.is_double,
        bare=-ONE * bool(tile.is_double and not covers and outlook.unseen & SUIT[tile.high]),
        breaks=-ONE * bool(covers and not on_own_train and not covers & spare),
        cover=urgent * max(outlook.costs(covers), default=0),
        follow=ONE * bool(chain),
        outlet=ONE * bool(spare & outlook.public),
        stuck=-ONE * (not on_own_train and outlook.train != MEXICAN and not tile.is_double),
        squeeze=-urgent * (outlook.unseen & outlook.public).bit_count(),
    )
