"""The best chain in a hand."""

import random

import pytest

from muggins.bots import chain
from muggins.bots.chain import best_chain
from muggins.rules.tiles import Tile, full_set, spelled


def size(tiles):
    return len(tiles), sum(tile.pips for tile in tiles)


def by_brute_force(hand, number):
    best = (0, 0)
    for tile in hand:
        if number in tile:
            tiles, pips = by_brute_force(hand - {tile}, tile.other(number))
            best = max(best, (tiles + 1, pips + tile.pips))
    return best


def checked_chain(hand, number):
    tiles = best_chain(hand, number)
    assert len(set(tiles)) == len(tiles)
    assert set(tiles) <= set(hand)
    for tile in tiles:
        assert number in tile
        number = tile.other(number)
    return tiles


@pytest.mark.parametrize(("top", "most"), [(6, 11), (9, 15), (12, 19)])
def test_no_chain_is_longer_or_as_long_and_heavier(top, most):
    rng = random.Random(top)
    for _ in range(200):
        hand, number = rng.sample(full_set(top), rng.randint(0, most)), rng.randint(0, top)
        assert size(checked_chain(hand, number)) == by_brute_force(frozenset(hand), number)


def test_a_big_hand_gets_as_long_a_chain_as_a_search_without_limit(monkeypatch):
    rng = random.Random(1)
    hands = [rng.sample(full_set(12), tiles) for tiles in range(25, 46) for _ in range(3)]
    lengths = [len(checked_chain(hand, 12)) for hand in hands]
    monkeypatch.setattr(chain, "STEPS", 10**9)
    assert lengths == [len(best_chain(hand, 12)) for hand in hands]


@pytest.mark.parametrize(("top", "tiles"), [(6, 28), (9, 51), (12, 91)])
def test_a_whole_set_makes_the_longest_line_there_is(top, tiles):
    assert len(checked_chain(full_set(top), top)) == tiles


def test_doubles_and_high_numbers_come_early():
    hand = [Tile(5, 1), Tile(9, 1), Tile(9, 5), Tile(5, 5), Tile(3, 2)]
    assert spelled(best_chain(hand, 5)) == "5-5 9-5 9-1 5-1"
