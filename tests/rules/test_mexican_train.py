import pytest

from tests.support import TRAIN, after, legal, position

CHAINS = "9-5 5-5 5-2 2-1 / 9-4 4-4 5-3 4-0"
# Seat 1 can chain every 1 but the double.
ALL_ONES = "9-1 2-1 3-1 4-1 5-1 6-1 7-1 8-1 3-2 5-4 7-6 8-0 1-0 1-1 2-2"
FILLERS = "9-2 9-3 9-4 9-5 9-6 9-7 9-8 8-8 7-7 6-6 5-5 4-4 3-3 0-0 2-0"


def train(hands, moves="", **options):
    return position(TRAIN, hands, moves, set=9, **options)


def test_each_round_has_a_lower_engine_and_the_next_leader():
    first = train("9-1 / 2-1", "9-1 mexican")
    second = first.next_deal(seed=1)
    assert [str(deal.layout.tiles[0]) for deal in second.deals] == ["9-9", "8-8"]
    assert (first.deal.history[0].seat, second.turn) == (1, 2)


def test_a_tile_goes_on_your_own_train_or_the_mexican():
    assert legal(train("9-1 3-2 / 9-2 4-3")) == {"9-1 train 1", "9-1 mexican"}


def test_a_player_who_cannot_lay_draws_once_and_must_lay_what_fits():
    assert legal(train("2-1 / 9-2", "draw", boneyard="9-3")) == {"9-3 train 1", "9-3 mexican"}
    assert legal(train("2-1 / 9-2", "draw", boneyard="4-3")) == {"pass"}


def test_a_pass_opens_your_train_to_others():
    assert "9-2 train 1" in legal(train("2-1 3-1 / 9-2 4-3", "draw, pass"))


@pytest.mark.parametrize(("move", "markers"), [("2-1 train 1", set()), ("3-1 mexican", {1})])
def test_a_marker_comes_off_only_when_its_owner_lays_there(move, markers):
    match = train("2-1 3-1 / 9-2 4-0 / 9-3 5-0", "draw, pass, 9-2 train 1, 9-3 mexican")
    assert match.play(move).deal.layout.markers == markers


def test_a_double_gives_another_move_which_must_cover_it():
    match = train("9-5 5-5 5-2 9-1 / 9-4 4-3 2-1 1-0", "9-5 train 1, 9-4 train 2, 5-5 train 1")
    assert (match.turn, legal(match)) == (1, {"5-2 train 1"})


def test_a_double_brings_a_fresh_draw_and_then_binds_the_next_player():
    moves = "9-5 train 1, 9-4 train 2, draw, 5-5 train 1, draw, pass"
    match = train("9-5 2-1 1-0 / 9-4 4-3 5-3", moves, boneyard="5-5 0-0")
    assert legal(match) == {"5-3 train 1"}


def test_a_dead_double_binds_nobody_and_gives_no_move():
    chain = "9-1, 2-1, 3-2, 3-1, 4-1, 5-4, 5-1, 6-1, 7-6, 7-1, 8-1, 8-0, 1-0, stop"
    match = train(f"{ALL_ONES} / {FILLERS}", f"{chain}, 9-3, stop, 1-1", first_turn="chain")
    assert match.turn == 2
    assert "3-3 train 2" in legal(match)


def test_going_out_on_a_double_ends_the_round():
    match = train("9-5 5-5 / 9-4 4-3", "9-5 train 1, 9-4 train 2, 5-5 train 1")
    assert (match.deal.ending, match.deal.winner, match.totals) == ("out", 1, (0, 7))


def test_a_chain_goes_on_your_own_train_and_may_stop_after_one_tile():
    match = train(CHAINS, first_turn="chain")
    assert legal(match) == {"9-5 train 1"}
    assert legal(match.play("9-5")) == {"5-5 train 1", "5-2 train 1", "stop"}


def test_stop_is_the_only_move_once_nothing_fits():
    assert legal(train(CHAINS, "9-5, 5-2, 2-1", first_turn="chain")) == {"stop"}


def test_a_player_who_cannot_start_a_chain_draws_one_tile():
    match = train("3-1 4-0 / 9-2 5-3", "draw, 9-3", boneyard="9-3", first_turn="chain")
    assert legal(match.play("3-1")) == {"stop"}
    assert legal(train("3-1 / 9-2", "draw", first_turn="chain")) == {"pass"}


def test_doubles_left_by_chains_are_covered_in_the_order_laid():
    match = train(CHAINS, "9-5, 5-5, stop, 9-4, 4-4, stop", first_turn="chain")
    assert legal(match) == {"5-2 train 1"}
    assert legal(match.play("5-2")) == {"4-0 train 2"}


def test_going_out_in_a_chain_waits_for_the_other_first_turns():
    match = train("9-5 5-2 / 9-4 4-3", "9-5, 5-2", first_turn="chain")
    assert match.turn == 2
    deal = after(match, "9-4, 4-3").deal
    assert (deal.ending, deal.winner, deal.points) == ("out", 1, (0, 0))


def test_a_block_counts_only_passes_made_with_the_marker_already_up():
    # The trains are left on 9, 9 and 8 with every such tile laid, and there is no boneyard.
    first = "9-0 1-0 9-1 9-2 3-2 9-3 9-4 5-4 9-5 9-6 7-6 9-7"
    second = "9-8 8-8 8-0 2-0 8-2 8-1 3-1 8-3 8-4 6-4 8-6 8-5 7-5 8-7"
    kept = "0-0 1-1 2-1 2-2 3-0 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3"
    rest = "5-5 6-0 6-1 6-2 6-3 6-5 6-6 7-0 7-1 7-2 7-3 7-4 7-7"
    chains = f"{first} stop {second} stop".replace(" ", ",")
    match = train(f"{first} {kept} / {second} {rest}", chains, first_turn="chain")
    match = after(match, "pass, pass, pass")
    assert not match.deal.over
    deal = match.play("pass").deal
    assert (deal.ending, deal.winner, deal.points) == ("blocked", 1, (74, 122))


def test_the_double_blank_can_cost_extra():
    assert train("9-1 / 0-0", "9-1 mexican", double_blank=50).totals == (0, 50)


def test_the_lowest_total_wins_after_the_last_round_and_a_tie_is_shared():
    assert train("9-1 / 2-0", "9-1 mexican", rounds=2).winners == ()
    assert train("9-1 / 2-0", "9-1 mexican", rounds=1).winners == (1,)
    assert train("9-1 / 0-0", "9-1 mexican", rounds=1).winners == (1, 2)
