import pytest

import muggins
from tests.support import legal, position


def test_the_highest_double_must_be_led():
    match = position("block", "6-5 1-1 / 2-2 0-0")
    assert (match.turn, legal(match)) == (2, {"2-2"})
    with pytest.raises(muggins.IllegalMoveError, match="2-2 must be led"):
        match.play("0-0")


def test_the_double_blank_outranks_any_plain_tile():
    assert legal(position("block", "6-5 6-4 / 0-0 1-0")) == {"0-0"}


def test_with_no_double_the_most_pips_lead():
    assert legal(position("block", "6-1 2-0 / 5-4 1-0")) == {"5-4"}


def test_of_equal_pips_the_larger_half_leads():
    assert legal(position("block", "5-4 2-0 / 6-3 1-0")) == {"6-3"}


def test_the_lead_lies_with_its_larger_half_to_the_left():
    assert legal(position("block", "6-3 2-0 / 6-1 3-1", "3-6")) == {"6-1 left", "3-1 right"}


@pytest.mark.parametrize("opener", ["coin", "draw-tile"])
def test_a_leader_by_lot_is_any_seat_and_lays_any_tile(opener):
    matches = [muggins.new(opener=opener, players=3, seed=seed) for seed in range(30)]
    assert {match.turn for match in matches} == {1, 2, 3}
    assert all(len(match.legal_moves) == 5 for match in matches)


def test_whoever_went_out_leads_any_tile_next():
    match = position("block", "1-0 / 6-6", "6-6", next_opener="winner").next_deal(seed=1)
    assert (match.turn, match.view().forced_lead) == (2, False)


def test_next_opener_same_forgets_the_winner():
    assert position("block", "1-0 / 6-6", "6-6").next_deal(seed=1).view().forced_lead


@pytest.mark.parametrize(("third", "leader"), [("1-0 0-0", 3), ("2-1 0-0", 1), ("2-1 1-0", 1)])
def test_after_a_block_the_lightest_seat_of_the_winning_side_leads(third, leader):
    hands = f"6-6 3-0 / 5-5 5-4 / {third} / 4-4 4-3"
    match = position("partners", hands, "6-6, pass, pass, pass, pass")
    assert match.next_deal(seed=1).turn == leader


def test_after_a_deal_that_nobody_won_the_opener_decides():
    match = position("block", "6-6 3-1 / 3-0 1-0", "6-6, pass, pass", next_opener="winner")
    assert match.next_deal(seed=1).view().forced_lead
