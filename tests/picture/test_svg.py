from dataclasses import replace
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

import muggins
from muggins.picture import svg
from muggins.picture.tiles import draw_tiles
from muggins.rules.match import Match
from muggins.rules.options import Rules
from muggins.rules.tiles import Tile
from tests.picture.lines import played_out


def words(match):
    return [text.text for text in ElementTree.fromstring(svg(match)).findall(".//{*}text")]


def tiles_shown(match):
    titles = ElementTree.fromstring(svg(match)).findall(".//{*}g/{*}title")
    return sorted(title.text for title in titles)


def after(match, moves):
    return match.with_deal(match.deal.rewound(moves))


@pytest.mark.parametrize("top", [6, 9, 12])
@pytest.mark.parametrize("moves", [0, 1, 12, 500])
def test_every_tile_on_the_table_or_in_a_hand_is_shown_once(top, moves):
    match = after(played_out("fives", 4, set=top, players=3), moves)
    held = [tile for hand in match.deal.hands for tile in hand.tiles]
    assert tiles_shown(match) == sorted(map(str, [*match.deal.layout.tiles, *held]))


def test_hidden_hands_lie_face_down():
    match = muggins.loads(muggins.dumps(muggins.new("partners", seed=1), seat=2))
    assert tiles_shown(match) == sorted(map(str, match.deal.hands[1].tiles))
    back = draw_tiles([(None, 0, 0, 90)]).rpartition("<path")[2]
    assert svg(match).count(back) == 21


@pytest.mark.parametrize("number", range(13))
def test_a_half_has_its_number_of_pips_and_they_stand_apart(number):
    drawing = ElementTree.fromstring(f"<g>{draw_tiles([(Tile(number, 0), 0, 0, 0)])}</g>")
    pips = drawing.findall(".//circle[@cx]")
    centres = [(float(pip.get("cx")), float(pip.get("cy"))) for pip in pips]
    assert len(pips) == number
    assert all(-0.9 < x < -0.1 and abs(y) < 0.4 for x, y in centres)
    assert all(dist(*pair) > 2 * float(pips[0].get("r")) for pair in combinations(centres, 2))


def test_it_says_whose_turn_it_is_and_the_count():
    match = after(played_out("fives", 3), 1)
    high, low = match.deal.layout.tiles[0]
    assert f"Seat {match.turn} to play" in words(match)
    assert f"Deal 1 · boneyard 14 · count {high} + {low} = {high + low}" in words(match)


def test_it_gives_the_result_and_the_scores():
    match = played_out("partners", 2)
    side, award = match.deal.winner, match.deal.award
    result = f"won by Seat {side} and Seat {side + 2}, for {award} points"
    assert any(line.endswith(result) for line in words(match))
    assert words(match).count(f"Team {side}: {award}") == 2


def test_it_names_the_winner_of_the_match():
    match = muggins.new("block", seed=2, target=1)
    while not match.deal.over:
        match = match.play(match.legal_moves[0])
    assert f"Match won by Seat {match.deal.winner}" in words(match)


def test_a_match_with_no_deal_shows_its_seats():
    match = Match(Rules.of("draw"), head_start=(12, 30))
    assert {"Draw", "No deal yet", "Seat 1", "12", "Seat 2", "30"} <= set(words(match))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<script>&\"']]>", "<script>&\"']]>"),
        ("A\x00\x1b\ud800\uffffb", "Ab"),
        ("Zoë 🁣", "Zoë 🁣"),
        ("x" * 500, "x" * 19 + "…"),
    ],
    ids=["markup", "not XML", "accents", "long"],
)
def test_a_name_stays_text(name, shown):
    match = muggins.new(seed=1)
    assert shown in words(replace(match, names=((match.turn, name),)))


def test_pictures_can_share_a_notebook():
    match = played_out("fives", 1)
    picture = ElementTree.fromstring(match._repr_svg_())
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert not picture.findall(".//*[@id]") + picture.findall(".//{*}style")
