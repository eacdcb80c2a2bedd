"""Replays compiled Mexican Train through `rules`, where random options seldom reach."""

import random

import numpy as np
import pytest

import muggins
from muggins.bots.compiled import COMPILED_LEVELS as LEVELS
from muggins.engine.outcomes import ENDINGS
from tests.engine.replay import checked, played
from tests.support import TRAIN, random_rules


def train_rules(**options):
    return muggins.Rules.of(TRAIN, **{"rounds": 1} | options)


def layout_after_first_turns(deal):
    layouts = (deal.rewound(moves).layout for moves in range(len(deal.history) + 1))
    return next(layout for layout in layouts if not layout.first_turns)


def test_any_options_and_levels_give_the_moves_and_result_of_a_plain_match():
    rng = random.Random(1)
    for _ in range(20):
        rules = random_rules(rng, trains=True)
        checked(rules, rng.choices(LEVELS, k=rules.players), rng.getrandbits(64))


def test_a_whole_match_takes_every_engine_and_its_seeds_wrap():
    match = checked(train_rules(set=9, players=3, hand=5, rounds=10), LEVELS, 2**64 - 1)
    assert str(match.deal.opening.engine) == "0-0"


@pytest.mark.parametrize("first_turn", ["one", "chain"])
@pytest.mark.parametrize(("players", "hand"), [(3, 30), (2, 37), (2, 45)])
def test_club_finds_the_same_chains_in_dense_hands(players, hand, first_turn):
    rules = train_rules(players=players, hand=hand, first_turn=first_turn, double_blank=50)
    for seed in range(2):
        checked(rules, ["club"] * players, seed)


def test_going_out_in_an_opening_chain_waits_for_the_other_first_turns():
    rules = train_rules(set=9, players=4, hand=2, first_turn="chain")
    levels = ["club", "greedy", "random", "club"]
    shortest = np.argsort(played(rules, levels, range(3000)).tiles, kind="stable")[:40]
    deals = [checked(rules, levels, int(seed)).deal for seed in shortest]
    assert any(deal.finisher != deal.history[-1].seat for deal in deals)


def test_doubles_left_by_opening_chains_are_covered_in_order():
    rules = train_rules(set=9, players=4, hand=13, first_turn="chain")
    deals = [checked(rules, ["random"] * 4, seed).deal for seed in range(40)]
    assert any(len(layout_after_first_turns(deal).doubles) > 1 for deal in deals)


def test_a_blocked_round_goes_to_the_lightest_hand_or_in_a_tie_to_nobody():
    rules, levels = train_rules(set=9, players=3, hand=18, double_blank=5), ["random"] * 3
    outcomes = played(rules, levels, range(3000))
    blocked = outcomes.ending == ENDINGS.index("blocked")
    for winner in range(4):
        seed = int(np.flatnonzero(blocked & (outcomes.winner == winner))[0])
        assert checked(rules, levels, seed).deal.ending == "blocked"


def test_a_match_does_not_depend_on_those_played_before_it():
    rules = train_rules(players=3, first_turn="chain", rounds=2)
    together = played(rules, LEVELS, range(30))
    for seed in range(30):
        alone = played(rules, LEVELS, range(seed, seed + 1))
        for one, many in zip(alone, together, strict=True):
            assert np.array_equal(one[..., 0], many[..., seed])
