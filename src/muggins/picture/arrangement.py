"""Where each tile of a line lies. Lengths are in halves of a tile, and y grows downwards."""

from math import inf
from typing import NamedTuple

from muggins.picture.grid import HALF, Tip, around
from muggins.picture.plan import Plan
from muggins.picture.steering import Felt, steered
from muggins.rules.layout import Laid
from muggins.rules.line import Line
from muggins.rules.tiles import Tile

ANGLES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


class Placed(NamedTuple):
    """A tile's centre. At angle 0 it lies flat, larger half to the left; angles run clockwise."""

    tile: Tile
    x: float
    y: float
    angle: int


class Spot(NamedTuple):
    """Where a plain tile on an open end would lie. At angle 0 its matching half is the left."""

    end: str
    x: float
    y: float
    angle: int


class Arrangement(NamedTuple):
    tiles: tuple[Placed, ...]  # in the order laid
    spots: tuple[Spot, ...]  # one for each open end
    box: tuple[float, float, float, float]  # left, top, width and height of tiles and spots


def arrange(line: Line, aspect: float, *, top: int = 6) -> Arrangement:
    """Wind the line to fill a felt `aspect` times as wide as it is high.

    `top` is the set's highest number. Tiles stay put as the line grows, except that a late
    spinner with no room for its arms straightens the last few. An empty line's box is the lead's.
    """
    if not 0 < aspect < inf:
        raise ValueError(f"the felt's aspect must be a positive number, not {aspect}")
    if not line.laid:
        return Arrangement((), (), (-1.0, -0.5, 2.0, 1.0))
    plan = _planned(line, Felt.for_set(top, aspect))
    spots = {end.name: plan.arms[end.name].spot for end in line.ends}
    left, upper, right, lower = around((*plan.rects, *(tip.rect for tip in spots.values())))
    return Arrangement(
        tuple(map(_placed, line.laid, plan.tips)),
        tuple(Spot(end, *_centre(tip), ANGLES[tip.dx, tip.dy]) for end, tip in spots.items()),
        (left / HALF, upper / HALF, (right - left) / HALF, (lower - upper) / HALF),
    )


def _planned(line: Line, felt: Felt) -> Plan:
    plans: list[Plan] = []  # after each tile
    for tile, end, _ in line.laid:
        if end is None:
            plan = Plan.led(is_double=tile.is_double)
        else:
            plan = plans[-1].extended(end, is_double=tile.is_double)
        if tile == line.spinner:
            plan = plan.branched(end or "right") or _straightened(plans, line.laid)
        elif end:
            plan = steered(plan, end, felt)
        plans.append(plan)
    return plans[-1]


def _straightened(plans: list[Plan], laid: tuple[Laid, ...]) -> Plan:
    """Make room for the spinner: go back as little as will do, and let the arms run out."""
    for plan in reversed(plans):
        for tile, end, _ in laid[len(plan.tips) : len(plans) + 1]:
            assert end
            plan = plan.extended(end, is_double=tile.is_double)
        if end and (branched := plan.branched(end)):
            return branched
    raise AssertionError("from the lead, the line runs straight and has room on both sides")


def _centre(tip: Tip) -> tuple[float, float]:
    x, y = tip.centre
    return x / HALF, y / HALF


def _placed(laid: Laid, tip: Tip) -> Placed:
    angle = ANGLES[tip.dx, tip.dy]
    if laid.tile.is_double:
        angle = (angle + 90) % 180
    elif laid.end and laid.outer == laid.tile.high:
        angle = (angle + 180) % 360
    return Placed(laid.tile, *_centre(tip), angle)
