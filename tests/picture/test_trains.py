"""The picture of Mexican Train."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

import muggins
from muggins.picture.markers import marker_changes
from muggins.picture.trains import in_rows
from tests.picture.test_svg import tiles_shown, words
from tests.support import TRAIN, after, position, positions, random_match


def named(match):
    return replace(match, names=((1, "Ann"), (2, "<Bo>")))


@pytest.mark.parametrize("players", [2, 5, 8])
def test_every_tile_is_shown_once(players):
    match = random_match(muggins.Rules.of(TRAIN, players=players), random.Random(players))
    held = [tile for hand in match.deal.hands for tile in hand.tiles]
    assert tiles_shown(match) == sorted(map(str, [*match.deal.layout.tiles, *held]))


def test_each_train_has_its_owner_its_marker_and_its_open_number():
    moves = "12-5 train 1, draw, pass, 12-7 mexican"
    shown = words(named(position(TRAIN, "12-7 12-5 4-4 / 3-2 3-1 2-1", moves)))
    trains = ["Ann's train", "5", "<Bo>'s train · marker up", "12", "Mexican train", "7"]
    assert shown[1:10] == ["Round 1 of 13 · boneyard 83", "<Bo> to play", "Engine", *trains]


def test_a_double_is_named_until_it_is_covered():
    moves = "12-5 train 1, 12-3 train 2, 5-5 train 1"
    match = named(position(TRAIN, "12-5 5-5 5-1 2-0 / 12-3 3-1 2-1 1-1", moves))
    assert {"Ann to cover 5-5 on Ann's train", "Ann's train · 5-5 uncovered"} <= set(words(match))
    assert not any("cover" in line for line in words(after(match, "5-1 train 1")))


def test_a_finished_round_shows_the_charges():
    match = named(position(TRAIN, "12-5 / 0-0", "12-5 mexican", double_blank=50))
    shown = set(words(match))
    assert {
        "Round won by Ann",
        "Ann · out",
        "<Bo>",
        "charged 0 · total 0",
        "charged 50 · total 50",
    } <= shown


def test_a_long_train_goes_on_in_rows_with_its_numbers_matching():
    match = random_match(muggins.Rules.of(TRAIN, players=2, hand=40), random.Random(1))
    placed = in_rows(match.deal.layout, "mexican", room=9)
    assert len({each.y for each in placed}) > 2
    assert all(0 < each.x <= 8.5 for each in placed)
    halves = [each.tile[::-1] if each.angle == 180 else each.tile for each in placed]
    assert halves[0][0] == 12
    assert all(one[1] == following[0] for one, following in pairwise(halves))


@pytest.mark.parametrize("first_turn", ["one", "chain"])
def test_the_markers_changes_are_those_that_the_rules_make(first_turn):
    rules = muggins.Rules.of(TRAIN, players=6, first_turn=first_turn)
    deals = [match.deal for match in positions(rules, random.Random(1))]
    steps = [len(b.layout.markers) - len(a.layout.markers) for a, b in pairwise(deals)]
    assert set(steps) == {-1, 0, 1}
    told = marker_changes(rules, deals[-1].history)
    assert [{"up": 1, "off": -1, None: 0}[change] for change in told] == steps
