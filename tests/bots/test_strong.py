import random
from dataclasses import replace

import numpy as np
import pytest

import muggins
from muggins import lab
from muggins.bots import networks, stakes
from muggins.coach import hint
from muggins.engine.hidden import pool_of
from muggins.engine.lookahead import Lookahead
from muggins.engine.position import place_of
from muggins.rules.options import PRESETS
from tests.bots.positions import view_after
from tests.engine.replay import checked
from tests.support import positions, quick_bot, random_position, reshuffled

WITH_NETWORKS = [recipe.rules for recipe in networks.NETWORKS.values()]


def test_every_line_preset_has_a_network_and_they_are_small():
    presets = [muggins.Rules.of(game) for game in PRESETS if game != "mexican-train"]
    tables = [muggins.Rules.of("fives", players=players, target=61) for players in (3, 4)]
    assert all(networks.network_for(rules) is not None for rules in presets + tables)
    assert networks.network_for(muggins.Rules.of("fives", reserve=1)) is None
    assert sum(file.stat().st_size for file in networks.FOLDER.glob("*.npy")) < 5_000_000


@pytest.mark.parametrize("rules", WITH_NETWORKS, ids=repr)
def test_with_a_network_neither_level_can_tell_a_reshuffle_or_a_record_from_the_match(rules):
    rng = random.Random(1)
    for _ in range(6):
        match = random_position(rules, rng)
        record = muggins.loads(muggins.dumps(match, seat=match.turn))
        for level in ("expert", "master"):
            values = quick_bot(level, 1).analyse(match.view())
            assert quick_bot(level, 1).analyse(reshuffled(match, match.turn, rng).view()) == values
            assert quick_bot(level, 1).analyse(record.view()) == values


@pytest.mark.parametrize("rules", WITH_NETWORKS, ids=repr)
def test_expert_in_the_engine_sees_no_more_than_expert_given_a_view(rules):
    # The engine holds the real hands, so any peeking would make the two part ways.
    assert checked(rules, ["expert"] * rules.players, seed=3).winners


@pytest.mark.parametrize("name", networks.NETWORKS)
def test_expert_beats_club(name):
    rules = networks.NETWORKS[name].rules
    options = rules.options | {"target": 0}
    margin = lab.arena("expert", "club", game=rules.game, deals=3000, seed=1, **options).margin
    assert margin.value > margin.ci95


def test_going_out_with_no_boneyard_is_worth_exactly_the_unseen_pips():
    played = positions(muggins.Rules.of("block", hand=14), random.Random(1), deals=20)
    view = next(
        match.view()
        for match in played
        if match.turn and len(match.view().hand) == 1 and match.legal_moves[0].tile
    )
    found = muggins.bot("master", 1, budget=40).appraise(view)[view.legal_moves[0]]
    assert (found.value, found.error) == (sum(tile.pips for tile in view.unseen), 0)


def test_the_standard_error_says_how_far_apart_two_searches_fall():
    view = view_after("game: fives", "1: 6-4 6-1 5-3 3-2 2-0 0-0 4-1", "2: 6-6")
    searches = [muggins.bot("master", seed, budget=400).appraise(view) for seed in range(30)]
    for move in view.legal_moves:
        values, errors = np.array([found[move][:2] for found in searches]).T
        assert 0.4 < values.std() / errors.mean() < 1.4


def test_a_score_that_was_passed_up_makes_its_tile_unlikely():
    hand = "1: 6-6 5-5 5-4 4-1 2-1 2-0 0-0"
    view = view_after("game: fives", hand, "1: 6-6, 2: 6-1 left")
    pool = pool_of(view, 3000, seed=1)
    read = pool.given(
        Lookahead(view).likelihoods(pool.shuffles, networks.network_for(view.rules), 0.4)
    )
    holds = (pool.shuffles[:, 7:14] == place_of(muggins.Tile(6, 3))).any(axis=1)  # 15 points
    assert read.chances @ holds < 0.5 * (pool.chances @ holds)


@pytest.mark.parametrize("level", ["expert", "master"])
def test_points_that_win_the_match_are_taken_whatever_they_give_away(level):
    rng, rules, seen = random.Random(2), muggins.Rules.of("fives", target=0), 0
    while seen < 150:
        match = random_position(rules, rng)
        scores = {move: match.play(move).deal.history[-1].points for move in match.legal_moves}
        if len(set(scores.values())) > 1 and max(match.totals) == match.totals[match.turn - 1]:
            seen += 1
            target = max(match.totals) + max(scores.values())
            close = muggins.loads(muggins.dumps(match).replace("target: 0", f"target: {target}"))
            assert close.play(quick_bot(level, 1).choose(close.view())).winners == (match.turn,)


def test_a_missed_win_costs_no_more_than_the_match():
    view = view_after(
        "score 1: 130, score 2: 145", "1: 5-5 5-2 4-3 6-1 0-0 3-3 5-0", "1: 5-5, 2: 5-3 left"
    )
    scores = muggins.bot("master", 1, budget=300).analyse(view)
    assert max(scores, key=scores.get) == muggins.Move("lay", muggins.Tile(5, 2), "right")
    assert min(scores.values()) > -stakes.MATCH


def test_when_the_next_score_wins_the_match_master_leaves_fewer_ways_to_score():
    rng, master = random.Random(3), muggins.bot("master", 1, budget=600)

    def ways_to_score(view):
        _, tile, end = master.choose(view)
        line = view.layout.lay(view.seat, tile, end)
        replies = line.moves(0, view.unseen)
        return len({each.tile for each in replies if line.lay(0, *each[1:]).count % 5 == 0})

    for_points = for_the_match = seen = 0
    while seen < 60:
        match = random_position(muggins.Rules.of("fives", target=0), rng)
        scores = [match.play(move).deal.history[-1].points for move in match.legal_moves]
        if len(scores) > 2 and not any(scores):
            close = replace(match.view(), rules=muggins.Rules.of("fives"), totals=(145, 145))
            for_points += ways_to_score(match.view())
            for_the_match += ways_to_score(close)
            seen += 1
    assert for_the_match < for_points


@pytest.mark.parametrize("budget", [0, -1, 2.5, "9", 10**9])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(muggins.MugginsError, match="a budget is 1 to"):
        muggins.bot("master", budget=budget)


def test_where_no_habit_explains_a_move_the_hint_gives_the_edge_that_was_found():
    rng, expert = random.Random(4), muggins.bot("expert", 1)
    views = (random_position(muggins.Rules.of("block"), rng).view() for _ in range(400))
    reasons = [hint(view, expert).reason for view in views]
    assert any("points better than" in reason for reason in reasons)
    assert not any("first sight" in reason for reason in reasons)
