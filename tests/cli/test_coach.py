import json
import random

import pytest
from typer.testing import CliRunner

import muggins
from muggins.cli import app
from muggins.coach.review import grade
from tests.support import random_match, random_position, reshuffled

# Seat 1 can score 15 with 6-3. Seat 2's hand is hidden.
OPENING = "name 1: [b]Ann\nhand 1: 6-3 6-1 5-5 5-4 2-1 2-0 0-0\n2: 6-6\n"


def run(command, record, *flags):
    text = record if isinstance(record, str) else muggins.dumps(record)
    printed = CliRunner().invoke(app, [command, *flags, "-"], input=text, catch_exceptions=False)
    return json.loads(printed.stdout) if "--json" in flags else printed.stdout


def test_hint_gives_the_move_the_replies_and_what_the_others_may_hold():
    advice = run("hint", OPENING, "--json")
    assert advice["move"] == "6-3 left"
    assert list(advice["holds"]) == ["2"]
    assert all(
        chance == pytest.approx(6 / 20, abs=0.015) for chance in advice["holds"]["2"].values()
    )
    best = advice["moves"][0]
    assert (best["move"], best["points"]) == ("6-3 left", 15)
    # In reply 6-5 makes 20 and 6-0 makes 15, and seat 2 holds 6 of the 20 unseen tiles.
    twenty, fifteen = 6 / 20, 14 / 20 * 6 / 19
    assert best["reply_chance"] == pytest.approx(twenty + fifteen, abs=0.015)
    mean = (20 * twenty + 15 * fifteen) / (twenty + fifteen)
    assert best["reply_points"] == pytest.approx(mean, abs=0.1)
    assert run("hint", OPENING).startswith("[b]Ann: 6-3 left. Scores 15")


def test_hint_names_the_numbers_that_a_seat_passed_on():
    record = "game: block\nhand 1: 6-6 6-1 5-5 5-4 2-1 2-0 0-0\n1: 6-6\n2: pass\n"
    assert "Seat 2 has no 6, and" in run("hint", record, "--bot", "club")


@pytest.mark.parametrize(
    ("record", "cause"), [("", "who leads"), (OPENING + "1: 6-3\n", "its hand is hidden")]
)
def test_hint_says_why_there_is_none(record, cause):
    with pytest.raises(muggins.MugginsError, match=cause):
        run("hint", record)


@pytest.mark.parametrize("game", ["partners", "mexican-train"])
def test_a_record_with_every_hand_gives_the_advice_of_the_seats_own_view(game):
    rng = random.Random(1)
    match = random_position(muggins.Rules.of(game), rng)
    ranked = [option["value"] for option in run("hint", match, "--json")["moves"]]
    assert ranked == sorted(ranked, reverse=True)
    assert run("hint", match, "--json") == run("hint", reshuffled(match, match.turn, rng), "--json")


def test_review_grades_real_choices_and_names_the_better_move():
    (verdict,) = run("review", OPENING + "1: 6-1 left\n2: 6-2 right\n", "--json")["moves"]
    assert (verdict["seat"], verdict["best"], verdict["grade"]) == (1, "6-3 left", "blunder")
    assert verdict["loss"] > 10
    assert "Better was 6-3 left. Scores 15" in run("review", OPENING + "1: 6-1 left\n")
    (twin,) = run("review", OPENING + "1: 6-3 right\n", "--json")["moves"]
    assert (twin["best"], twin["loss"], twin["grade"]) == ("6-3 right", 0, "best")
    assert "no choice to grade" in run("review", OPENING)


def test_a_seats_review_is_the_same_with_the_other_hands_hidden():
    match = random_match(muggins.Rules.of("block"), random.Random(2))
    whole = run("review", match, "--json", "--jobs", "2")["moves"]
    own = run("review", muggins.dumps(match, seat=1), "--json", "--jobs", "1")["moves"]
    assert own == [verdict for verdict in whole if verdict["seat"] == 1] != []


def test_a_loss_within_the_noise_is_no_error():
    view = muggins.new(seed=1).view()
    assert [grade(loss, 0.1, view) for loss in (0.5, 2, 4, 8)] == [
        "good",
        "inaccuracy",
        "mistake",
        "blunder",
    ]
    assert grade(8, 4.5, view) == "good"
