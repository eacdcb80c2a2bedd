"""Ways out: a few steps and then straight on for ever, whichever tiles turn out to be doubles."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from muggins.picture.grid import STRAIGHT, Rect, Step, Tip, around

Route = tuple[Step, ...]  # one step for each plain tile; a double just lies across the way

LOOK_AHEAD = 4  # tiles


def _routes() -> Iterator[Route]:
    yield ()
    for turn in (1, -1):
        beside, beyond = Step(turn), Step(turn, beyond=True)
        for corner in (beside,), (beyond,), (beside, beyond):
            yield corner
            yield (STRAIGHT, *corner)
        # Tight U-turns start at once: after a wait, doubles in the two rows could meet.
        yield beside, beside
        yield beyond, beyond


ROUTES = tuple(_routes())


def first_step(route: Route) -> Step:
    return route[0] if route else STRAIGHT


@cache
def starting_with(step: Step) -> tuple[Route, ...]:
    return tuple(route for route in ROUTES if first_step(route) == step)


class Shape(NamedTuple):
    """A route as seen from a tip at the origin."""

    route: Route
    step: Step
    spot: Rect  # where the next plain tile lies
    reach: Rect  # around the next few plain tiles
    lanes: tuple[Rect, ...]  # all that it may ever cover: a rectangle for each straight stretch


@cache
def shapes(dx: int, dy: int, is_double: bool) -> dict[Route, Shape]:
    tip = Tip(0, 0, dx, dy, is_double)
    return {route: _shape(tip, route) for route in ROUTES}


def lanes(tip: Tip, route: Route) -> tuple[Rect, ...]:
    x, y, dx, dy, is_double = tip
    at_origin = shapes(dx, dy, is_double)[route].lanes
    return tuple([(a + x, b + y, c + x, d + y) for a, b, c, d in at_origin])


def _shape(tip: Tip, route: Route) -> Shape:
    covered = _lanes(tip, route)
    path = []
    for ahead in range(LOOK_AHEAD):
        tip = tip.after_plain(first_step(route[ahead:]))
        path.append(tip.rect)
    return Shape(route, first_step(route), path[0], around(path), covered)


def _lanes(tip: Tip, route: Route) -> tuple[Rect, ...]:
    if tip.is_double:  # a plain tile is sure to come next, so the lane starts narrow
        plain = tip.after_plain(first_step(route))
        return plain.rect, *_lanes(plain, route[1:])
    stretches: dict[tuple[int, int], list[Rect]] = {}
    for future, rect in _futures(tip, route):
        stretches.setdefault((future.dx, future.dy), []).append(rect)
    return tuple(map(around, stretches.values()))


def _futures(tip: Tip, route: Route) -> Iterator[tuple[Tip, Rect]]:
    """Every place that a tile can take on this route. No double follows a double."""
    if not route:
        yield tip, tip.runway
        return
    double, plain = tip.after_double(), tip.after_plain(route[0])
    if not tip.is_double:
        yield double, double.rect
        yield from _futures(double, route)
    yield plain, plain.rect
    yield from _futures(plain, route[1:])
