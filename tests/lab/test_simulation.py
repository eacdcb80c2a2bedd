import random
import tracemalloc
from collections import Counter
from statistics import fmean, stdev

import numpy as np
import pytest

import muggins
from muggins import lab
from muggins.bots.compiled import COMPILED_LEVELS, play_games
from muggins.engine.outcomes import bot_seed
from muggins.lab import runs
from muggins.lab.entrants import entrant
from muggins.lab.games import play_plainly
from muggins.rules.shuffle import WORD, SplitMix
from tests.support import TRAIN, random_rules


def test_how_often_random_players_block():
    block = lab.simulate("block", deals=1_000_000, seed=1)
    assert block.blocked.value == pytest.approx(0.656, abs=0.002)
    for game in ("fives", "spinner"):
        assert lab.simulate(game, seed=1).blocked.value == pytest.approx(0.028, abs=0.002)


@pytest.mark.parametrize("game", ["line", TRAIN])
@pytest.mark.parametrize("seed", range(5))
def test_the_plain_path_gives_what_the_engine_gives(game, seed):
    rng = random.Random(seed)
    rules = random_rules(rng, trains=game == TRAIN)
    levels = rng.choices(COMPILED_LEVELS, k=rules.players)
    plain = play_plainly(rules, [entrant(level) for level in levels], WORD, 2)
    np.testing.assert_equal(plain._asdict(), play_games(rules, levels, WORD, 2)._asdict())


@pytest.mark.parametrize(
    ("game", "options"),
    [("fives", {"players": 3, "target": 0}), ("partners", {"target": 0}), (TRAIN, {"rounds": 1})],
)
def test_each_figure_is_that_of_the_deals_played_one_by_one(game, options):
    deals = []
    for seed in range(SplitMix(5).next(), SplitMix(5).next() + 25):
        match = muggins.new(game, seed=seed, **options)
        while match.turn:
            bot = muggins.bot("greedy" if match.turn % 2 else "random", bot_seed(seed))
            match = match.play(bot.choose(match.view()))
        deals.append(match.deal)
    found = lab.simulate(game, deals=25, bots=["greedy", "random"], seed=5, **options)

    def leader(deal):
        return found.rules.side_of(deal.opening.leader)

    def advantage(deal):
        others = list(deal.points)
        return (others.pop(leader(deal) - 1) - fmean(others)) * (-1 if game == TRAIN else 1)

    for estimate, measure in [
        (found.blocked, lambda deal: deal.ending == "blocked"),
        (found.tied, lambda deal: deal.winner is None),
        (found.tiles, lambda deal: sum(each.move.kind == "lay" for each in deal.history)),
        (found.draws, lambda deal: sum(each.move.kind == "draw" for each in deal.history)),
        (found.leader_wins, lambda deal: deal.winner == leader(deal)),
        (found.leader_margin, advantage),
    ]:
        assert estimate.value == pytest.approx(fmean(map(measure, deals)))
    for number, side in enumerate(found.sides, 1):
        points = [deal.points[number - 1] for deal in deals]
        assert side.wins.value == fmean(deal.winner == number for deal in deals)
        assert (side.points.value, side.spread.value) == pytest.approx(
            (fmean(points), stdev(points))
        )
        assert {n: round(25 * each.value) for n, each in side.scores.items()} == Counter(points)


def test_neither_jobs_nor_chunks_change_a_result(monkeypatch):
    alone = lab.simulate("draw", deals=30_001, seed=3)
    monkeypatch.setattr(runs, "MOST_AT_ONCE", 777)
    assert lab.simulate("draw", deals=30_001, seed=3, jobs=3) == alone
    assert lab.simulate("draw", deals=30_001, seed=4).sides != alone.sides


def test_the_seed_that_was_picked_repeats_the_run():
    first = lab.simulate(deals=100)
    assert lab.simulate(deals=100, seed=first.seed) == first


def test_memory_does_not_grow_with_the_deals():
    lab.simulate("block", deals=1)
    tracemalloc.start()
    lab.simulate("block", deals=1_000_000, seed=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 14_000_000  # their outcomes alone are 28 MB


def test_ctrl_c_gives_the_result_of_a_shorter_run():
    def press(done):
        if done > 1000:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stop:
        lab.simulate(deals=10**12, seed=2, jobs=2, progress=press)
    assert stop.value.so_far == lab.simulate(deals=stop.value.so_far.deals, seed=2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deals": 0}, "deals must be 1 to"),
        ({"deals": 1e3}, "deals must be an int"),
        ({"jobs": -1}, "jobs must be 1 to"),
        ({"seed": "x"}, "a seed must be"),
        ({"bots": []}, "takes 1 to 2 bots"),
        ({"bots": ["club"] * 3}, "takes 1 to 2 bots"),
        ({"target": 100}, "separate deals"),
        ({"colour": 1}, "it has set, players"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(muggins.MugginsError, match=message):
        lab.simulate(**options)
