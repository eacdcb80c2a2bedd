import csv
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest

import muggins
from muggins import lab
from muggins.cli import main
from tests.lab import own_bots

COMMAND = [sys.executable, "-m", "muggins"]
ODD_NAME = "=[red]$x$:First"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copy(own_bots.__file__, tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return tmp_path


@pytest.fixture
def run(monkeypatch, capsys):
    """Gives the command's output, or else its one line of complaint."""

    def run(words, status=0):
        monkeypatch.setattr(sys, "argv", ["muggins", *words.split()])
        with pytest.raises(SystemExit) as leaving:
            main()
        out, err = capsys.readouterr()
        assert leaving.value.code == status, err
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return run


def test_odds_in_each_form(run):
    assert "drawing for the lead gives a tie    5.82%    11/189" in run("odds")
    data = json.loads(run("odds --set 9 --hand 3 --players 4 --json"))
    assert (data["tiles"], data["pips"], data["top_double_dealt"]) == (55, 495, 12 / 55)
    assert len(data["doubles"]) == len(data["longest"]) == 4
    assert {"any_double_dealt", "draw_tie"} < set(data)
    assert "top_double_dealt,,0.5" in run("odds --csv").splitlines()


def test_simulate_in_each_form(run):
    found = lab.simulate("block", deals=2000, bots=["club", "random"], seed=1, players=3, hand=6)
    words = "simulate block --deals 2000 --bots club,random --seed 1 --players 3 --rule hand=6"
    data = json.loads(run(f"{words} --json"))
    assert (data["deals"], data["bots"]) == (2000, [["club"], ["random"], ["club"]])
    assert lab.Estimate(data["blocked"], data["ci95"]["blocked"]) == found.blocked
    assert data["points"] == [side.points.value for side in found.sides]
    assert data["seconds"] > 0
    first, *_ = csv.DictReader(run(f"{words} --csv").splitlines())
    assert (first["figure"], float(first["value"])) == ("blocked", found.blocked.value)
    text = run(words)
    assert text.startswith("Block, 3 players (hand: 6)\n2,000 deals in")
    assert f"{found.blocked.value:.1%} ± {100 * found.blocked.ci95:.1f}" in text


def test_arena_in_each_form(run):
    found = lab.arena("greedy", "club", deals=200, seed=1)
    words = "arena greedy club --deals 200 --seed 1"
    data = json.loads(run(f"{words} --json"))
    assert (data["deals"], lab.Estimate(data["margin"], data["ci95"])) == (200, found.margin)
    assert run(words).endswith("\nclub does better.\n")
    assert run(f"{words} --matches").endswith("\nclub wins more.\n")
    assert len(run(f"{words} random --csv").splitlines()) == 1 + 6
    row = next(line for line in run(f"{words} random").splitlines() if line.startswith("greedy"))
    assert row.split()[1] == f"{found.margin.value:+.1f}"


def test_one_deal_is_still_good_json(run):
    assert json.loads(run("arena club greedy --deals 1 --json"))["ci95"] is None
    assert json.loads(run("simulate --deals 1 --json"))["ci95"]["points"] == [None, None]


@pytest.mark.parametrize("command", ["arena club greedy", "simulate --bots"])
def test_a_bots_name_stays_text(run, folder, monkeypatch, command):
    monkeypatch.setattr("muggins.lab.entrants.resolve_name", lambda name: own_bots.First)
    words = f"{command} {ODD_NAME} --deals 1 --jobs 1"
    assert ODD_NAME in run(f"{words} --plot chart.svg")
    assert f"'{ODD_NAME}" in run(f"{words} --csv")
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    chart = ElementTree.parse(folder / "chart.svg", parser)
    assert any(ODD_NAME in (each.text or "") for each in chart.iter())


def test_a_plot_of_the_odds(run, folder):
    run("odds --plot odds.png")
    assert (folder / "odds.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate chess", "must be fives, spinner"),
        ("simulate --rule draw=twice", "must be none, one or until-fit"),
        ("simulate --rule seed=1", "has no option 'seed'"),
        ("simulate --rule hand", "NAME=VALUE"),
        ("simulate --players 3 --rule players=4", "given twice"),
        ("simulate --deals many", "--deals"),
        ("simulate --games 3", "it has --deals, --bots"),
        ("simulate --json --csv", "not both"),
        ("simulate --scheduler=", "is not empty"),
        ("arena club greedy --matches 50", "--deals N"),
        ("odds --plot odds.gif", ".png, .svg or .pdf"),
        ("odds --plot nowhere/odds.png", "no folder"),
    ],
)
def test_bad_input_gets_one_line(run, words, message):
    assert message in run(words, status=2)


@pytest.mark.parametrize(
    ("library", "option", "extra"),
    [("matplotlib", "--plot a.png", "plot"), ("distributed", "--scheduler=", "cluster")],
)
def test_a_missing_extra_says_how_to_install_it(run, monkeypatch, library, option, extra):
    monkeypatch.setitem(sys.modules, library, None)
    assert f"pip install 'muggins[{extra}]'" in run(f"simulate {option}", status=2)


def test_a_fault_saves_its_record_and_overwrites_nothing(run, folder):
    (folder / "fault-1.dom").write_text("precious")
    complaint = run("arena mine:Raises club --jobs 2 --seed 1", status=2)
    assert complaint.startswith("muggins: mine:Raises in seat ")
    assert complaint.endswith("The record is in fault-2.dom\n")
    match = muggins.loads((folder / "fault-2.dom").read_text())
    assert match.name(match.turn) == "mine:Raises"
    assert (folder / "fault-1.dom").read_text() == "precious"


@contextmanager
def started(words, **env):
    """In a group of its own, as at a terminal."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*COMMAND, *words.split()]
    with subprocess.Popen(command, env=os.environ | env, process_group=0, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def ctrl_c(process):
    """The pipes close only when no worker is left."""
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    assert process.returncode == 130
    return out, err.replace("stalled\n", "")


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_a_bot_prints_stays_out_of_the_json(jobs):
    with started(f"simulate --bots mine:Chatty --deals 2 --json --jobs {jobs}") as process:
        out, err = process.communicate()
    assert json.loads(out)["deals"] == 2
    assert "thinking" in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_does_not_wait_for_a_bot(jobs):
    with started(f"simulate --bots mine:Stalls,greedy --json --jobs {jobs}") as process:
        assert process.stderr.readline() == "stalled\n"
        out, err = ctrl_c(process)
    assert err == f"muggins: stopped after {json.loads(out)['deals']} of 100,000\n"


def test_ctrl_c_does_not_wait_for_the_compiler(folder):
    with started("simulate", MUGGINS_CACHE=str(folder)) as process:
        assert "Compiling" in process.stderr.readline()
        assert ctrl_c(process) == ("", "muggins: stopped after 0 of 100,000\n")
    assert not list(folder.rglob("*.nbc"))


@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "muggins", "odds"],
        ["-m", "muggins", "--help"],
        ["-m", "muggins", "replay", "-"],
        ["-c", "import muggins.cli, muggins.server.launch"],
    ],
)
def test_what_needs_no_engine_never_imports_numba(arguments):
    command, record = [sys.executable, "-X", "importtime", *arguments], "game: block\n"
    imported = subprocess.run(command, input=record, capture_output=True, text=True, check=True)
    assert " muggins.cli\n" in imported.stderr
    assert "numba" not in imported.stderr
