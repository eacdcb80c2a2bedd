from itertools import combinations, pairwise, product
from math import dist, inf, nan
from statistics import median

import pytest

from muggins.picture import Placed, Spot, arrange
from muggins.picture.grid import Tip, around, touch
from muggins.picture.routes import ROUTES, first_step, lanes
from muggins.rules.line import Line
from muggins.rules.tiles import Tile
from tests.picture.lines import awkward, growing, one_arm, played_out

ASPECTS = (0.6, 0.86, 1.5, 2.3, 3.8, 0.05, 40)
HEADINGS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def line_of(*moves, spinner="tips"):
    line = Line(spinner)
    for move in moves:
        tile, _, end = move.partition(" ")
        line = line.lay(1, Tile(*map(int, tile.split("-"))), end or None)
    return line


def edges(piece):
    across, down = (0.5, 1) if piece.angle % 180 else (1, 0.5)
    return piece.x - across, piece.y - down, piece.x + across, piece.y + down


def gap(one, other):
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])


def halves(piece):
    """The centres of the half that is on the left at angle 0, and of the other."""
    dx, dy = HEADINGS[piece.angle]
    return (piece.x - dx / 2, piece.y - dy / 2), (piece.x + dx / 2, piece.y + dy / 2)


def faces(piece, number):
    """The points of a tile that the next one, matching this number, may lie one unit from."""
    points = [at for at, half in zip(halves(piece), piece.tile, strict=True) if half == number]
    return [*points, (piece.x, piece.y)] if piece.tile.is_double else points


def joints(line):
    """(earlier, later, number) for each pair of neighbours; spots are numbered after tiles."""
    place = {tile: n for n, tile in enumerate(line.tiles)}
    for before, laid in zip(growing(line), line.laid[1:], strict=False):
        [end] = (end for end in before.ends if end.name == laid.end)
        yield place[end.tile], place[laid.tile], end.number
    for n, end in enumerate(line.ends, len(line.laid)):
        yield place[end.tile], n, end.number


def check_table(line, table):
    assert tuple(placed.tile for placed in table.tiles) == line.tiles
    assert [spot.end for spot in table.spots] == [end.name for end in line.ends]
    assert table.tiles[0][1:] == (0, 0, 90 if line.tiles[0].is_double else 0)
    pieces = table.tiles + table.spots
    rects = list(map(edges, pieces))
    left, top, right, bottom = around(rects)
    assert table.box == (left, top, right - left, bottom - top)
    neighbours = set()
    for earlier, later, number in joints(line):
        neighbours.add((earlier, later))
        old, new = pieces[earlier], pieces[later]
        assert gap(rects[earlier], rects[later]) == 0
        if isinstance(new, Spot):
            matching = halves(new)[0]
        else:
            matching = faces(new, number)[-1]
            if new.tile.is_double:
                assert (new.angle - old.angle) % 180 == 90
                assert new.x == old.x or new.y == old.y
        assert any(dist(matching, face) == 1 for face in faces(old, number))
    for one, other in set(combinations(range(len(pieces)), 2)) - neighbours:
        assert gap(rects[one], rects[other]) >= 0.5


def check_growth(line, aspect, top):
    before = arrange(Line("none"), aspect)
    for so_far in growing(line):
        table = arrange(so_far, aspect, top=top)
        tile, end, _ = so_far.laid[-1]
        if tile == line.spinner or len(so_far.laid) % 7 == 1:
            check_table(so_far, table)
        if tile != line.spinner:
            assert table.tiles[:-1] == before.tiles
            assert {spot for spot in before.spots if spot.end != end} <= set(table.spots)
        if end and not tile.is_double:
            [spot] = (spot for spot in before.spots if spot.end == end)
            assert edges(table.tiles[-1]) == edges(spot)
        before = table


@pytest.mark.parametrize("top", [6, 9, 12])
def test_awkward_lines_lie_as_on_a_real_table(top):
    for seed in range(70):
        line = awkward(seed, top)
        check_table(line, arrange(line, ASPECTS[seed % len(ASPECTS)], top=top))


