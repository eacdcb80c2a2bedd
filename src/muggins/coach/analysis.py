"""Every legal move, ranked by `master`, with what it scores and what may be scored in reply."""

from typing import NamedTuple

import numpy as np

from muggins.bots.simple import points_of, wins
from muggins.bots.stakes import is_near_the_end
from muggins.bots.strong import Master
from muggins.coach.review import grade
from muggins.coach.tracker import sampled_hands
from muggins.engine.position import place_of
from muggins.engine.table import MOST_TILES
from muggins.rules.line import Line
from muggins.rules.moves import Move
from muggins.rules.scoring import points_for
from muggins.rules.view import View


class Option(NamedTuple):
    move: Move
    value: float  # the points that the side can expect to gain on the others from here
    error: float  # the standard error of that
    loss: float
    grade: str
    points: int  # scored at once
    reply_chance: float  # that the next seat holds a tile that scores
    reply_points: float  # the mean of its best score, when it does


def ranked(view: View, master: Master) -> list[Option]:
    """The best move first."""
    appraisals = master.appraise(view)
    hands, chances = sampled_hands(view)
    next_hand = hands[view.rules.after(view.seat)]
    options, best_value = [], max(appraisals.values(), key=lambda each: each.score).value
    for move in sorted(appraisals, key=lambda move: -appraisals[move].score):
        best_reply = (next_hand * _reply_scores(view, move)).max(axis=1)
        chance, mean = float(chances @ (best_reply > 0)), float(chances @ best_reply)
        value, error, score, score_error = appraisals[move]
        if not is_near_the_end(view):  # the score is then the better measure of the same gap
            value = best_value + score
        verdict = abs(score), grade(abs(score), score_error, view)
        reply = chance, chance and mean / chance
        options.append(Option(move, value, error, *verdict, points_of(view, move), *reply))
    return options


def _reply_scores(view: View, move: Move) -> np.typing.NDArray[np.uint8]:
    """The most that each tile of the set could score after this move."""
    scores = np.zeros(MOST_TILES, np.uint8)
    rules, line = view.rules, view.layout
    if not (move.tile and isinstance(line, Line) and rules.scoring == "fives"):
        return scores
    if len(view.hand) == 1 or wins(view, move):
        return scores  # the deal is over
    line, seat = line.lay(view.seat, move.tile, move.end), rules.after(view.seat)
    for _, tile, end in line.moves(seat, view.unseen):
        if tile:
            points = points_for(line.lay(seat, tile, end).count)
            scores[place_of(tile)] = max(scores[place_of(tile)], points)
    return scores
