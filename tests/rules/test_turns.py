import pytest

import muggins
from tests.support import after, legal, position

STUCK = "6-6 2-1 / 5-4 4-3"
# Seat 1 has every 6 but the one in the boneyard, which holds two tiles.
NEARLY_DRY = (
    "6-6 6-5 6-4 6-3 6-2 6-1 5-5 5-4 5-3 5-2 5-1 5-0 4-4 / "
    "4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 2-0 1-1 1-0"
)


def test_every_tile_and_end_is_a_move_even_where_ends_look_alike():
    assert legal(position("block", "6-6 2-1 / 6-3 5-4", "6-6")) == {"6-3 left", "6-3 right"}


def test_the_other_half_becomes_the_end():
    assert legal(position("block", "6-6 3-1 / 6-3 5-4", "6-6, 6-3 right")) == {"3-1 right"}


@pytest.mark.parametrize("move", ["pass", "draw"])
def test_a_player_who_can_lay_must(move):
    with pytest.raises(muggins.IllegalMoveError, match="it can lay 6-3"):
        position("draw", "6-6 2-1 / 6-3 5-4", "6-6").play(move)


def test_until_fit_draws_until_a_tile_fits_and_then_lays_it():
    match = position("draw", STUCK, "6-6, draw", boneyard="1-0 6-2")
    assert legal(match) == {"draw"}
    assert legal(match.play("draw")) == {"6-2 left", "6-2 right"}


def test_draw_one_lays_the_tile_if_it_fits():
    match = position("draw", STUCK, "6-6, draw", boneyard="6-2", draw="one")
    assert legal(match) == {"6-2 left", "6-2 right"}


def test_draw_one_passes_if_it_does_not():
    assert legal(position("draw", STUCK, "6-6, draw", boneyard="1-0", draw="one")) == {"pass"}


def test_passes_do_not_block_while_the_boneyard_gives():
    match = position("draw", STUCK, "6-6, draw, pass, draw, pass", draw="one")
    assert legal(match) == {"draw"}


def test_block_has_no_drawing():
    assert legal(position("block", STUCK, "6-6")) == {"pass"}


@pytest.mark.parametrize(("reserve", "draws"), [(1, "draw"), (2, "")])
def test_the_reserve_is_never_drawn(reserve, draws):
    match = position("draw", NEARLY_DRY, "6-6", boneyard="0-0 6-0", reserve=reserve)
    assert legal(after(match, draws)) == {"pass"}


def test_play_goes_clockwise():
    match = position("block", "6-1 1-0 / 6-2 2-0 / 6-6 3-0", "6-6, 6-1 left, 6-2 right")
    assert [played.seat for played in match.deal.history] == [3, 1, 2]
