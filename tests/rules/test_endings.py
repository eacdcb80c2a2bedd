import pytest

import muggins
from tests.support import position

THREE_BLOCKED = "6-6 2-1 / 4-1 3-1 / 5-4 5-2"  # left with 3, 9 and 16


def result(match):
    return match.deal.ending, match.deal.winner, match.deal.award


def test_going_out_takes_all_opposing_pips():
    assert result(position("block", "6-6 / 4-3 / 2-1", "6-6")) == ("out", 1, 10)


def test_going_out_wins_even_against_the_double_blank():
    assert result(position("block", "0-0 / 6-6", "6-6")) == ("out", 2, 0)


def test_a_partners_pips_never_count():
    assert position("partners", "1-0 / 5-5 / 2-0 / 6-6", "6-6").totals == (0, 3)


@pytest.mark.parametrize(("blocked", "award"), [("total", 25), ("difference", 19)])
def test_the_fewest_pips_win_a_block(blocked, award):
    match = position("block", THREE_BLOCKED, "6-6, pass, pass, pass", blocked=blocked)
    assert result(match) == ("blocked", 1, award)


def test_a_block_needs_a_pass_from_everybody():
    assert not position("block", THREE_BLOCKED, "6-6, pass, pass").deal.over


def test_partners_pool_their_pips_in_a_block():
    hands = "6-6 0-0 / 2-1 1-0 / 5-5 5-4 / 2-0 3-0"
    assert result(position("partners", hands, "6-6" + ", pass" * 4)) == ("blocked", 2, 19)


def test_a_tied_block_has_no_winner_but_points_stand():
    match = position("fives", "5-5 3-1 / 3-0 1-0", "5-5, pass, pass", draw="none")
    assert (result(match), match.totals) == (("blocked", None, 0), (10, 0))


@pytest.mark.parametrize(("left", "award"), [("2-0", 0), ("2-1", 5), ("4-3", 5), ("5-3", 10)])
def test_fives_rounds_the_award_to_the_nearest_five(left, award):
    assert position("fives", f"6-6 / {left}", "6-6").deal.award == award


def test_the_award_is_summed_before_it_is_rounded():
    assert position("fives", "6-6 / 2-0 / 1-1", "6-6").deal.award == 5


def test_the_last_tile_scores_too():
    assert position("fives", "5-5 / 4-1", "5-5").totals == (15, 0)


def test_reaching_the_target_stops_the_deal_with_no_award():
    match = position("fives", "5-5 1-0 / 6-5 6-4", "5-5", target=10)
    assert (result(match), match.winners, match.turn) == (("target", 1, 0), (1,), None)


def test_a_last_tile_that_reaches_the_target_still_goes_out():
    assert result(position("fives", "5-5 / 6-4", "5-5", target=10)) == ("out", 1, 10)


def test_an_award_can_end_the_match():
    match = position("block", "6-6 / 6-4", "6-6", target=10)
    assert match.winners == (1,)
    with pytest.raises(muggins.MugginsError, match="the match is over"):
        match.next_deal()


def test_a_target_of_zero_never_ends():
    assert position("block", "6-6 / 6-4", "6-6", target=0).next_deal().totals == (10, 0)
