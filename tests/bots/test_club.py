"""The habits of the club player, and the facts that they rest on."""

from itertools import combinations
from statistics import fmean

import pytest

import muggins
from muggins import lab
from muggins.bots import line_habits, line_weights
from muggins.bots.line_outlook import outlooks
from muggins.bots.reading import possible_tiles
from muggins.rules.tiles import SUIT, mask_of, tiles_in
from tests.bots.positions import EXAMPLES, sampled, view_after

CLUB = muggins.bot("club", 1)


@pytest.mark.parametrize("habit", line_weights.Habits._fields)
def test_each_habit_decides_its_example(habit, monkeypatch):
    example = EXAMPLES[habit]
    assert str(CLUB.choose(example.view)) == example.best
    if habit == "win":
        without = view_after("game: fives, hand: 4", example.hand, example.moves)
    else:
        without, weights = example.view, line_weights.weights_for(example.view)
        monkeypatch.setattr(line_habits, "weights_for", lambda _: weights._replace(**{habit: 0}))
    assert str(CLUB.choose(without)) != example.best


def test_no_habit_counts_against_a_move():
    assert min(min(weights) for weights in line_weights.WEIGHTS.values()) >= 0


def test_analyse_values_every_legal_move_and_choose_takes_a_best_one():
    for match in sampled(4, deals=40, each=5):
        values = CLUB.analyse(match.view())
        assert tuple(values) == match.legal_moves
        assert values[CLUB.choose(match.view())] == max(values.values())


def test_never_misses_a_move_that_wins_the_match():
    chances = 0
    for match in sampled(5, deals=150, each=30, trains=False):
        winning = [move for move in match.legal_moves if move.tile and match.play(move).winners]
        if winning:
            chances += 1
            assert CLUB.choose(match.view()) in winning
    assert chances > 20


def test_never_rules_out_a_tile_that_is_held():
    for match in sampled(6, deals=120, each=10):
        for seat, possible in possible_tiles(match.view()).items():
            assert not mask_of(match.deal.hands[seat - 1].tiles) & ~possible


@pytest.mark.parametrize(
    ("draws", "may_hold_a_six"), [("2: draw", False), ("2: draw, 2: draw", True)]
)
def test_a_number_stays_ruled_out_until_a_drawn_tile_is_kept(draws, may_hold_a_six):
    moves = f"1: 6-6, 2: draw, 2: 6-1 left, 1: 6-2 right, {draws}, 2: 2-0 right"
    view = view_after("game: draw, hand: 4", "1: 6-6 6-2 5-4 3-0", moves)
    assert bool(possible_tiles(view)[2] & SUIT[6]) == may_hold_a_six


def best_score(line, tile):
    counts = [line.lay(1, tile, move.end).count for move in line.moves(1, (tile,))]
    return max((count for count in counts if count % 5 == 0), default=0)


def test_scoring_replies_agree_with_laying_every_unseen_tile():
    views = [match.view() for match in sampled(7, deals=80, each=5, trains=False)]
    for view in (view for view in views if view.rules.scoring == "fives"):
        for outlook in outlooks(view, view.layout):
            replies = sorted(outlook.scoring_replies().items())
            found = {tile: points for points, tiles in replies for tile in tiles_in(tiles)}
            for tile in view.unseen:
                assert found.get(tile, 0) == best_score(outlook.line, tile)


def test_the_expected_reply_is_the_mean_over_every_hand():
    view = view_after("game: fives, hand: 4", "1: 6-6 6-4 3-2 1-1", "1: 6-6, 2: 6-3 left")
    for outlook in outlooks(view, view.layout):
        scores = [best_score(outlook.line, tile) for tile in view.unseen]
        exact = fmean(map(max, combinations(scores, 3)))
        assert -line_habits.measure(outlook).reply / line_habits.ONE == pytest.approx(
            exact, abs=0.15
        )


@pytest.mark.parametrize("game", ["fives", "draw", "partners"])
def test_beats_greedy(game):
    assert lab.arena("club", "greedy", game=game, deals=2000, seed=1).margin.value > 5
