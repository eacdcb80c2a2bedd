"""Which way an arm should go, so that the whole line fills the felt."""

from math import sqrt
from typing import NamedTuple

from muggins.picture import routes
from muggins.picture.grid import STRAIGHT, Rect, around
from muggins.picture.plan import Arm, Plan

W = dict(area=14.0, reach=0.5, turn=0.5, dbl=1.0, later=0.1, slack=0.1)


class Felt(NamedTuple):
    aspect: float
    tiles: int

    def size(self, box: Rect, more: Rect, x: int, y: int) -> float:
        left, top, right, bottom = box
        a, b, c, d = more
        width = max(right, c + x) - min(left, a + x)
        height = max(bottom, d + y) - min(top, b + y)
        root = sqrt(self.aspect)
        return max(width / root, height * root, sqrt(W["area"] * self.tiles))


def steered(plan: Plan, end: str, felt: Felt) -> Plan:
    arm = plan.arms[end]
    x, y, dx, dy, is_double = arm.tip
    box = around((*plan.rects, *(a.spot.rect for n, a in plan.arms.items() if n != end)))

    def cost(shape: routes.Shape) -> float:
        c = felt.size(box, shape.spot, x, y) + W["reach"] * felt.size(box, shape.reach, x, y)
        if shape.step != STRAIGHT:
            c += W["dbl"] if is_double else W["turn"]
        return c + W["later"] * len(shape.route)

    for shape in sorted(routes.shapes(dx, dy, is_double).values(), key=cost):
        if shape.route == arm.route:
            break
        if better := plan.rerouted(end, Arm.along(shape.route, arm.tip, arm.last)):
            return better
    return plan
