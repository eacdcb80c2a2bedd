import json
import random
import re

import pytest

import muggins
from muggins.server.reckoning import reckoning
from muggins.server.scene import table_scene
from muggins.server.story import Cast
from muggins.server.table import Seat, Table
from tests.support import position, random_position, random_rules, reshuffled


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