@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_whole_set_fits_on_one_arm(aspect):
    for seed, (top, end) in enumerate(product((6, 12), ("left", "right"))):
        line = one_arm(seed, top, end)
        assert len(line.laid) == (top + 1) * (top + 2) // 2
        check_table(line, arrange(line, aspect, top=top))


@pytest.mark.parametrize(("top", "lines"), [(6, 35), (9, 7), (12, 2)])
def test_tiles_and_spots_stay_put_and_a_plain_tile_takes_its_spot(top, lines):
    for seed in range(lines):
        check_growth(awkward(seed, top), ASPECTS[seed % len(ASPECTS)], top)


@pytest.mark.parametrize("game", ["fives", "american", "draw", "partners"])
def test_real_deals(game):
    for seed, aspect in enumerate(ASPECTS):
        check_growth(played_out(game, seed).deal.layout, aspect, 6)


@pytest.mark.parametrize("route", ROUTES)
def test_whatever_follows_a_route_keeps_to_its_lanes_and_off_itself(route):
    """With the checks in `Plan`, this is why no arm can ever be trapped."""
    for heading, doubles in product(HEADINGS.values(), product((False, True), repeat=11)):
        if (True, True) in pairwise(doubles):
            continue
        tip, ahead = Tip(0, 0, *heading, doubles[0]), route
        reserved, rects = lanes(tip, route), [tip.rect]
        for is_double in doubles[1:]:
            tip = tip.after_double() if is_double else tip.after_plain(first_step(ahead))
            ahead = ahead if is_double else ahead[1:]
            assert ahead in ROUTES
            assert any(around((lane, tip.rect)) == lane for lane in reserved)
            assert not touch([tip.rect], tuple(rects[:-1]))
            rects.append(tip.rect)


def test_the_lead_has_its_larger_half_to_the_left():
    table = arrange(line_of("6-3"), 1)
    assert table.tiles == (Placed(Tile(6, 3), 0, 0, 0),)
    assert table.spots == (Spot("left", -2, 0, 180), Spot("right", 2, 0, 0))
    assert table.box == (-3, -0.5, 6, 1)


def test_a_spinner_opens_upwards_and_downwards():
    table = arrange(line_of("5-5", "6-5 left", "5-2 right"), 1)
    assert [placed[1:] for placed in table.tiles] == [(0, 0, 90), (-1.5, 0, 0), (1.5, 0, 0)]
    assert table.spots[2:] == (Spot("up", 0, -2, 270), Spot("down", 0, 2, 90))


def test_a_late_spinner_with_room_moves_nothing():
    moves = "6-3", "3-2 right", "6-1 left"
    assert arrange(line_of(*moves, "2-2 right"), 2).tiles[:-1] == arrange(line_of(*moves), 2).tiles


def test_an_empty_line_leaves_room_for_the_lead():
    assert arrange(Line("none"), 1) == ((), (), (-1, -0.5, 2, 1))


@pytest.mark.parametrize("aspect", [0, -1, inf, nan])
def test_a_felt_must_have_a_shape(aspect):
    with pytest.raises(ValueError, match="aspect must be a positive number"):
        arrange(line_of("6-3"), aspect)


def test_a_late_spinner_is_given_room_wherever_it_falls():
    moved = 0
    for seed, aspect in enumerate(ASPECTS * 6):
        steps = list(growing(awkward(seed, 9)))
        for before, line in pairwise(steps):
            if line.spinner and not before.spinner:
                table = arrange(line, aspect, top=9)
                check_table(line, table)
                moved += table.tiles[:-1] != arrange(before, aspect, top=9).tiles
    assert moved, "no line here needed straightening, so that went untested"


@pytest.mark.parametrize(
    ("width", "height", "least"), [(344, 400, 28), (720, 190, 26), (1200, 520, 60)]
)
def test_tiles_are_still_large_at_the_end_of_a_deal(width, height, least):
    boxes = (arrange(played_out("fives", n).deal.layout, width / height).box for n in range(41))
    assert median(min(width / across, height / down) for _, _, across, down in boxes) >= least
