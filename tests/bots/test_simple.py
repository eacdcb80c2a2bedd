"""The random and greedy players."""

from collections import Counter

import pytest

import muggins
from tests.bots.positions import view_after


def choices(level, view, seeds):
    return Counter(str(muggins.bot(level, seed).choose(view)) for seed in range(seeds))


def test_random_is_even_over_pairs_of_tile_and_end():
    moves = "1: 6-6, 2: 6-1 left, 1: 2-1 left, 2: 5-2 left"
    view = view_after("game: block, hand: 4", "1: 6-6 6-5 5-0 2-1", moves)
    even = {"6-5 left": 1000, "6-5 right": 1000, "5-0 left": 1000}
    assert choices("random", view, 3000) == pytest.approx(even, abs=90)


def test_random_choices_in_a_row_are_unrelated():
    header, hand = "game: block, hand: 3, opener: coin", "1: 6-6 6-5 6-4"
    earlier = view_after(header, hand, "2: 6-0")
    later = view_after(header, hand, "2: 6-0, 1: 6-6 left, 2: 1-0 right")
    bots = [muggins.bot("random", seed) for seed in range(3000)]
    pairs = Counter((bot.choose(earlier), bot.choose(later)) for bot in bots)
    assert list(pairs.values()) == pytest.approx([500] * 6, abs=75)


def test_bots_without_a_seed_differ_but_each_is_steady():
    view = muggins.new("block", opener="coin", seed=1).view()
    bots = [muggins.bot("random") for _ in range(40)]
    moves = [bot.choose(view) for bot in bots]
    assert len(set(moves)) > 1
    assert [bot.choose(view) for bot in bots] == moves


def test_greedy_takes_points_before_weight():
    view = view_after("game: fives, hand: 3", "1: 6-4 6-0 4-2", "2: 6-5")
    assert choices("greedy", view, 20).keys() == {"6-0 left"}


def test_greedy_lays_its_heaviest_tile_where_nothing_scores():
    view = view_after("game: draw, hand: 3", "1: 6-4 6-0 4-2", "2: 6-5")
    assert choices("greedy", view, 20).keys() == {"6-4 left"}


def test_greedy_settles_ties_at_random():
    view = view_after("game: block, hand: 3", "1: 6-2 5-3 5-1", "2: 6-5")
    assert choices("greedy", view, 20).keys() == {"6-2 left", "5-3 right"}


def test_greedy_weighs_the_double_blank_by_what_it_costs():
    header = "game: mexican-train, players: 2, hand: 3, double-blank: 50"
    view = view_after(header, "1: 12-11 12-0 0-0", "1: 12-0 train 1, 2: 12-3 train 2")
    assert choices("greedy", view, 20).keys() == {"0-0 train 1"}


def test_greedy_goes_on_with_a_chain_even_for_no_pips():
    header = "game: mexican-train, players: 2, hand: 3, first-turn: chain"
    view = view_after(header, "1: 12-0 5-4 0-0", "1: 12-0 train 1")
    assert choices("greedy", view, 20).keys() == {"0-0 train 1"}
