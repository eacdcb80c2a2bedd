"""Each way of typing a record means the same as the clean form."""

import re

import pytest

import muggins

CLEAN = """\
game: fives
hand: 4

deal
hand 1: 5-5 5-2 4-3 1-0
1: 5-5
2: 5-3 left
1: 5-2 right
2: draw
2: 5-1 up
1: 4-3 left
"""


def tiles_as(form):
    return re.sub(r"(\d)-(\d)", form, CLEAN)


def glyphs(first):
    return tiles_as(lambda tile: chr(first + 7 * int(tile[1]) + int(tile[2])))


FORMS = {
    "capitals": CLEAN.upper(),
    "spaces": CLEAN.replace(" ", " \t ").replace(":", " :").replace("\n", " \n\n  "),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "byte-order mark": "\ufeff" + CLEAN,
    "bytes": CLEAN.encode("utf-8-sig"),
    "title": "Gamers of Lisbon\n" + CLEAN,
    "comments": "# at 7:30\n" + CLEAN.replace("left", "left # good: 15"),
    "long comment": CLEAN.replace("up", "up #" + "!" * 50_000),
    "no last newline": CLEAN.rstrip(),
    "no deal line": CLEAN.replace("deal\n", ""),
    "no game": CLEAN.replace("game: fives", "format: 1"),
    "question mark": CLEAN.replace("1: 5-5\n", "hand 2: ?\n1: 5-5\n"),
    "commas": CLEAN.replace("5-5 5-2 4-3 1-0", "5-5, 5-2,4-3 , 1-0"),
    "smaller first": tiles_as(r"\2-\1"),
    "bars": tiles_as(r"\1|\2"),
    "bracketed bars": tiles_as(r"[\1|\2]"),
    "brackets": tiles_as(r"[\1-\2]"),
    "colons": tiles_as(r"\1:\2"),
    "slashes": tiles_as(r"\1/\2"),
    "en dashes": tiles_as(r"\1–\2"),
    "run together": tiles_as(r"\1\2"),
    "lying glyphs": glyphs(0x1F031),
    "standing glyphs": glyphs(0x1F063),
    "on a number": CLEAN.replace("4-3 left", "4-3 on 3"),
    "on a tile": CLEAN.replace("4-3 left", "4-3 on 3-5"),
    "tiles alone": re.sub(" (left|right|up)", "", CLEAN),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_typed_form_means_the_clean_one(form):
    assert FORMS[form] != CLEAN
    assert muggins.loads(FORMS[form]) == muggins.loads(CLEAN)


def moves(record):
    return [str(played.move) for played in muggins.loads(record).deal.history]


def test_left_and_right_follow_a_lead_typed_smaller_half_first():
    record = "opener: coin\n1: 2-5\n2: 2-1 left\n1: 5-1 right\n2: 1-0"
    assert moves(record) == ["5-2", "2-1 right", "5-1 left", "1-0 right"]


def test_the_tile_touched_tells_unlike_ends_apart():
    record = "game: block\n1: 6-6\n2: 6-3\n1: 6-2\n2: 3-3\n1: 3-2 on 6-2\n2: 3-1 on "
    assert moves(record + "3-3")[-1] == "3-1 left"
    assert moves(record + "3-2")[-1] == "3-1 right"
    with pytest.raises(muggins.RecordError, match="more than one end"):
        muggins.loads(record + "3")


def test_a_name_or_a_note_is_kept_as_typed():
    match = muggins.loads("NAME 2: Zoë #1: the Best\nx-place: Pier #4")
    assert (match.name(2), match.notes) == ("Zoë #1: the Best", (("x-place", "Pier #4"),))


def test_a_plain_draw_takes_the_next_tile_of_a_listed_boneyard():
    record = muggins.dumps(muggins.new("mexican-train", hand=1, seed=1)) + "1: draw"
    assert moves(record) == [f"draw {muggins.loads(record).deal.opening.boneyard[0]}"]
