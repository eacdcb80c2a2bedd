from dataclasses import replace

import numpy as np
import pytest

import muggins
from muggins.bots import stakes


def view_at(game, totals, header=""):
    match = muggins.loads(f"game: {game}\nplayers: {len(totals)}\n{header}").next_deal(seed=1)
    return replace(match.view(1), totals=totals)


def test_far_from_the_target_a_playout_is_worth_its_lead_on_the_mean_of_the_others():
    view = view_at("fives", (10, 0, 5))
    assert stakes.worth(view, np.array([[40.0, 10, 15]])).tolist() == [20]


def test_near_the_target_a_narrow_win_is_worth_more_than_a_bigger_lead_that_is_not_one():
    view = view_at("fives", (110, 120))
    narrow_win, bigger_lead, loss = stakes.worth(
        view, np.array([[150, 145], [145, 120], [145, 150]])
    )
    assert narrow_win > bigger_lead > loss


def test_in_the_last_round_of_mexican_train_the_lowest_total_takes_the_match():
    view = view_at("mexican-train", (100, 90, 300), "round: 13")
    chances = stakes.match_chances(
        view, np.array([[100, 105, 300], [110, 105, 400], [105, 105, 300]])
    )
    assert chances.tolist() == pytest.approx([1, 0, 0.5])
