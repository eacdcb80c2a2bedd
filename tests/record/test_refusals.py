"""A bad record is refused with its line and its cause. Here `;` stands for a line break."""

import random

import pytest

import muggins
from muggins.record import MOST_BYTES
from tests.support import random_match, random_rules

SEEN = "hand: 3;hand 1: 5-5 5-2 1-0;1: 5-5;"
OUT = "game: block;hand: 1;hand 1: 6-6;1: 6-6;"
TRAINS = "game: mexican-train;"

# The fault is on the last line of each.
REFUSALS = [
    ("format: 2", "newer than this Muggins"),
    ("colour: red;format: 2", "newer than this Muggins"),
    ("format: one", "format must be 1"),
    ("player: 3", "did you mean players"),
    ("game: block;GAME: draw", "already given on line 1"),
    ("game block", "needs a colon"),
    ("game=block", "needs a colon"),
    ("A title;Another", "needs a colon"),
    ("game: fives;first-turn: chain", "fives has no option"),
    (TRAINS + "target: 100", "mexican-train has no option"),
    ("round: 2", "a key of mexican-train"),
    (TRAINS + "rounds: 3;round: 4", "round must be 1 to 3"),
    ("teams: yes;players: 3", "teams need four players"),
    ("name 3: Ann", "there is no seat 3"),
    ("name: Ann", "needs a number"),
    ("game: partners;score 3: 10", "there is no side 3"),
    ("score 1: 150", "already reached the target"),
    ("deal;game: block", "belongs in the header"),
    ("deal;Ann: 6-6", "is not a seat"),
    ("game: block;deal 1", "stands alone"),
    ("hand 1: 6-6", "needs 7 tiles, not 1"),
    ("hand: 1;hand 1: 6-6;hand 2: 6-6", "dealt twice"),
    ("hand: 1;hand 1: 6-6;hand 1: 5-5", "already given"),
    ("hand 1: 7-0", "not in a double-six set"),
    ("hand 1: 6-x", "is not a tile"),
    ("hand 1: " + "6-6 " * 100, "more tiles than any set"),
    ("boneyard: 6-6", "needs 14 tiles"),
    ("set: 12;hand 1: 63", "unclear on this set"),
    (TRAINS + "hand 1: 12-12", "this round's engine"),
    (TRAINS + "leader: 2", "seat 1 leads"),
    ("leader: 3", "leader must be 1 to 2"),
    ("hand: 1;hand 1: 6-6;leader: 2", "seat 1 leads"),
    ("hand: 1;leader: 2;hand 1: 6-6", "seat 1 leads"),
    ("commit: 12ab", "64 hexadecimal digits"),
    ("salt: pepper", "must be hexadecimal"),
    ("3: 6-6", "there is no seat 3"),
    ("1: pass", "it must lead"),
    ("1: 6-6 left", "is the lead"),
    ("hand: 1;hand 1: 5-5;2: 4-4", "5-5 must be led"),
    (SEEN + "hand 2: ?", "must come before the moves"),
    (SEEN + "1: 5-2", "it is seat 2's turn"),
    (SEEN + "2: knock", "is not a move"),
    (SEEN + "2: 5-2", "seat 2 does not hold 5-2"),
    (SEEN + "2: 5-5", "already on the table"),
    (SEEN + "2: 4-3", "needs a 5"),
    (SEEN + "2: 4-3 left", "that end shows a 5"),
    (SEEN + "2: 5-3 on 3", "no such end"),
    (SEEN + "2: 5-3 up", "sides are both bare"),
    (SEEN + "2: 5-3 mexican", "no trains"),
    (SEEN + "2: pass", "it must draw"),
    (SEEN + "2: stop", "opening chain"),
    (SEEN + "2: draw 1-0", "it is in a hand"),
    (SEEN + "2: 5-3;1: draw", "it can lay 5-2"),
    (SEEN + "2: 6-5;1: 5-2;2: 6-6", "would have been led"),
    (SEEN + "2: draw;2: 5-3;1: 5-2;2: 5-4", "it drew when a 5 was open"),
    (SEEN + "2: shows 9 pips", "only after the deal's last move"),
    (SEEN + "deal", "the last one is not over"),
    ("hand: 1;hand 1: 1-0;2: 0-0;1: 1-0", "the deal is over"),
    ("hand: 2;hand 1: 1-0 2-0;2: 6-6;1: draw", "say which tile"),
    ("opener: coin;1: 2-5;2: 5-1 left", "5-1 left does not match: that end shows a 2"),
    ("set: 9;1: 8-8;2: 5-1 left", "that end shows an 8"),
    ("game: partners;1: 6-6;2: pass;3: pass;4: pass;1: pass", "no deal of the unseen tiles"),
    ("game: partners;1: 5-5", "no deal of the unseen tiles"),
    (OUT + "deal", "seat 2 must show"),
    (OUT + "2: shows 2-1 1-0", "holds 1 tile, not 2"),
    (OUT + "2: shows 12 pips", "no deal of the unseen tiles"),
    (OUT + "2: shows 4 pips;2: shows 2-1", "holds 4 pips, not 3"),
    (OUT + "2: shows 4 pips;2: shows 5 pips", "holds 4 pips, not 5"),
    ("target: 10;1: 5-5;deal", "the match is over"),
    (TRAINS + "1: 12-3", "train 1 or 12-3 mexican"),
    (TRAINS + "1: 12-3 train 2", "carries no marker"),
    (TRAINS + "1: 12-3 train 5", "no such train"),
    (TRAINS + "1: 12-3 mexican;2: 3-3 mexican;2: 12-1 train 2", "must be covered first"),
    (TRAINS + "first-turn: chain;1: 12-3 mexican", "own train"),
    (TRAINS + "first-turn: chain;1: 12-3;1: draw", "ends with stop"),
]


