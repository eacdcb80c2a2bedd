"""What hidden hands can hold, against trying every deal."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

import muggins
from muggins.rules import hidden
from muggins.rules.deal import Deal
from muggins.rules.hand import Hand
from muggins.rules.moves import DRAW, PASS, Move
from muggins.rules.opening import Opening
from muggins.rules.scoring import pips_in
from muggins.rules.tiles import BIT, full_set, in_order, mask_of


class SmallOpening(Opening):
    """Deals from the ten tiles up to 3-3, so that every shuffle can be tried."""

    tiles = full_set(3)


def begin(opening):
    rules = opening.rules
    spare = len(opening.tiles) - rules.players * rules.hand_size
    return replace(Deal.begin(opening), boneyard_size=spare)


def all_deals(seen):
    """Every full deal that gives seat 1 its hand. Without draws, the boneyard's order is moot."""
    rules, mine = seen.rules, seen.hands[0]
    size, others = rules.hand_size, rules.players - 1
    openings = set()
    for order in permutations(tile for tile in seen.tiles if tile not in mine):
        hands = tuple(in_order(order[n * size : (n + 1) * size]) for n in range(others))
        boneyard = order[others * size :]
        openings.add(((mine, *hands), in_order(boneyard) if rules.draw == "none" else boneyard))
    return [begin(replace(seen, hands=h, boneyard=b)) for h, b in sorted(openings)]


def moves_seen(deal):
    """Each legal move as seat 1 would write it down."""
    for move in deal.legal_moves:
        is_mine = move == DRAW and deal.turn == 1
        yield Move("draw", deal.opening.boneyard[-deal.boneyard_size]) if is_mine else move


def accepts(step, *args):
    try:
        step(*args)
    except muggins.IllegalMoveError:
        return False
    return True


def check_against_every_deal(rules, rng):
    mine = in_order(rng.sample(SmallOpening.tiles, rules.hand_size))
    seen = SmallOpening(rules, 1, (0,) * rules.players, (mine, *[None] * (rules.players - 1)))
    seen = replace(seen, forced=True)
    deals = all_deals(seen)
    leaders = {deal.turn for deal in deals}
    assert leaders == {n for n in rules.seats if accepts(lambda n: begin(seen.led_by(n)), n)}
    leader = rng.choice(sorted(leaders))
    view, deals = begin(seen.led_by(leader)), [deal for deal in deals if deal.turn == leader]
    ends = (None, "left", "right", "up", "down")
    moves = [DRAW, PASS, *(Move("lay", tile, end) for tile in seen.tiles for end in ends)]
    while not view.over:
        tried = moves + [Move("draw", tile) for tile in seen.tiles if view.turn == 1]
        possible = {move for deal in deals for move in moves_seen(deal)}
        assert {move for move in tried if accepts(view.play, move)} == possible
        move = rng.choice(sorted(possible, key=str))
        deals = [deal.play(move) for deal in deals if move in moves_seen(deal)]
        view = view.play(move)
    for seat in rules.seats[1:]:
        totals = {pips_in(deal.hands[seat - 1], rules) for deal in deals}
        assert {total for total in range(31) if accepts(view.show, seat, total)} == totals
        total = rng.choice(sorted(totals))
        deals = [deal for deal in deals if pips_in(deal.hands[seat - 1], rules) == total]
        view = view.show(seat, total)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "hand": 4, "draw": "until-fit"},
        {"players": 2, "hand": 4, "draw": "one", "reserve": 1},
        {"players": 3, "hand": 3, "draw": "none"},
        {"players": 3, "hand": 3, "draw": "one"},
    ],
)
def test_a_line_is_accepted_exactly_if_some_deal_allows_it(options, seed):
    check_against_every_deal(muggins.Rules.of("spinner", **options), random.Random(seed))


def test_announced_totals_are_accepted_exactly_if_some_deal_gives_them():
    rng, answers = random.Random(1), []
    for _ in range(150):
        tiles = rng.sample(full_set(6), 6)
        hands = [random_hand(tiles, rng) for _ in range(rng.randint(1, 3))]
        expected = any(fits(hands, iter(order)) for order in permutations(tiles))
        assert hidden.can_total(hands, mask_of(tiles), lambda tile: tile.pips) == expected
        answers.append(expected)
    assert 20 < sum(answers) < 130


def random_hand(tiles, rng):
    hand = Hand()
    for _ in range(rng.randint(1, 2)):
        hand = hand.drawing(None).lacking(mask_of(rng.sample(tiles, rng.randint(0, 2))))
    total = sum(tile.pips for tile in rng.sample(tiles, hand.size))
    return hand._replace(announced=rng.choice([None, total, total]))


def fits(hands, order):
    for hand in hands:
        held = [(banned, next(order)) for banned in hand.slots]
        if any(banned & BIT[tile] for banned, tile in held):
            return False
        if hand.announced not in (None, sum(tile.pips for _, tile in held)):
            return False
    return True
