"""A hint is the bot's move, and its reason is true."""

import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest

import muggins
from muggins.coach import hint
from muggins.coach.line_merits import PLURALS
from tests.bots.positions import EXAMPLES, NAMES, sampled, view_after
from tests.coach.reasons import IN_LINE_GAMES
from tests.support import reshuffled

CLUB = muggins.bot("club", 1)
TRAINS = "game: mexican-train, players: 2, hand: 3"


def playing(move):
    return SimpleNamespace(choose=lambda view: next(m for m in view.legal_moves if str(m) == move))


@pytest.mark.parametrize("habit", EXAMPLES)
def test_the_reason_is_the_habit_that_decided(habit):
    example = EXAMPLES[habit]
    move, reason = hint(example.view, CLUB, NAMES)
    assert (str(move), reason) == (example.best, IN_LINE_GAMES[habit])


@pytest.mark.parametrize(
    ("header", "hand", "moves", "reason"),
    [
        ("hand: 2", "1: 6-6 1-0", "", "6-6 must be led, as the highest double."),
        ("hand: 2", "1: 6-0 2-1", "2: 6-5", "This is your only play, and it scores 5."),
        ("hand: 2", "1: 6-6 6-2", "1: 6-6, 2: 6-1 left", "Scores 15 and goes out."),
        ("hand: 2", "1: 2-1 1-0", "2: 6-5", "You have no sixes or fives, so you must draw."),
        (
            "hand: 2, draw: none",
            "1: 2-1 1-0",
            "2: 6-6",
            "You have no sixes and this game has no drawing, so you must pass.",
        ),
        (
            "hand: 2, draw: one",
            "1: 2-1 1-0",
            "2: 6-6, 1: draw 3-0",
            "You have no sixes and have drawn your one tile, so you must pass.",
        ),
        (
            "hand: 2, game: draw",
            "1: 6-1 1-0",
            "2: 6-6",
            "Leaves sixes and ones open, and 6-1 on the right end looks just as good.",
        ),
        (
            TRAINS,
            "1: 12-5 3-2 3-1",
            "1: 12-5 mexican, 2: 5-5 mexican, 2: draw, 2: pass",
            "You have no fives to cover 5-5, so you must draw.",
        ),
        (
            f"{TRAINS}, first-turn: chain",
            "1: 12-5 3-2 3-1",
            "1: 12-5 train 1",
            "You have no fives, so your chain ends here.",
        ),
    ],
)
def test_a_move_with_little_choice_has_a_reason_too(header, hand, moves, reason):
    assert hint(view_after(header, hand, moves), CLUB).reason == reason


def test_seats_are_numbered_where_there_are_no_names():
    assert hint(EXAMPLES["steer"].view, CLUB).reason == "Leaves sixes open, which seat 2 passed on."


def test_a_move_that_no_habit_favours_is_not_praised():
    view = view_after("game: block, hand: 2", "1: 6-2 6-1", "2: 6-5")
    reason = hint(view, playing("6-1 left")).reason
    assert reason.endswith("ones open, though 6-2 on the left end looks better at first sight.")


def test_a_missed_win_is_pointed_out():
    reason = hint(EXAMPLES["win"].view, playing("6-4 left")).reason
    assert reason == "Leaves fives and fours open, though 6-0 on the left end would win the match."


def test_bad_input_is_named():
    view = EXAMPLES["steer"].view
    with pytest.raises(muggins.MugginsError, match="3 seats need 3 names, not 2"):
        hint(view, CLUB, NAMES[:2])
    with pytest.raises(muggins.IllegalMoveError, match="'pass', which is not a legal move"):
        hint(view, SimpleNamespace(choose=lambda _: muggins.Move("pass")))
    match = muggins.new(seed=1)
    with pytest.raises(muggins.MugginsError, match="no move to choose"):
        hint(match.view(match.rules.after(match.turn)), CLUB)


@pytest.mark.parametrize("level", ["club", "random"])
def test_any_position_gets_the_bots_move_and_one_sentence(level):
    bot = muggins.bot(level, 2)
    for match in sampled(1, deals=80, each=10):
        move, reason = hint(match.view(), bot)
        assert move == bot.choose(match.view())
        assert re.fullmatch(r"[A-Z0-9][^.]+\.", reason)


def test_reshuffling_the_unseen_tiles_changes_no_hint():
    rng = random.Random(2)
    for match in sampled(2, deals=30, each=3):
        assert hint(reshuffled(match, match.turn, rng).view(), CLUB) == hint(match.view(), CLUB)


def facts(before, after):
    """Each kind of claim, and its check against the deal with every hand face up."""
    view, line = before.view(), after.deal.layout
    hands = {name: hand.tiles for name, hand in zip(NAMES, after.deal.hands, strict=False)}
    mine, laid = hands[NAMES[view.seat - 1]], line.laid[-1].tile

    def playable(tiles, line=line):
        return len({move.tile for move in line.moves(view.seat, tiles)})

    def is_harder_than(tile, end):
        tile = str(laid) if end else tile
        rivals = (m for m in view.legal_moves if str(m.tile) == tile and end in (None, m.end))
        lines = (view.layout.lay(view.seat, m.tile, m.end) for m in rivals)
        return any(playable(view.unseen) < playable(view.unseen, each) for each in lines)

    def best_reply():
        counts = (line.lay(1, move.tile, move.end).count for move in line.moves(1, view.unseen))
        return max((count for count in counts if count % 5 == 0), default=0)

    def lacks(tiles, word):
        return not any(PLURALS.index(word) in tile for tile in tiles)

    return {
        r"^scores (\d+)": lambda n: after.deal.history[-1].points == int(n),
        r"cannot score (?:more than (\d+) )?on": lambda n: best_reply() == int(n or 0),
        r"fit (\d+) of your other": lambda n: playable(mine) == int(n),
        r"harder to match than (\S+) would(?: on the (\w+) end)?": is_harder_than,
        r"rid of (\d+) pips? rather than (\d+)": lambda n, m: laid.pips == int(n) > int(m),
        r"keeps (\d+) different": lambda n: len(set(sum(mine, ()))) == int(n),
        r"leaves (\w+) with nothing": lambda name: not playable(hands[name.title()]),
        r"(\w+) open, which only you": lambda word: lacks(view.unseen, word),
        r"(\w+) (?:open|at \w+ \w+), which (\w+) (?:drew|passed|cannot)": (
            lambda word, name: lacks(hands[name.title()], word)
        ),
    }


def test_what_a_reason_says_is_so():
    checked = Counter()
    for match in sampled(3, deals=200, each=15, trains=False):
        move, reason = hint(match.view(), CLUB, NAMES)
        claims = facts(match, match.play(move))
        for claim, holds in claims.items():
            if found := re.search(claim, reason.lower()):
                assert holds(*found.groups()), reason
                checked[claim] += 1
    assert checked.keys() == claims.keys()
