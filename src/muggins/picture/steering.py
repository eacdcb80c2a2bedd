"""Which way an arm should go next, so that the line fits the felt with the largest tiles."""

from functools import cache
from math import hypot, sqrt
from typing import NamedTuple

from muggins.picture import routes
from muggins.picture.grid import STRAIGHT, Rect, Tip, around
from muggins.picture.plan import Arm, Plan
from muggins.picture.routes import Route
from muggins.rules.tiles import full_set

# Costs, in the same units as `Felt.zoom`. They were tuned on the ends of random deals.
CORNER_NOW = 0.4
CORNER_AT_DOUBLE = 1.8
SECOND_CORNER = 0.5
FROM_LEAD = 0.1  # for each unit of distance: arms that stay close leave room for later
FREE_AREA = 7  # for each tile of the set: within it, the line need not wind


class Felt(NamedTuple):
    """Lengths are compared as if the felt were squeezed into a square of the same area."""

    squeeze: float
    closest_zoom: float

    @staticmethod
    def for_set(top: int, aspect: float) -> "Felt":
        return Felt(sqrt(aspect), sqrt(FREE_AREA * len(full_set(top))))

    def zoom(self, box: Rect) -> float:
        """How far the view must pull back to show this box."""
        left, top, right, bottom = box
        return max((right - left) / self.squeeze, (bottom - top) * self.squeeze, self.closest_zoom)

    def cost(self, box: Rect, spot: Tip) -> float:
        """Of adding a tile to those in the box."""
        distance = hypot(spot.x / self.squeeze, spot.y * self.squeeze)
        return self.zoom(around((box, spot.rect))) + FROM_LEAD * distance


def steered(plan: Plan, end: str, felt: Felt) -> Plan:
    """With this arm on the cheapest route that is clear. The one that it has always is."""
    tip, last, current, _ = plan.arms[end]
    box = around((*plan.rects, *(arm.spot.rect for name, arm in plan.arms.items() if name != end)))
    step_costs = {step: felt.cost(box, tip.after_plain(step)) for step in routes.FIRST_STEPS}
    winding = _winding_costs(tip.is_double)
    for route in sorted(winding, key=lambda it: winding[it] + step_costs[routes.first_step(it)]):
        if route == current:
            break
        if better := plan.rerouted(end, Arm.along(route, tip, last)):
            return better
    return plan


@cache
def _winding_costs(from_double: bool) -> dict[Route, float]:
    corner = CORNER_AT_DOUBLE if from_double else CORNER_NOW
    return {
        route: corner * (routes.first_step(route) != STRAIGHT)
        + SECOND_CORNER * (routes.corners(route) > 1)
        for route in routes.ROUTES
    }
