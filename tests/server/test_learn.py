import subprocess
import sys

import httpx
import pytest

import muggins
from muggins import lab
from muggins.server.learn import charts
from muggins.server.learn.ideas import IDEAS
from muggins.server.learn.reference import reference
from muggins.server.learn.routes import LESSONS
from muggins.server.learn.trying import tried

CLEAR_MARGIN = 1  # point, on top of two standard errors


def answer(key, *moves):
    return tried(LESSONS[key], moves, 1.5)


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.key)
def test_master_agrees_with_each_answer_by_a_clear_margin(idea):
    view = idea.position.view()
    (best,) = idea.answers(view)
    appraisals = muggins.bot("master", seed=11, budget=4000).appraise(view)
    assert appraisals.pop(best).score == 0
    assert max(each.score + 2 * each.score_error for each in appraisals.values()) < -CLEAR_MARGIN


@pytest.mark.parametrize("key", LESSONS)
def test_every_move_on_offer_gets_a_verdict_and_one_is_right(key):
    draws = []
    while stuck := answer(key, *draws)["stuck"]:
        draws.append(stuck)
    moves = [play["move"] for held in answer(key, *draws)["hand"] for play in held["plays"]]
    verdicts = [answer(key, *draws, move)["verdict"] for move in moves]
    right = {verdict["remark"] for verdict in verdicts if verdict["right"]}
    assert right
    assert right.isdisjoint(verdict["remark"] for verdict in verdicts if not verdict["right"])


def test_remarks_give_the_facts_of_the_move():
    assert answer("counting", "4-0 left")["verdict"]["remark"].startswith(
        "Of the 7 sixes, the table has 6 and you have 1."
    )
    assert answer("heavy", "3-2 left")["verdict"] == {
        "right": False,
        "remark": "That sheds 5 pips and leaves you holding 29.",
    }


def test_a_block_is_passed_out_and_reckoned():
    lesson = LESSONS["blocking"]
    (move,) = lesson.answers(lesson.position.view())
    assert answer("blocking")["north"]["tiles"] == []
    assert answer("blocking", "6-0 left")["result"] is None
    after = answer("blocking", str(move))
    pips = sum(int(half) for tile in after["north"]["tiles"] for half in tile.split("-"))
    assert after["result"]["how"] == "Blocked: nobody could play, and you had the fewest pips."
    assert after["result"]["working"][-1] == ("Award", str(pips))


def test_the_notes_have_the_figures_of_the_rules():
    notes = reference()
    assert [each["facts"][0] for each in notes["sets"]] == ["28 tiles", "55 tiles", "91 tiles"]
    assert "7 for 2 players and 5 for 3 or 4 players" in notes["questions"][0]["text"]
    assert notes["games"][-1]["facts"] == [
        "2 to 8 players",
        "Double-twelve",
        "Lowest after 13 rounds",
    ]
    assert notes["leads"][1]["tiles"] == ["6-5", "6-4", "6-3"]


def test_the_charts_are_the_labs():
    doubles, longest = charts.tile_odds()
    assert [bar["share"] for bar in doubles["bars"]] == list(map(float, lab.odds().doubles))
    assert sum(bar["share"] for bar in longest["bars"]) == pytest.approx(1)
    rates = {bar["label"]: bar["share"] for bar in charts.block_rates()[0]["bars"]}
    assert rates["Block"] == pytest.approx(0.66, abs=0.015)
    assert rates["All Fives"] < 0.1


def test_a_bad_request_is_explained(server):
    def ask(key, **params):
        address = f"{server.address}page/learn/positions/{key}"
        response = httpx.get(address, params=params, trust_env=False)
        return response.status_code, response.json()["detail"]

    assert ask("chess") == (404, "There is no lesson called 'chess'.")
    assert ask("lead", move="2-2") == (
        400,
        "2-2 cannot be led: 5-5 must be led, as the highest double.",
    )
    assert ask("lead", move=["5-5", "5-2"])[0] == 400
    assert ask("lead", aspect="nan")[0] == ask("drawing", move=["draw"] * 21)[0] == 422


def test_the_lessons_need_no_engine():
    script = (
        "import sys; from muggins.server.learn import routes; routes.contents();"
        "routes.position('reply', []); print({'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
