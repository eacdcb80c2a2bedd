"""Splits a deal's result into play and luck, and follows a seat's expectation through it."""

from collections.abc import Iterable, Sequence

from muggins.bots.strong import Master
from muggins.coach.review import Choice, Verdict
from muggins.rules.options import Rules


def lead(rules: Rules, points: Sequence[int], seat: int) -> float:
    """How far the seat's side is ahead of the others' mean. In Mexican Train, low is ahead."""
    own = points[rules.side_of(seat) - 1]
    ahead = own - (sum(points) - own) / (len(points) - 1)
    return -ahead if rules.has_trains else ahead


def from_play(verdicts: Iterable[Verdict], seat: int) -> float:
    """What the other sides' losses gave the seat's side, less its own. The rest is luck."""
    play = 0.0
    for (_, view, _), _, loss, _ in verdicts:
        rules = view.rules
        is_own = rules.side_of(view.seat) == rules.side_of(seat)
        play += -loss if is_own else loss / (len(rules.sides) - 1)
    return play


def expectation(turn: Choice, master: Master) -> float:
    """The lead with which the mover can expect to end the deal, just after this move."""
    view = turn.view
    scored = [0] * len(view.totals)
    for played in view.history:
        scored[view.rules.side_of(played.seat) - 1] += played.points
    return lead(view.rules, scored, view.seat) + master.appraise(view)[turn.move].value
