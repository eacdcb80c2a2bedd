import json
import random
import re

import pytest

import muggins
from muggins.server.reckoning import reckoning
from muggins.server.scene import table_scene
from muggins.server.story import Cast
from muggins.server.table import Seat, Table
from tests.support import TRAIN, after, position, random_position, random_rules, reshuffled


def scene_of(match, seat):
    seats = (Seat("club"),) * match.rules.players
    return table_scene(Table("id", seats, match, state=1, started=0), seat, aspect=1.5)


@pytest.mark.parametrize("seed", range(60))
def test_a_scene_names_no_hidden_tile_and_does_not_depend_on_them(seed):
    rng = random.Random(seed)
    match = random_position(random_rules(rng), rng)
    seat = rng.choice(match.rules.seats)
    scene = scene_of(match, seat)
    named = set(re.findall(r"\d+-\d+", json.dumps(scene)))
    assert named.isdisjoint(map(str, match.view(seat).unseen))
    assert scene == scene_of(reshuffled(match, seat, rng), seat)


def test_the_status_line_counts_an_opponents_draws():
    match = position("fives", "6-6 1-1 / 2-1 3-1", "6-6, draw, draw", boneyard="4-0 5-0")
    scene = scene_of(match, 1)
    assert (scene["latest"], scene["prompt"]) == ("Seat 2 drew 2.", "Seat 2 is thinking…")


def test_the_award_for_a_block_is_worked_out_side_by_side():
    hands = "6-6 2-2 / 5-4 1-0 / 5-5 3-2"
    match = position("block", hands, "6-6, pass, pass, pass", blocked="difference", scoring="fives")
    told = reckoning(match.deal, Cast(match, you=1))
    assert [hand["pips"] for hand in told["hands"]] == ["4", "9 + 1 = 10", "10 + 5 = 15"]
    assert [step for _, step in told["working"]] == ["(10 − 4) + (15 − 4) = 17", "17 → 15", "15"]
    assert told["headline"] == "You win the deal"


def test_the_score_sheet_ranks_by_number_and_ties_share_a_rank():
    match = muggins.loads(
        "game: mexican-train\nround: 5\nscore 1: 100\nscore 2: 9\nscore 3: 20\nscore 4: 9\n"
    ).next_deal(seed=1)
    rows = scene_of(match, 1)["sheet"]["rows"]
    assert [(row["rank"], row["total"]) for row in rows] == [(1, 9), (1, 9), (3, 20), (4, 100)]
    assert [row["before"] for row in rows] == [9, 9, 20, 100]


def test_nobody_is_ranked_before_a_round_has_ended():
    rows = scene_of(muggins.new(TRAIN, seed=1), 1)["sheet"]["rows"]
    assert {row["rank"] for row in rows} == {None}


def test_markers_are_spoken_of_as_they_go_up_and_come_off():
    match = position(TRAIN, "3-1 2-1 / 12-3 5-4", "draw")
    assert scene_of(match, 1)["prompt"] == "Nothing fits: pass, and your marker goes up."
    match = after(match, "pass, 12-3 train 1")
    assert scene_of(match, 1)["prompt"] == "Your turn. Your marker is up."
    scene = scene_of(after(match, "3-1 train 1"), 1)
    assert scene["turns"][0]["text"] == "drew 0-0, passed and put a marker up"
    assert scene["latest"] == "You laid 3-1 on your train and took the marker off."
