"""What `club` notices about a move in a line game.

All of it is whole numbers, so that a compiled copy can make exactly the same choices.
"""

from muggins.bots.line_outlook import Outlook, outlooks
from muggins.bots.line_weights import POINT, Habits, drawable, weights_for
from muggins.bots.player import SCALE
from muggins.rules.line import Line
from muggins.rules.tiles import SUIT, tiles_in
from muggins.rules.view import View

ONE = SCALE // POINT  # a habit's unit: one point, one tile, or a certainty
CLEAR_LEAD = 10  # pips; a block is no surer for a bigger lead than this


def values(view: View, line: Line) -> list[int]:
    """A value for each legal move, in order."""
    return [sum(worth(outlook)) for outlook in outlooks(view, line)] or [0]


def worth(outlook: Outlook) -> Habits:
    """What each habit adds to the move's value."""
    pairs = zip(measure(outlook), weights_for(outlook.view), strict=True)
    return Habits(*(amount * weight for amount, weight in pairs))


def measure(outlook: Outlook) -> Habits:
    """How far the move follows each habit. More is better in all of them."""
    view, hand, fitting = outlook.view, outlook.hand, outlook.fitting
    points = outlook.points
    if _wins(view, view.seat, points):
        return Habits(win=ONE, score=ONE * points)
    if not hand:
        return Habits(score=ONE * points)
    reply, danger = _expected_reply(outlook)
    mine, theirs = (hand & fitting).bit_count(), (outlook.unseen & fitting).bit_count()
    stuck = 0 if outlook.blocks else _chance_of_none(outlook, fitting)
    return Habits(
        score=ONE * points,
        reply=-reply,
        danger=-danger,
        double=ONE * outlook.tile.is_double,
        pips=ONE * outlook.tile.pips,
        variety=ONE * sum(bool(hand & suit) for suit in SUIT),
        length=ONE * mine,
        follow=ONE * (mine > 0),
        alike=ONE * (mine > 0 and len(outlook.numbers) == 1),
        control=ONE * len(outlook.controlled),
        squeeze=-ONE * theirs,
        stuck=stuck,
        draws=stuck * (drawable(view) + 1) // (theirs + 1) if drawable(view) else 0,
        steer=ONE * len(outlook.lacking(partner=False)),
        partner=-ONE * len(outlook.lacking(partner=True)),
        block=ONE * _lead_in_a_block(outlook) if outlook.blocks else 0,
    )


def _wins(view: View, seat: int, points: int) -> bool:
    """Whether these points take the seat's side to the target."""
    return 0 < view.rules.target <= view.totals[view.rules.side_of(seat) - 1] + points


def _chance_of_none(outlook: Outlook, tiles: int) -> int:
    """The chance that the next seat holds none of these, if all it may hold are equally likely."""
    possible = outlook.possible[outlook.next_seat]
    places, held = possible.bit_count(), outlook.view.hand_sizes[outlook.next_seat - 1]
    chance = ONE
    for taken in range((tiles & possible).bit_count()):
        chance = chance * (places - held - taken) // (places - taken)
    return chance


def _expected_reply(outlook: Outlook) -> tuple[int, int]:
    """The mean of the next seat's best score, and the chance that it wins the match."""
    expected = danger = as_good = reached = 0
    for points, tiles in sorted(outlook.scoring_replies().items(), reverse=True):
        as_good |= tiles
        chance = ONE - _chance_of_none(outlook, as_good)
        expected += points * (chance - reached)
        reached = chance
        if _wins(outlook.view, outlook.next_seat, points):
            danger = chance
    return expected, danger


def _lead_in_a_block(outlook: Outlook) -> int:
    """How many pips lighter than the lightest opponents the mover's side can expect to be."""
    view, rules = outlook.view, outlook.view.rules
    hidden = dict.fromkeys(rules.sides, 0)
    for seat in outlook.possible:
        hidden[rules.side_of(seat)] += view.hand_sizes[seat - 1]
    if rules.draw == "until-fit":
        hidden[rules.side_of(outlook.next_seat)] += drawable(view)
    pips, tiles = _pips(outlook.unseen), len(view.unseen)
    ours = _pips(outlook.hand) + pips * hidden.pop(rules.side_of(view.seat)) // tiles
    theirs = pips * min(hidden.values()) // tiles
    return max(-CLEAR_LEAD, min(theirs - ours, CLEAR_LEAD))


def _pips(tiles: int) -> int:
    return sum(tile.pips for tile in tiles_in(tiles))
