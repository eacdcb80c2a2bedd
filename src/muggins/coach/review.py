"""Grades each real choice in a match, from what its player could see at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from muggins.bots.search import slip_in
from muggins.bots.strong import Master, distinct_moves
from muggins.rules.deal import Deal
from muggins.rules.match import Match
from muggins.rules.moves import DRAW, Move
from muggins.rules.view import View, view_of

# The loss at which each grade starts, in a good player's typical slips.
ERRORS = {"blunder": 17.5, "mistake": 7.5, "inaccuracy": 2.5}
BEYOND_DOUBT = 2  # standard errors, within which a loss may be only noise


class Choice(NamedTuple):
    deal: int
    view: View
    move: Move


class Verdict(NamedTuple):
    choice: Choice
    best: Move
    loss: float  # in points
    grade: str

    @property
    def is_error(self) -> bool:
        return self.grade in ERRORS


def moves_seen(whole: Deal) -> Iterator[Choice]:
    """Each move of the seats whose hands the record lists, with what its player could see."""
    deal = Deal.begin(whole.opening)
    for seat, move, *_ in whole.history:
        if deal.turn is None:
            deal = Deal.begin(whole.opening.led_by(seat))
        if deal.legal_moves:
            yield Choice(
                whole.opening.number, view_of(deal, seat), DRAW if move.kind == "draw" else move
            )
        deal = deal.play(move, seat)


def is_real(choice: Choice) -> bool:
    return len(distinct_moves(choice.view)) > 1


def choices(match: Match) -> Iterator[Choice]:
    return (choice for deal in match.deals for choice in moves_seen(deal) if is_real(choice))


def judge(choice: Choice, master: Master) -> Verdict:
    appraisals = master.appraise(choice.view)
    made = appraisals[choice.move]
    loss = abs(made.score)
    best = max(appraisals, key=lambda move: appraisals[move].score) if loss else choice.move
    return Verdict(choice, best, loss, grade(loss, made.score_error, choice.view))


def grade(loss: float, error: float, view: View) -> str:
    if loss == 0:
        return "best"
    slips = loss / slip_in(view.rules) if loss > BEYOND_DOUBT * error else 0
    return next((name for name, least in ERRORS.items() if slips >= least), "good")
