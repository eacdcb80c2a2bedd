import random
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import muggins
from muggins.coach.tracker import track
from muggins.engine.hidden import pool_of
from muggins.rules.deal import Deal
from muggins.rules.opening import outranking
from muggins.rules.shuffles import places
from muggins.rules.tiles import full_set, in_order, tiles_in
from tests.support import positions, random_position, random_rules

TILES = full_set(12)


def deal_from(match, shuffle):
    """The match's moves on another shuffle, through the rules, which raise if one is illegal."""
    rules, order = match.rules, [TILES[tile] for tile in shuffle]
    size, dealt = rules.hand_size, rules.hand_size * rules.players
    hands = tuple(in_order(order[start : start + size]) for start in range(0, dealt, size))
    deal = Deal.begin(replace(match.deal.opening, hands=hands, boneyard=tuple(order[dealt:])))
    for seat, move, *_ in match.view().history:
        deal = deal.play(move, seat)
    return deal


def exact_holdings(match):
    """By trying, move by move, each tile that a hidden hand could have been dealt or drawn.

    A world is the other seats' hands. Its count is the number of shuffles that lead to it.
    """
    view, opening = match.view(), match.deal.opening
    own = {*opening.hands[view.seat - 1]} | {
        move.tile for seat, move, *_ in view.history if seat == view.seat
    }
    hidden = frozenset(opening.tiles) - own
    banned = tiles_in(outranking(view.layout.laid[0].tile)) if view.forced_lead else ()
    worlds = Counter({(hidden, ()): 1})
    for seat in match.rules.seats:
        size = 0 if seat == view.seat else match.rules.hand_size
        worlds = Counter(
            (left - set(hand), (*hands, frozenset(hand)))
            for left, hands in worlds
            for hand in combinations(left - set(banned), size)
        )
    for seat, move, _, _, lacked in view.history:
        if seat != view.seat:
            worlds = after_move(worlds, seat, move, lacked)
    held = Counter()
    for (_, hands), count in worlds.items():
        held.update({(n, tile): count for n, hand in enumerate(hands, 1) for tile in hand})
    return {key: count / worlds.total() for key, count in held.items()}


def after_move(worlds, seat, move, lacked):
    later = Counter()
    for (left, hands), count in worlds.items():
        hand = hands[seat - 1]
        if any(number in tile for tile in hand for number in lacked):
            continue
        if move.kind == "draw":
            options = [(left - {tile}, hand | {tile}) for tile in left]
        else:
            options = [(left, hand - {move.tile})] if move.tile in {None, *hand} else []
        for rest, new in options:
            later[rest, (*hands[: seat - 1], new, *hands[seat:])] += count
    return later


def position_after(rules, pattern):
    """One in which the others' moves, as a letter each for lay, draw and pass, run like this."""
    rng = random.Random(1)
    for _ in range(2000):
        for match in positions(rules, rng):
            others = (each.move.kind[0] for each in match.deal.history if each.seat != match.turn)
            if match.turn and re.fullmatch(pattern, "".join(others)):
                return match
    raise AssertionError("no such position came up")


@pytest.mark.parametrize(
    ("rules", "pattern"),
    [
        (muggins.Rules.of("fives", hand=3), "lddldl"),
        (muggins.Rules.of("draw", hand=2), "ddlddl"),
        (muggins.Rules.of("draw", hand=2, draw="one", opener="coin"), "dpldp"),
        (muggins.Rules.of("block", hand=2, players=3), "l?lppl?p"),
        (muggins.Rules.of("draw", hand=2, players=3, draw="one"), "ldpdl?p?"),
    ],
)
def test_each_tiles_chance_in_each_hand_matches_exact_enumeration(rules, pattern):
    match = position_after(rules, pattern)
    exact, view = exact_holdings(match), match.view()
    holds, lacks, _ = track(view)
    for seat, chances in holds.items():
        assert max(abs(exact.get((seat, tile), 0) - chances[tile]) for tile in view.unseen) < 0.012
        possible = {number for holder, tile in exact if holder == seat for number in tile}
        assert set(lacks[seat]) == {number for tile in view.unseen for number in tile} - possible


@pytest.mark.parametrize("seed", range(40))
def test_every_sampled_shuffle_gives_the_same_view_through_the_rules(seed):
    rng = random.Random(seed)
    match = random_position(random_rules(rng), rng)
    view = match.view()
    for shuffle in pool_of(view, 20, seed).draw(4, np.random.default_rng(seed)):
        assert match.with_deal(deal_from(match, shuffle)).view(view.seat) == view


def test_no_sample_is_wasted_where_few_shuffles_fit():
    def freedom(match):
        return (
            sum(mask.bit_count() for mask in places(match.view())) / len(match.view().unseen) ** 2
        )

    rng = random.Random(1)
    rules = muggins.Rules.of("partners")
    passed = (random_position(rules, rng) for _ in range(300))
    tightest = min((match for match in passed if len(match.view().unseen) > 8), key=freedom)
    assert pool_of(tightest.view(), 1000, seed=1).worth > 300
