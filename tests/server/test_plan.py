"""The chain that Best chain lays out."""

import muggins
from muggins.bots.chain import best_chain
from muggins.rules.scoring import cost
from muggins.server.plan import chain_to_plan
from tests.bots.positions import sampled
from tests.support import TRAIN, position

CLUB = muggins.bot("club", 1)


def test_the_chain_is_a_best_one_and_starts_with_the_hint_if_that_loses_nothing():
    reordered = 0
    openings = (muggins.new(TRAIN, seed=seed, first_turn="chain") for seed in range(40))
    for match in (*openings, *sampled(1, deals=40, each=15, trains=True)):
        view, blank = match.view(), match.rules.double_blank
        move, number = CLUB.choose(view), view.layout.ends[view.seat - 1].number
        if move.end != f"train {view.seat}":
            continue
        best = best_chain(view.hand, number, blank)
        rest = [tile for tile in view.hand if tile != move.tile]
        hinted = (move.tile, *best_chain(rest, move.tile.other(number), blank))
        expected = hinted if worth(hinted, view) == worth(best, view) else best
        assert [each["tile"] for each in chain_to_plan(view, CLUB)["tiles"]] == [
            *map(str, expected)
        ]
        reordered += expected[0] != best[0]
    assert reordered


def worth(chain, view):
    return len(chain), sum(cost(tile, view.rules) for tile in chain)


def test_with_no_tile_for_the_train_it_is_the_longest_run():
    view = position(TRAIN, "9-9 5-3 3-1 1-0 / 12-1 8-7 8-6 8-5").view()
    plan = chain_to_plan(view, CLUB)
    assert (plan["needed"], plan["start"]) == (12, 5)
    assert [each["tile"] for each in plan["tiles"]] == ["5-3", "3-1", "1-0"]
