"""What holds for every level, under any rules."""

import os
import random
import subprocess
import sys

import pytest

import muggins
from muggins.bots import LEVELS
from tests.bots.positions import sampled
from tests.support import quick_bot, random_rules, reshuffled

DEAL_OF_EACH_LEVEL = """
import muggins
from tests.support import quick_bot
for level in muggins.bots.LEVELS:
    match, bot = muggins.new("fives", set=12, players=3, seed=4), quick_bot(level, 9)
    while match.turn:
        match = match.play(bot.choose(match.view()))
    print(muggins.dumps(match))
"""


def test_an_unknown_level_is_told_the_known_ones():
    with pytest.raises(
        muggins.MugginsError, match="random, greedy, club, expert or master, not 'wizard'"
    ):
        muggins.bot("wizard")


def test_a_seed_is_a_whole_number():
    with pytest.raises(muggins.MugginsError, match="whole number"):
        muggins.bot("club", "7")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_to_move_has_no_choice(level):
    match = muggins.new(seed=1)
    waiting = match.rules.after(match.turn)
    with pytest.raises(muggins.MugginsError, match=f"it is seat {match.turn}'s turn"):
        muggins.bot(level).choose(match.view(waiting))


@pytest.mark.parametrize("level", LEVELS)
def test_plays_legal_moves_to_the_end_under_any_rules(level):
    rng = random.Random(1)
    for seed in range(25):
        match, bot = muggins.Match(random_rules(rng)).next_deal(seed), quick_bot(level, seed)
        while match.turn:
            move = bot.choose(match.view())
            assert move in match.legal_moves
            match = match.play(move)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_those_before_it(level):
    views = [match.view() for match in sampled(2, deals=25, each=6)]
    bot = quick_bot(level, 5)
    afresh = [quick_bot(level, 5).choose(view) for view in views]
    assert [bot.choose(view) for view in reversed(views)] == afresh[::-1]


def test_choices_do_not_depend_on_the_hash_seed():
    def played(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", DEAL_OF_EACH_LEVEL], env=env)

    assert played("1") == played("2")


@pytest.mark.parametrize("level", LEVELS)
def test_reshuffling_the_unseen_tiles_changes_no_move(level):
    rng, bot = random.Random(3), quick_bot(level, 3)
    for match in sampled(3, deals=25, each=2):
        assert bot.choose(reshuffled(match, match.turn, rng).view()) == bot.choose(match.view())
