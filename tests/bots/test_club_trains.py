"""The club player in Mexican Train."""

import random
from dataclasses import replace

import pytest

import muggins
from muggins import lab
from muggins.bots import train_habits
from muggins.bots.chain import best_chain
from muggins.bots.train_outlook import outlooks
from muggins.rules.tiles import tiles_in
from tests.bots.positions import sampled, view_after
from tests.bots.train_positions import EXAMPLES
from tests.support import TRAIN, after, position, reshuffled

CLUB = muggins.bot("club", 1)


@pytest.mark.parametrize("habit", train_habits.Habits._fields)
def test_each_habit_decides_its_example(habit, monkeypatch):
    example = EXAMPLES[habit]
    assert str(CLUB.choose(example.view)) == example.best
    monkeypatch.setattr(train_habits, "WEIGHTS", train_habits.WEIGHTS._replace(**{habit: 0}))
    assert str(CLUB.choose(example.view)) != example.best


def test_no_habit_counts_against_a_move():
    assert min(train_habits.WEIGHTS) > 0


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_first_turn_lays_the_best_chain_and_then_stops(players):
    for seed in range(15):
        match = muggins.new(TRAIN, players=players, first_turn="chain", seed=seed)
        planned = best_chain(match.view().hand, 12)
        while planned and match.turn == 1:
            match = match.play(CLUB.choose(match.view()))
        laid = match.deal.layout.tiles[1:]
        assert len(laid) == len(planned)
        assert sum(tile.pips for tile in laid) == sum(tile.pips for tile in planned)


@pytest.mark.parametrize(("double_blank", "best"), [(0, "12-9 train 1"), (50, "12-0 train 1")])
def test_a_dear_double_blank_is_worked_into_the_chain(double_blank, best):
    header = f"game: {TRAIN}, hand: 4, first-turn: chain, double-blank: {double_blank}"
    assert str(CLUB.choose(view_after(header, "1: 12-9 12-0 9-8 0-0"))) == best


@pytest.mark.parametrize(("others", "best"), [(6, "1-0 mexican"), (1, "11-10 train 1")])
def test_it_drops_weight_only_when_somebody_is_about_to_go_out(others, best):
    hands = "12-11 11-10 10-2 2-2 3-2 1-0 / 12-1 9-9 8-8 7-7 6-6 5-5"
    view = after(position(TRAIN, hands), "12-11 train 1, 12-1 mexican").view()
    assert str(CLUB.choose(replace(view, hand_sizes=(5, others)))) == best


def test_what_it_keeps_as_its_chain_can_all_be_laid():
    for match in sampled(8, deals=40, each=10, trains=True):
        for move, outlook in outlooks(match.view(), match.deal.layout).items():
            number = match.play(move).deal.layout.ends[match.turn - 1].number
            chain = tiles_in(outlook.chain)
            assert not outlook.chain & ~outlook.hand
            assert len(best_chain(chain, number)) == len(chain)


def test_reshuffling_the_unseen_tiles_changes_no_value():
    rng = random.Random(9)
    for match in sampled(9, deals=15, each=3, trains=True):
        assert CLUB.analyse(reshuffled(match, match.turn, rng).view()) == CLUB.analyse(match.view())


def test_beats_greedy():
    assert lab.arena("club", "greedy", game="mexican-train", deals=300, seed=1).margin.value > 15
