import random

import pytest

import muggins
from muggins import lab
from tests.lab import own_bots

OWN = "tests.lab.own_bots:"


def test_processes_give_what_one_job_gives_even_if_bots_use_chance():
    bots, before = (OWN + "Dice", own_bots.Seeded, "greedy"), random.getstate()
    alone = lab.arena(*bots, game="block", deals=10, seed=1)
    assert random.getstate() == before
    assert lab.arena(*bots, game="block", deals=10, seed=1, jobs=2) == alone
    assert alone.bots == (OWN + "Dice", "Seeded", "greedy")


def test_each_seat_of_each_game_has_a_new_bot_that_gets_its_own_views():
    made = []

    class Spy:
        def __init__(self):
            self.views = []
            made.append(self)

        def choose(self, view):
            self.views.append(view)
            return view.legal_moves[0]

    lab.arena(Spy, "club", game="partners", deals=2, seed=1)
    assert [{view.seat for view in spy.views} for spy in made] == [{1}, {3}, {2}, {4}] * 2
    assert {type(view) for spy in made for view in spy.views} == {muggins.View}


@pytest.mark.parametrize(
    ("name", "deed"),
    [
        ("Raises", r"raised KeyError: 'plan' \(own_bots.py, line \d+\)"),
        ("Quits", "raised SystemExit: enough"),
        ("Cheats", r"played '\d-\d left': "),
        ("Forgets", "played 'None': "),
    ],
)
def test_a_fault_names_the_bot_and_keeps_the_position(name, deed):
    with pytest.raises(lab.BotError, match=f"{OWN}{name} in seat 2 {deed}") as fault:
        lab.simulate(bots=["club", OWN + name], seed=1)
    match = muggins.loads(fault.value.record)
    assert (match.turn, match.name(2)) == (2, OWN + name)


def test_a_bot_that_cannot_be_made_is_named():
    with pytest.raises(lab.BotError, match="Unmakeable in seat 1 raised OSError: no weights"):
        lab.simulate(bots=own_bots.Unmakeable)


def test_a_bot_that_kills_its_process_ends_the_run():
    with pytest.raises(muggins.MugginsError, match="a worker process died"):
        lab.simulate(bots=own_bots.Dies, jobs=2)


def test_a_budget_reaches_the_searching_bot():
    def points(name):
        return lab.simulate("block", bots=[name, "greedy"], deals=30, seed=1).sides[0].scores

    assert points("master@8") == points("master@8") != points("master@200")
    with pytest.raises(muggins.MugginsError, match="a budget is a count"):
        lab.simulate(bots="master@0")


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("clever", "must be random, greedy, club.* or your own as module:Class"),
        ("club@5", "takes no budget"),
        ("no_such_module:Bot", "No module named"),
        (OWN + "Missing", "has no attribute"),
        (OWN, "not a class or function"),
        (own_bots.First(), "not a bot itself"),
        (lambda depth: None, "no arguments, or only `seed`"),
        (lambda: None, "top of a module, or use one job"),
    ],
)
def test_a_bad_bot_is_refused_before_any_play(bot, message):
    with pytest.raises(muggins.MugginsError, match=message):
        lab.simulate(bots=bot, jobs=2)