@pytest.mark.parametrize(("record", "cause"), REFUSALS, ids=lambda text: text[-40:])
def test_a_refusal_names_its_line_and_cause(record, cause):
    with pytest.raises(muggins.RecordError, match=cause) as refusal:
        muggins.loads(record.replace(";", "\n") + "\n# more\n")
    assert refusal.value.line == record.count(";") + 1


def test_the_first_of_two_faults_is_named():
    with pytest.raises(muggins.RecordError, match=r"line 1: .* is not a key"):
        muggins.loads("colour: red\nno colon\n")


def test_bytes_that_are_not_utf8_are_refused():
    with pytest.raises(muggins.RecordError, match=r"line 2: .* UTF-8"):
        muggins.loads("game: block\nname 1: Zoë".encode("latin-1"))


def test_an_oversize_record_is_refused():
    with pytest.raises(muggins.RecordError, match="16 MB at most"):
        muggins.loads(b"\n" * (MOST_BYTES + 1))


def damaged(text, rng):
    """A record with one line changed, which may be its last."""
    lines = text.splitlines()
    at = rng.randrange(len(lines))
    word = rng.choice([*text.split(), "?", ":", "on 3", "²", "\0", "shows 9 pips"])
    line, cut = lines[at], rng.randint(0, len(lines[at]))
    lines[at] = rng.choice(["", line[:cut], line[:cut] + word, rng.choice(lines)])
    return "\n".join(lines[: rng.choice([at + 1, len(lines)])])


def test_a_damaged_record_is_read_or_refused_and_never_crashes():
    rng, refused = random.Random(1), 0
    for _ in range(15):
        text = muggins.dumps(random_match(random_rules(rng), rng), rng.choice([None, 1]))
        for _ in range(12):
            try:
                match = muggins.loads(damaged(text, rng))
            except muggins.RecordError:
                refused += 1
            else:
                assert muggins.loads(muggins.dumps(match)) == match
    assert 30 < refused < 150
