"""The table as it grows, one tile at a time.

Every arm owns a route to the open, clear of all tiles and of the other arms' routes. It changes
that route only for another that is just as clear. So no tiles overlap and no arm is ever shut in.
"""

from collections.abc import Iterator
from typing import NamedTuple

from muggins.picture import routes
from muggins.picture.grid import Rect, Tip, touch
from muggins.picture.routes import Route


class Arm(NamedTuple):
    tip: Tip
    last: int  # the place, in the order laid, of the tile at its tip
    route: Route
    lanes: tuple[Rect, ...]

    @staticmethod
    def along(route: Route, tip: Tip, last: int) -> "Arm":
        return Arm(tip, last, route, routes.lanes(tip, route))

    @property
    def spot(self) -> Tip:
        """Where its next plain tile will lie."""
        return self.tip.after_plain(routes.first_step(self.route))

    def detours(self) -> Iterator["Arm"]:
        """The arm on each route that keeps its spot where it is."""
        for route in routes.starting_with(routes.first_step(self.route)):
            yield Arm.along(route, self.tip, self.last)


Arms = dict[str, Arm]


class Plan(NamedTuple):
    tips: tuple[Tip, ...]  # in the order laid
    rects: tuple[Rect, ...]
    arms: Arms

    @staticmethod
    def led(*, is_double: bool) -> "Plan":
        reach = 0 if is_double else 1
        left, right = Tip(-reach, 0, -1, 0, is_double), Tip(reach, 0, 1, 0, is_double)
        arms = {"left": Arm.along((), left, 0), "right": Arm.along((), right, 0)}
        return Plan((right,), (right.rect,), arms)

    def extended(self, end: str, *, is_double: bool) -> "Plan":
        """With one more tile along an arm's route, where there is always room."""
        arm = self.arms[end]
        tip, route = (arm.tip.after_double(), arm.route) if is_double else (arm.spot, arm.route[1:])
        arms = {**self.arms, end: Arm.along(route, tip, len(self.tips))}
        return Plan((*self.tips, tip), (*self.rects, tip.rect), arms)

    def rerouted(self, end: str, arm: Arm) -> "Plan | None":
        """With this arm, if it is clear of the tiles and the other arms can make way for it."""
        if self._meets_tiles(arm):
            return None
        arms = {**self.arms, end: arm}
        for name, other in self.arms.items():
            if name != end and touch(arm.lanes, other.lanes):
                detour = self._detour(name, arms)
                if detour is None:
                    return None
                arms[name] = detour
        return Plan(self.tips, self.rects, arms)

    def branched(self, end: str) -> "Plan | None":
        """With the spinner's arms, if there is room. It is the last tile, at this end."""
        x, y, dx, dy, _ = spinner = self.tips[-1]
        ux, uy = (0, -1) if dx else (dy, 0)
        starts = {
            end: spinner,
            "up": Tip(x + ux, y + uy, ux, uy, True),
            "down": Tip(x - ux, y - uy, -ux, -uy, True),
        }
        plan = self
        for name, tip in starts.items():
            arms = Arm.along((), tip, len(self.tips) - 1).detours()
            found = next(filter(None, (plan.rerouted(name, arm) for arm in arms)), None)
            if found is None:
                return None
            plan = found
        return plan

    def _meets_tiles(self, arm: Arm) -> bool:
        return touch(arm.lanes, self.rects[: arm.last] + self.rects[arm.last + 1 :])

    def _detour(self, end: str, arms: Arms) -> Arm | None:
        taken = tuple(lane for name, arm in arms.items() if name != end for lane in arm.lanes)
        for arm in arms[end].detours():
            if not touch(arm.lanes, taken) and not self._meets_tiles(arm):
                return arm
        return None
