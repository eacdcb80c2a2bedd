from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from muggins import MugginsError
from muggins.lab import odds
from muggins.rules.tiles import full_set


def percent(chance):
    return round(100 * float(chance), 2)


def shares(values, size):
    counts = Counter(values)
    return tuple(Fraction(counts[value], counts.total()) for value in range(size))


def test_the_known_odds_of_double_six():
    seven = odds()
    assert (seven.hand, seven.tiles, seven.pips) == (7, 28, 168)
    assert percent(seven.doubles[0]) == 9.82
    assert percent(odds(hand=5).doubles[0]) == 20.71
    assert percent(sum(seven.doubles[2:])) == 58.10
    assert seven.top_double_dealt == Fraction(1, 2)
    assert percent(seven.any_double_dealt) == 99.71
    assert seven.draw_tie == Fraction(11, 189)


@pytest.mark.parametrize(
    ("top", "hand"), [(1, 3), (3, 9), (4, 1), (4, 5), (4, 7), (4, 12), (5, 4), (5, 18), (6, 3)]
)
def test_a_hand_agrees_with_listing_every_one(top, hand):
    hands = list(combinations(full_set(top), hand))
    found, size = odds(set=top, hand=hand, players=1), min(hand, top + 1) + 1
    longest = (max(sum(n in tile for tile in each) for n in range(top + 1)) for each in hands)
    assert found.longest == shares(longest, size)
    assert found.doubles == shares((sum(tile.is_double for tile in each) for each in hands), size)


@pytest.mark.parametrize("players", [1, 3, 4])
def test_a_tie_for_the_lead_agrees_with_listing_every_draw(players):
    draws = [[tile.pips for tile in each] for each in combinations(full_set(6), players)]
    ties = sum(pips.count(max(pips)) > 1 for pips in draws)
    assert odds(players=players).draw_tie == Fraction(ties, len(draws))


def test_a_whole_suit_in_a_big_hand():
    # Two whole suits need 25 tiles, so in 15 each suit can be counted alone.
    longest = odds(set=12, hand=15).longest
    assert longest[13] == Fraction(13 * comb(78, 2), comb(91, 15))
    assert sum(longest) == 1


@pytest.mark.parametrize(
    ("top", "players", "hand"), [(6, 3, 5), (9, 4, 10), (12, 8, 10), (6, 7, 4), (15, 2, 7)]
)
def test_the_usual_hand(top, players, hand):
    assert odds(set=top, players=players).hand == hand


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"set": 19}, "set must be 1 to 18"),
        ({"players": 0}, "players must be 1 to 28"),
        ({"hand": 8, "players": 4}, "hand must be 1 to 7"),
        ({"hand": 26, "set": 18}, "hand must be 1 to 25"),
        ({"hand": 2.5}, "must be an int"),
    ],
)
def test_a_bad_count_is_told_what_is_valid(options, message):
    with pytest.raises(MugginsError, match=message):
        odds(**options)
