"""Ways out: a few steps and then straight on for ever, whichever tiles turn out to be doubles."""

from collections.abc import Iterator
from functools import cache

from muggins.picture.grid import STRAIGHT, Rect, Step, Tip, around

Route = tuple[Step, ...]  # one step for each plain tile; a double just lies across the way


def _routes() -> Iterator[Route]:
    yield ()
    for turn in (1, -1):
        beside, beyond = Step(turn), Step(turn, beyond=True)
        sidestep = beside, Step(-turn, beyond=True)
        for corner in (beside,), (beyond,), (beside, beyond), sidestep:
            yield corner
            yield (STRAIGHT, *corner)
        # Tight U-turns start at once: after a wait, doubles in the two rows could meet.
        yield beside, beside
        yield beyond, beyond


ROUTES = tuple(sorted(_routes(), key=len))


def first_step(route: Route) -> Step:
    return route[0] if route else STRAIGHT


FIRST_STEPS = frozenset(map(first_step, ROUTES))


def corners(route: Route) -> int:
    return sum(step != STRAIGHT for step in route)


@cache
def starting_with(step: Step) -> tuple[Route, ...]:
    return tuple(route for route in ROUTES if first_step(route) == step)


def lanes(tip: Tip, route: Route) -> tuple[Rect, ...]:
    """All that an arm on this route may ever cover: a rectangle for each straight stretch."""
    x, y, dx, dy, is_double = tip
    at_origin = _lanes(Tip(0, 0, dx, dy, is_double), route)
    return tuple(
        (left + x, top + y, right + x, bottom + y) for left, top, right, bottom in at_origin
    )


@cache
def _lanes(tip: Tip, route: Route) -> tuple[Rect, ...]:
    if tip.is_double:  # a plain tile is sure to come next, so the lane starts narrow
        plain = tip.after_plain(first_step(route))
        return plain.rect, *_lanes(plain, route[1:])
    stretches: dict[int, list[Rect]] = {}
    for corners_left, rect in _futures(tip, route):
        stretches.setdefault(corners_left, []).append(rect)
    return tuple(map(around, stretches.values()))


def _futures(tip: Tip, route: Route) -> Iterator[tuple[int, Rect]]:
    """Every place that a tile can take, with the corners still to come. Doubles never adjoin."""
    if not route:
        yield 0, tip.runway
        return
    double, plain = tip.after_double(), tip.after_plain(route[0])
    if not tip.is_double:
        yield corners(route), double.rect
        yield from _futures(double, route)
    yield corners(route[1:]), plain.rect
    yield from _futures(plain, route[1:])
