import pickle
from pathlib import Path

import pytest

import muggins
from muggins import Move, Tile
from tests.support import position

MATCH = position("block", "6-3 5-0 2-1 / 6-2 5-3 1-0", "6-3")


@pytest.mark.parametrize(
    "move",
    [
        None,
        63,
        "",
        "six three",
        "drawn",
        "6-2 sideways",
        ("lay", Tile(6, 2), "left"),
        Move("lay"),
        Move("jump"),
        Move("lay", (6, 2), "left"),
        Move("lay", "6-2", "left"),
        Move("lay", Tile(6.0, 2.0), "left"),
        Move("lay", Tile(6, 2), "LEFT"),
        Move("lay", Tile(6, 2), 1),
        Move("pass", Tile(6, 2)),
        Move("draw", None, "left"),
    ],
    ids=repr,
)
def test_what_is_not_a_move_is_malformed(move):
    with pytest.raises(muggins.MalformedMoveError, match="is not a move"):
        MATCH.play(move)


@pytest.mark.parametrize("tile", [Tile(40, 6), Tile(6, -1), Tile(7, 6)], ids=repr)
def test_a_tile_from_another_set_is_illegal(tile):
    with pytest.raises(muggins.IllegalMoveError, match="not in a double-six set"):
        MATCH.play(Move("lay", tile, "left"))


def test_a_tile_that_fits_two_ends_is_ambiguous_only_if_it_is_held():
    opening = "6-6, 6-3 left, 6-2 right"
    with pytest.raises(muggins.AmbiguousMoveError, match="3-2 left or 3-2 right"):
        position("block", "6-6 6-2 1-0 / 6-3 3-2 4-0", opening).play("3-2")
    with pytest.raises(muggins.IllegalMoveError, match="seat 2 does not hold 3-2"):
        position("block", "6-6 6-2 1-0 / 6-3 3-1 4-0", opening).play("3-2")


@pytest.mark.parametrize("seat", [0, 3, -1, "1", 1.0, True])
def test_a_bad_seat_is_refused(seat):
    for use in (MATCH.view, MATCH.name, lambda seat: muggins.dumps(MATCH, seat)):
        with pytest.raises(muggins.MugginsError, match=r"no seat|must be an int"):
            use(seat)
    with pytest.raises(muggins.MugginsError, match=r"no seat|must be an int"):
        MATCH.play("6-2", seat)


@pytest.mark.parametrize("seed", ["7", 1.5, [1]])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(muggins.MugginsError, match="a seed must be a whole number"):
        muggins.new(seed=seed)


def test_loads_takes_text_and_dumps_takes_a_match():
    with pytest.raises(muggins.RecordError, match="text or bytes"):
        muggins.loads(Path("game.dom"))
    with pytest.raises(muggins.MugginsError, match="only a match"):
        muggins.dumps(MATCH.view())


def test_a_new_deal_waits_for_the_end_of_the_last():
    with pytest.raises(muggins.MugginsError, match="the last one is not over"):
        MATCH.next_deal()


def test_a_match_survives_pickling():
    assert pickle.loads(pickle.dumps(MATCH)) == MATCH
