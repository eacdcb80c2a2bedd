"""A lesson's position after the learner's moves, in the form that the page draws."""

from collections.abc import Sequence
from typing import Any

from muggins.coach.line_merits import plural
from muggins.rules.errors import IllegalMoveError
from muggins.rules.match import Match
from muggins.rules.moves import PASS
from muggins.rules.view import View
from muggins.rules.words import listed
from muggins.server import story
from muggins.server.board import board, held
from muggins.server.learn.lesson import NORTH, YOU, Attempt, Lesson
from muggins.server.reckoning import reckoning


def tried(lesson: Lesson, moves: Sequence[str], aspect: float) -> dict[str, Any]:
    """Any draws come first, and the first tile laid is the answer."""
    match, verdict = lesson.position, None
    for move in moves:
        if verdict:
            raise IllegalMoveError("this position has had its answer: start it again")
        before, match = match.view(YOU), match.play(move, YOU)
        if (made := match.deal.history[-1].move).kind == "lay":
            remark = lesson.remark(Attempt(before, made))
            verdict = {"right": made in lesson.answers(before), "remark": remark}
            match = _passed_out(match)
    view, cast, deal = match.view(YOU), story.Cast(match, YOU), match.deal
    return {
        "game": match.rules.title,
        "board": board(view, cast, aspect),
        "hand": [held(view, tile, cast) for tile in view.hand],
        "stuck": next((move.kind for move in view.legal_moves if move.kind != "lay"), None),
        "north": {
            "name": cast.seat(NORTH),
            "size": view.hand_sizes[NORTH - 1],
            "tiles": [str(tile) for tile in deal.hands[NORTH - 1].tiles] if deal.over else [],
        },
        "news": "" if verdict else _news(view, cast),
        "verdict": verdict,
        "result": reckoning(deal, cast) if deal.over else None,
    }


def _passed_out(match: Match) -> Match:
    """The end of the deal, if nothing but passes is left in it."""
    later = match
    while later.legal_moves == (PASS,):
        later = later.play(PASS)
    return later if later.deal.over else match


def _news(view: View, cast: story.Cast) -> str:
    """North's passes, which the table does not show, or else the last turn."""
    passes = [played for played in view.history if played.seat == NORTH and played.move == PASS]
    if lacked := sorted({number for played in passes for number in played.lacked}, reverse=True):
        return f"{cast.seat(NORTH)} has passed on {listed(map(plural, lacked), 'and')}."
    return story.latest(view, cast)
