from statistics import fmean, stdev

import pytest

from muggins import MugginsError, lab
from muggins.bots.compiled import play_games
from muggins.rules.shuffle import SplitMix
from tests.support import TRAIN

TABLES = [
    {"game": "block"},
    {"game": "partners"},
    {"game": "fives", "players": 3},
    {"game": TRAIN, "players": 5},
    {"game": "draw", "matches": True},
    {"game": TRAIN, "matches": True, "rounds": 2, "hand": 2},
]


@pytest.mark.parametrize("table", TABLES)
def test_duplicate_deals_cancel_all_luck_between_equals(table):
    found = lab.arena("random", "random", deals=200, seed=1, **table)
    assert found.margin == lab.Estimate(0, 0)
    assert found.win_rate.value == 1 / len(found.rules.sides)


@pytest.mark.parametrize("table", TABLES)
def test_the_group_of_games_is_the_sample(table):
    found = lab.arena("club", "random", deals=101, seed=9, **table)
    rules, margins, wins = found.rules, [], []
    for side in rules.sides:
        levels = ["club" if rules.side_of(seat) == side else "random" for seat in rules.seats]
        points = play_games(rules, levels, SplitMix(9).next(), 101).points
        games = (-points if rules.has_trains else points).T.tolist()
        margins.append([each[side - 1] - fmean(each[: side - 1] + each[side:]) for each in games])
        wins.append([(each[side - 1] == max(each)) / each.count(max(each)) for each in games])
    for estimate, by_side in (found.margin, margins), (found.win_rate, wins):
        groups = list(map(fmean, zip(*by_side, strict=True)))
        assert estimate.value == pytest.approx(fmean(groups))
        assert estimate.ci95 == pytest.approx(1.984 * stdev(groups) / 101**0.5, rel=1e-4)
    assert found.margin.value > 0


@pytest.mark.parametrize("players", [2, 3])
def test_a_cross_table_holds_what_each_pair_gives_alone(players):
    options = {"deals": 64, "seed": 4, "players": players}
    pairings = lab.arena("random", "greedy", "club", **options).pairings
    order = " ".join(each.bot[0] + each.opponent[0] for each in pairings)
    assert order == "rg rc gr gc cr cg"
    for each in pairings:
        assert (each,) == lab.arena(each.bot, each.opponent, **options).pairings


def test_a_clean_sweep_still_has_an_interval():
    found = lab.arena("club", "random", matches=True, target=5000, deals=5, seed=1)
    assert found.win_rate.value == 1
    assert found.win_rate.ci95 > 0.3


def test_it_takes_two_bots_and_a_match_that_ends():
    with pytest.raises(MugginsError, match="two bots or more"):
        lab.arena("club")
    with pytest.raises(MugginsError, match="has no end"):
        lab.arena("club", "greedy", matches=True, target=0)


def test_a_win_rate_from_few_deals_is_neither_certain_nor_impossible():
    for seed in range(8):
        rate = lab.arena("club", "greedy", deals=2, seed=seed).win_rate
        assert 0 < rate.ci95 <= 1
