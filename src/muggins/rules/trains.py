"""The layout of Mexican Train: an engine, a train for each seat, and the Mexican train."""

from dataclasses import dataclass, replace

from muggins.rules.layout import End, Laid, Layout
from muggins.rules.options import Rules
from muggins.rules.tiles import Tile

MEXICAN = "mexican"


def train_of(seat: int) -> str:
    return f"train {seat}"


def train_in_words(name: str) -> str:
    return "the Mexican train" if name == MEXICAN else name


@dataclass(frozen=True, slots=True)
class Trains(Layout):
    """`ends` has each seat's train in order, and then the Mexican train."""

    top: int  # the set's highest number
    engine: Tile
    laid: tuple[Laid, ...]
    ends: tuple[End, ...]
    first_turns: int  # opening chains still to be finished
    markers: frozenset[int] = frozenset()  # seats
    doubles: tuple[End, ...] = ()  # uncovered and not dead, in the order laid

    @staticmethod
    def around(engine: Tile, rules: Rules) -> "Trains":
        names = (*map(train_of, rules.seats), MEXICAN)
        ends = tuple(End(name, engine.high, engine) for name in names)
        first_turns = rules.players if rules.first_turn == "chain" else 0
        return Trains(rules.set, engine, (Laid(engine, None, engine.high),), ends, first_turns)

    @property
    def must_cover(self) -> End | None:
        """The double that binds everybody, if there is one."""
        return self.doubles[0] if self.doubles and not self.first_turns else None

    def open_to(self, seat: int) -> tuple[End, ...]:
        if self.first_turns:
            return (self.ends[seat - 1],)
        if self.must_cover:
            return (self.must_cover,)
        return tuple(
            end
            for owner, end in enumerate(self.ends, 1)
            if owner == seat or owner in self.markers or end.name == MEXICAN
        )

    def lay(self, seat: int, tile: Tile, end: str | None) -> "Trains":
        old = next(old for old in self.ends if old.name == end)
        new = End(old.name, tile.other(old.number), tile)
        laid = (*self.laid, Laid(tile, end, new.number))
        doubles = [double for double in self.doubles if double != old]
        if tile.is_double:
            doubles.append(new)
        return replace(
            self,
            laid=laid,
            ends=tuple(new if each == old else each for each in self.ends),
            markers=self.markers - {seat} if end == train_of(seat) else self.markers,
            doubles=tuple(each for each in doubles if not self._all_laid(each.number, laid)),
        )

    def _all_laid(self, number: int, laid: tuple[Laid, ...]) -> bool:
        return sum(number in each.tile for each in laid) == self.top + 1

    def keeps_turn(self) -> bool:
        last = self.laid[-1].tile
        return bool(self.first_turns) or any(double.tile == last for double in self.doubles)

    def may_stop(self, seat: int) -> bool:
        return bool(self.first_turns) and self.ends[seat - 1].tile != self.engine

    def turn_ended(self, seat: int, *, passed: bool) -> "Trains":
        markers = self.markers | {seat} if passed else self.markers
        return replace(self, markers=markers, first_turns=max(self.first_turns - 1, 0))

    def pass_is_final(self, seat: int) -> bool:
        return seat in self.markers

    def may_end(self) -> bool:
        return not self.first_turns

    def why_closed(self, seat: int, tile: Tile, end: str) -> str:
        if all(each.name != end for each in self.ends):
            return f"{tile} cannot go on {end!r}: there is no such train"
        if self.first_turns:
            cause = "a first turn is laid on the player's own train"
        elif self.must_cover:
            double = self.must_cover
            cause = f"{double.tile} on {train_in_words(double.name)} must be covered first"
        else:
            cause = "it carries no marker"
        return f"{tile} cannot go on {train_in_words(end)}: {cause}"

    def likeness(self, end: End) -> object:
        return end.name
