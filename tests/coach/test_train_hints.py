"""Hints in Mexican Train."""

import re
from collections import Counter

import pytest

import muggins
from muggins.bots.chain import best_chain
from muggins.coach import hint
from muggins.rules.scoring import cost
from tests.bots.positions import NAMES, sampled, view_after
from tests.bots.train_positions import EXAMPLES, NINES
from tests.coach.reasons import IN_MEXICAN_TRAIN
from tests.coach.test_hints import playing

CLUB = muggins.bot("club", 1)
CHAIN = f"{NINES}, hand: 4, first-turn: chain"


@pytest.mark.parametrize("habit", EXAMPLES)
def test_each_example_has_its_reason(habit):
    example = EXAMPLES[habit]
    move, reason = hint(example.view, CLUB, NAMES)
    assert (str(move), reason) == (example.best, IN_MEXICAN_TRAIN[habit])


def test_a_first_turn_is_told_what_its_chain_sheds():
    view = view_after(CHAIN, "1: 9-8 9-1 2-1 5-5")
    assert hint(view, CLUB).reason == (
        "Starts your chain, with 1 more tile to follow, to get rid of 13 points in this turn."
    )


def test_a_double_to_cover_is_named_with_its_train():
    moves = "1: 9-1 mexican, 2: 9-5 train 2, 1: 2-1 mexican, 2: 5-5 train 2, 2: draw, 2: pass"
    view = view_after(f"{NINES}, players: 2, hand: 4", "1: 9-1 5-3 4-4 2-1", moves)
    reason = hint(view, CLUB, NAMES).reason
    assert reason == "Covers 5-5 on West's train, as your only tile that can."


def test_a_worse_move_is_not_praised():
    reason = hint(EXAMPLES["finish"].view, playing("8-2 mexican")).reason
    assert reason.endswith("though 2-2 on the Mexican train looks better at first sight.")


def facts(before, move):
    """Each kind of claim, and its check against the deal."""
    seat, view = before.turn, before.view()
    later = before.play(move).view(seat)
    trains = later.layout

    def chain(view):
        return len(best_chain(view.hand, view.layout.ends[seat - 1].number))

    def ways(move):
        return len(fitting(view.unseen, before.play(move).deal.layout))

    def fitting(tiles, trains=trains):
        public = [trains.ends[-1], *(trains.ends[each - 1] for each in trains.markers - {seat})]
        return [str(tile) for tile in tiles if any(end.number in tile for end in public)]

    return {
        r"gets rid of (\d+) point": lambda n: cost(move.tile, view.rules) == int(n),
        r"with (\d+) more tile": lambda n: chain(view) - 1 == chain(later) == int(n),
        r"breaking your chain of (\d+)": lambda n: chain(later) == int(n),
        r"keeps (\d+) tiles? for": lambda n: chain(later) >= int(n),
        r"no tile outside": lambda: chain(later) == len(later.hand),
        r"marker off": lambda: seat in view.layout.markers - trains.markers,
        r"play again": lambda: later.turn == seat and later.legal_moves[0].kind == "lay",
        r"seat (\d) is down to (\d)": lambda who, n: view.hand_sizes[int(who) - 1] == int(n),
        r"fewer ways": lambda: any(ways(move) < ways(other) for other in view.legal_moves),
        r"place for your spare ([\d-]+)": lambda tile: tile in fitting(later.hand),
    }


def test_what_a_reason_says_is_so():
    checked = Counter()
    for match in sampled(3, deals=80, each=30, trains=True):
        move, reason = hint(match.view(), CLUB)
        claims = facts(match, move)
        for claim, holds in claims.items():
            if found := re.search(claim, reason.lower()):
                assert holds(*found.groups()), reason
                checked[claim] += 1
    assert checked.keys() == claims.keys()
