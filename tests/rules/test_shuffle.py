from collections import Counter

import muggins
from muggins.rules.shuffle import SplitMix, shuffled
from muggins.rules.tiles import spelled


def test_splitmix64_gives_its_published_outputs():
    zero, other = SplitMix(0), SplitMix(1234567)
    assert [zero.next(), zero.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
    assert [other.next(), other.next()] == [6457827717110365317, 3203168211198807973]


def test_a_seeds_deal_never_changes():
    opening = muggins.new("american", seed=7).deal.opening
    assert [spelled(tiles) for tiles in (*opening.hands, opening.boneyard)] == [
        "6-4 5-2 5-1 4-4 4-0 1-0 0-0",
        "6-6 6-5 4-3 4-2 4-1 3-0 2-2",
        "3-1 6-1 2-1 5-5 6-3 1-1 5-4 6-0 5-3 2-0 3-2 5-0 3-3 6-2",
    ]
    assert opening.leader == 1


def test_every_order_is_as_likely():
    chance = SplitMix(1)
    orders = Counter(tuple(shuffled("abc", chance)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_deals_without_a_seed_differ():
    assert muggins.new() != muggins.new()
