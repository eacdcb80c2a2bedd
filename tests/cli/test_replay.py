import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import muggins
from muggins.cli import app
from tests.support import TRAIN, position

COMMAND = [sys.executable, "-m", "muggins", "replay"]
OPENING = "hand: 3\nhand 1: 5-5 5-2 1-0\n1: 5-5\n2: draw\n2: 5-3 left\n"


def replay(record, *flags):
    text = record if isinstance(record, str) else muggins.dumps(record)
    result = CliRunner().invoke(app, ["replay", *flags, "-"], input=text, catch_exceptions=False)
    return result.stdout


def run(*args, **env):
    return subprocess.run([*COMMAND, *args], capture_output=True, text=True, env=os.environ | env)


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.dom"
    path.write_text("name 1: [red]Zoë\x1b[2J\x9b\u202e :smile:\n" + OPENING, "utf-8")
    return path


def test_a_deal_in_play_shows_its_counts_and_the_legal_moves():
    assert replay("name 1: Ann\n" + OPENING).splitlines() == [
        "standard input: All Fives, 2 players, to 150 (hand: 3)",
        "",
        "Deal 1",
        "   1  Ann     5-5          5 + 5 = 10  scores 10",
        "   2  Seat 2  draw",
        "   3  Seat 2  5-3 left     3 + 5 + 5 = 13",
        "Totals: Ann 10, Seat 2 0",
        "Ends: left shows 3, right shows 5",
        "Boneyard: 21 tiles",
        "Ann to move: 5-2 right",
    ]


@pytest.mark.parametrize(
    ("record", "sentence"),
    [
        (
            position("fives", "6-6 2-1 / 4-1 3-1 / 5-4 5-2", "6-6,pass,pass,pass", draw="none"),
            "Award to Seat 1: (9 - 3) + (16 - 3) = 19, rounded to 20\n",
        ),
        (position("partners", "1-0 / 5-5 / 2-0 / 6-6", "6-6"), "Seat 2 & Seat 4: 3\n"),
        (position("block", "6-6 3-1 / 3-0 1-0", "6-6, pass, pass"), "nobody wins"),
        (position(TRAIN, "12-1 / 0-0", "12-1 mexican", rounds=1), "shared by Seat 1 and Seat 2"),
        (position(TRAIN, "12-1 / 0-0", "12-1 mexican", double_blank=25), "with 0-0 as 25"),
        (position(TRAIN, "12-1 / 2-0", "12-1 mexican"), "Charged: Seat 1 0, Seat 2 2\n"),
        (position(TRAIN, "12-1 / 2-0", "12-1 mexican"), "goes on with a new round."),
        (position(TRAIN, "12-1 / 2-0", "12-1 mexican", rounds=1), "1, with the lowest total."),
        ("game: mexican-train\n1: 12-3 mexican\n2: 3-3", "3-3 on the Mexican train must be"),
        ("target: 10\n1: 5-5", "The match is won by Seat 1"),
        ("hand: 1\n1: 6-6", "Seat 2 holds 1 tile: not shown"),
        ("1: 6-6", "Seat 2 to move: that hand is hidden"),
        ("deal", "does not say who leads"),
        ("score 2: 40", "Picked up at: Seat 1 0, Seat 2 40\nThere is no deal yet."),
    ],
)
def test_the_state_of_play_is_put_in_words(record, sentence):
    assert sentence in replay(record)


def test_trains_go_by_their_owners_and_markers_go_up_and_off():
    header = "game: mexican-train\nplayers: 2\nname 1: Ann\nname 2: Bo\n"
    moves = "1: draw\n1: pass\n2: 12-3 train 1\n1: 3-1 train 1\n2: draw\n2: pass\n"
    assert replay(header + moves).splitlines()[:14] == [
        "standard input: Mexican Train, 2 players, 13 rounds, lowest total wins",
        "",
        "Round 1, engine 12-12",
        "   1  Ann  draw",
        "   2  Ann  pass  marker up",
        "   3  Bo   12-3 on Ann's train",
        "   4  Ann  3-1 on Ann's train  marker off",
        "   5  Bo   draw",
        "   6  Bo   pass  marker up",
        "Totals: Ann 0, Bo 0",
        "Open numbers:",
        "   1 on Ann's train",
        "  12 on Bo's train, marker up",
        "  12 on the Mexican train",
    ]


def test_json_has_the_fixed_keys():
    moves = [(1, "5-5", 10, 10), (2, "draw", None, 0), (2, "5-3 left", 13, 0)]
    moves = [dict(zip(("seat", "move", "count", "points"), move, strict=True)) for move in moves]
    assert json.loads(replay(OPENING, "--json")) == {
        "game": "fives",
        "deals": [{"moves": moves, "ending": None, "winner": None, "award": 0, "points": [10, 0]}],
        "totals": [10, 0],
        "winners": [],
        "turn": 1,
        "legal": ["5-2 right"],
    }


@pytest.mark.parametrize("record", [OPENING, "game: mexican-train\n1: 12-3 mexican", ""])
def test_svg_prints_a_picture(record):
    assert ElementTree.fromstring(replay(record, "--svg")).tag.endswith("svg")


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--svg", "--json"], "not both"), (["--svg", "-"], "one record")]
)
def test_flags_that_do_not_go_together_are_refused(flags, cause):
    with pytest.raises(muggins.MugginsError, match=cause):
        replay(OPENING, *flags)


def test_a_name_stays_text(record):
    assert "[red]Zoë\ufffd[2J\ufffd\ufffd :smile: to move" in replay(record.read_text("utf-8"))


def test_a_name_that_the_terminal_cannot_print_is_no_error(record):
    assert "[red]Zo?" in run(record, PYTHONIOENCODING="ascii").stdout


def test_it_stops_at_the_first_bad_file_and_names_its_line(record, tmp_path):
    bad = tmp_path / "bad.dom"
    bad.write_text(OPENING + "2: pass")
    result = run("--json", record, bad, record)
    assert (result.returncode, len(result.stdout.splitlines())) == (2, 1)
    assert result.stderr == f"muggins: {bad}: line 6: it is seat 1's turn, not seat 2's\n"


def test_a_missing_file_is_named():
    result = run("no\x1bsuch.dom")
    assert result.returncode == 2
    assert result.stderr == "muggins: no\ufffdsuch.dom: No such file or directory\n"


def test_json_imports_nothing_heavy(record):
    report = run("--json", record, PYTHONPROFILEIMPORTTIME="1").stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "muggins.record" in imported
    assert not imported & {"rich", "muggins.picture", "fastapi", "numpy", "numba"}


@pytest.mark.parametrize("flags", [[], ["--json"], ["--svg"]])
def test_a_closed_pipe_is_left_quietly(record, flags):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, *flags, record], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert result.stderr == b""
