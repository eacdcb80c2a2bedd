"""What holds of every game, under random rules and random play."""

import random

import pytest

import muggins
from muggins.rules.tiles import full_set
from tests.support import positions, random_position, random_rules, reshuffled


@pytest.mark.parametrize("seed", range(40))
def test_every_tile_is_in_one_place_and_every_deal_ends(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    tiles = full_set(rules.set)
    for match in positions(rules, rng, deals=2):
        deal = match.deal
        boneyard = deal.opening.boneyard[rules.boneyard_size - deal.boneyard_size :]
        held = [tile for hand in deal.hands for tile in hand.tiles]
        assert sorted([*held, *boneyard, *deal.layout.tiles]) == list(tiles)
        assert bool(match.legal_moves) != deal.over
        # Each tile is drawn and laid once at most, with two rounds of passes at most between.
        assert len(deal.history) <= 2 * len(tiles) * (2 * rules.players + 1)
    assert match.totals == tuple(map(sum, zip(*(d.points for d in match.deals), strict=True)))


@pytest.mark.parametrize("seed", range(30))
def test_the_legal_moves_and_no_others_can_be_played(seed):
    rng = random.Random(seed)
    match = random_position(random_rules(rng), rng)
    ends = [None, "up", "mexican", *(end.name for end in match.deal.layout.ends)]
    tiles = [*match.view().hand, *match.view().unseen[:3]]
    moves = {muggins.Move("lay", tile, end) for tile in tiles for end in ends}
    moves |= {muggins.Move(kind) for kind in ("draw", "pass", "stop")}
    for move in moves - set(match.legal_moves):
        with pytest.raises(muggins.IllegalMoveError):
            match.play(move)
    for move in match.legal_moves:
        assert match.play(move) == match.play(str(move)) != match


def test_reshuffling_what_a_seat_cannot_see_changes_nothing_that_it_is_given():
    rng, changed = random.Random(1), 0
    for _ in range(60):
        match = random_position(random_rules(rng), rng, deals=2)
        seat = rng.choice(match.rules.seats)
        twin = reshuffled(match, seat, rng)
        changed += twin != match
        assert twin.view(seat) == match.view(seat)
        assert muggins.dumps(twin, seat) == muggins.dumps(match, seat)
    assert changed > 50
