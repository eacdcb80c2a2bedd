import pytest

import muggins
from tests.support import after, legal, position

FOURS = "4-4 4-2 4-0 1-1 5-0 / 4-1 4-3 2-2 6-0 6-5"
LATE = "5-2 5-1 2-0 0-0 / 2-2 3-2 4-2 6-6"


def counts(match):
    return [played.count for played in match.deal.history]


def ends(match):
    return [end.name for end in match.deal.layout.ends]


def test_the_arms_open_together_once_both_sides_are_touched():
    match = position("fives", FOURS, "4-4, 4-1 left")
    assert ends(match) == ["left", "right"]
    assert legal(match.play("4-2 right")) == {"4-3 up", "4-3 down", "2-2 right"}


def test_the_first_double_is_the_spinner_even_if_it_comes_late():
    match = position("american", LATE, "5-2, 2-2 right, 5-1 left", leader=1)
    with pytest.raises(muggins.IllegalMoveError, match="the spinner's right side is bare"):
        match.play("3-2 up")
    assert legal(match.play("3-2 right")) == {"2-0 up", "2-0 down"}


def test_no_later_double_branches():
    match = position("fives", "6-6 3-3 1-0 / 6-3 3-2 4-0", "6-6, 6-3 left, 3-3 left, 3-2 left")
    assert ends(match) == ["left", "right"]


def test_without_a_spinner_the_line_has_two_ends():
    match = position("draw", "6-6 6-2 1-0 / 6-3 6-4 4-0", "6-6, 6-3 left, 6-2 right")
    assert legal(match) == {"draw"}


@pytest.mark.parametrize(
    ("spinner", "expected"),
    [("bare-halves", [8, 9, 11, 10, 6, 8]), ("tips", [8, 9, 3, 6, 6, 8])],
)
def test_the_count_around_a_spinner(spinner, expected):
    match = position("fives", FOURS, spinner=spinner)
    match = after(match, "4-4, 4-1 left, 4-2 right, 4-3 up, 4-0 down, 2-2 right")
    assert counts(match) == expected


@pytest.mark.parametrize(("spinner", "last"), [("bare-halves", 8), ("tips", 4), ("none", 4)])
def test_the_count_with_a_late_spinner(spinner, last):
    match = position("american", LATE, "5-2, 2-2, 5-1, 3-2", leader=1, spinner=spinner)
    assert counts(match) == [7, 9, 5, last]


def test_a_multiple_of_five_scores_at_once():
    match = position("fives", "5-5 1-0 2-0 / 5-0 6-1 6-2", "5-5, 5-0 left, 1-0 left")
    assert [played.points for played in match.deal.history] == [10, 10, 0]
    assert match.totals == (10, 10)


def test_plain_scoring_takes_no_count():
    match = position("spinner", "5-5 1-0 / 5-0 6-1", "5-5")
    assert (counts(match), match.totals) == ([None], (0, 0))
