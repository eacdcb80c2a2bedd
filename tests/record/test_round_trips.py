import hashlib
import random
from dataclasses import replace

import pytest

import muggins
from tests.support import position, positions, random_rules


@pytest.mark.parametrize("seed", range(30))
def test_a_record_gives_back_the_match_and_a_seats_record_its_view(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    matches = list(positions(rules, rng, deals=2))
    for match in (matches[0], rng.choice(matches), matches[-1]):
        assert muggins.loads(muggins.dumps(match)) == match
        seat = rng.choice(rules.seats)
        text = muggins.dumps(match, seat)
        seen = muggins.loads(text)
        assert seen.view(seat) == match.view(seat)
        assert seen.winners == match.winners
        assert muggins.dumps(seen) == muggins.dumps(seen, seat) == text


def test_the_writer_spells_out_every_option_and_hides_what_a_seat_cannot_see():
    match = position("draw", "6-6 2-1 / 5-4 4-3", "6-6, draw, 6-2 left, 2-1", boneyard="6-2")
    assert muggins.dumps(match, 1).replace("\n", "; ") == (
        "format: 1; game: draw; set: 6; players: 2; teams: no; hand: 2; draw: until-fit; "
        "reserve: 0; spinner: none; scoring: plain; blocked: total; opener: highest-double; "
        "next-opener: same; target: 100; ; deal; hand 1: 6-6 2-1; hand 2: ?; "
        "1: 6-6; 2: draw; 2: 6-2 left; 1: 2-1 left; 2: shows 5-4 4-3; "
    )


def test_a_match_can_be_picked_up_part_way():
    match = muggins.loads("game: mexican-train\nplayers: 3\nscore 2: 40\nround: 5\nx-a: b\ndeal")
    assert (match.totals, match.turn, str(match.deal.layout.tiles[0])) == ((0, 40, 0), 2, "8-8")
    assert muggins.loads(muggins.dumps(match)) == match


def test_a_name_cannot_start_a_line_of_its_own():
    match = replace(muggins.new(seed=1), names=((1, "Ann\nscore 1: 99"),))
    assert muggins.loads(muggins.dumps(match)).totals == (0, 0)


@pytest.mark.parametrize("shown", ["4-3 2-1", "10 pips"])
def test_a_hidden_hand_holds_up_the_result_until_it_is_shown(shown):
    record = "game: block\nhand: 2\nhand 1: 6-6 1-0\n1: 6-6\n2: pass\n1: pass\n"
    deal = muggins.loads(record).deal
    assert (deal.ending, deal.winner, deal.award) == ("blocked", None, 0)
    match = muggins.loads(f"{record}2: shows {shown}")
    assert (match.deal.winner, match.deal.award) == (1, 10)
    assert muggins.loads(muggins.dumps(match)) == match


def test_the_turn_is_unknown_until_the_record_tells_who_leads():
    assert muggins.loads("hand: 1\nhand 1: 5-5").turn is None
    assert muggins.loads("hand: 1\nhand 1: 6-6").turn == 1
    match = muggins.loads("hand: 1\nhand 1: 5-5\nleader: 2")
    assert (match.turn, match.legal_moves) == (2, ())


def committed(salt):
    record = muggins.dumps(position("block", "5-5 6-1 / 1-0 4-4"))
    boneyard = record.split("boneyard: ")[1].strip()
    commit = hashlib.sha256(f"c0ffee\n6-1 5-5\n4-4 1-0\n{boneyard}".encode()).hexdigest()
    return f"{record}commit: {commit}\nsalt: {salt}\n"


def test_a_commit_is_checked_against_the_salt_and_the_tiles():
    assert muggins.dumps(muggins.loads(committed("c0ffee").upper())) == committed("c0ffee")
    with pytest.raises(muggins.RecordError, match="line 20: the commit does not match"):
        muggins.loads(committed("decaf0"))


def test_a_seat_is_not_given_the_salt_during_the_deal():
    assert "c0ffee" not in muggins.dumps(muggins.loads(committed("c0ffee")), 1)
