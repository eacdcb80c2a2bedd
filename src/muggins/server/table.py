"""A table: a match, who sits where, and the ways in which it moves on."""

import secrets
import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from muggins.picture.captions import deal_noun
from muggins.rules.errors import MugginsError
from muggins.rules.match import Match
from muggins.rules.moves import Move
from muggins.rules.options import Rules

# Clockwise from the person who made the table.
COMPASS = {
    2: "South North",
    3: "South West East",
    4: "South West North East",
    5: "South West Northwest Northeast East",
    6: "South Southwest Northwest North Northeast Southeast",
    7: "South Southwest West Northwest Northeast East Southeast",
    8: "South Southwest West Northwest North Northeast East Southeast",
}


class StaleError(MugginsError):
    """A request that answers an earlier state of the table."""


class Seat(NamedTuple):
    """A computer player of some level, or a person in some browser."""

    level: str | None = None
    browser: str | None = None
    token: str | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """Immutable. `state` goes up by one with each change, and a request names the one it saw."""

    id: str
    seats: tuple[Seat, ...]
    match: Match
    state: int
    # Of the latest deal:
    started: float
    ended: float | None = None
    taken_back: bool = False

    @staticmethod
    def against_bots(rules: Rules, level: str, browser: str, seed: int | None) -> "Table":
        names = tuple(enumerate(COMPASS[rules.players].split(), 1))
        return Table.around(Match(rules, names=names).next_deal(seed), level, browser)

    @staticmethod
    def around(match: Match, level: str, browser: str) -> "Table":
        """The browser in seat 1, and computer players in the rest."""
        person = Seat(browser=browser, token=secrets.token_urlsafe(24))
        seats = (person, *[Seat(level)] * (match.rules.players - 1))
        return Table(secrets.token_hex(8), seats, match, state=1, started=time.time())

    @property
    def level(self) -> str | None:
        """The level of the computer players."""
        return next((seat.level for seat in self.seats if seat.level), None)

    @property
    def level_to_move(self) -> str | None:
        return self.seats[self.match.turn - 1].level if self.match.turn else None

    def seat_with(self, token: str) -> int | None:
        return self._seat_where([seat.token for seat in self.seats], token)

    def seat_of(self, browser: str) -> int | None:
        return self._seat_where([seat.browser for seat in self.seats], browser)

    @staticmethod
    def _seat_where(held: list[str | None], secret: str) -> int | None:
        same = (each and secrets.compare_digest(each, secret) for each in held)
        return next((seat for seat, is_same in enumerate(same, 1) if is_same), None)

    def at(self, state: int) -> "Table":
        if state != self.state:
            raise StaleError("the table had already moved on, so that was not played")
        return self

    def play(self, seat: int, move: Move | str) -> "Table":
        match = self.match.play(move, seat)
        ended = time.time() if match.deal.over else None
        return replace(self, match=match, state=self.state + 1, ended=ended)

    def next_deal(self, seed: int | None) -> "Table":
        return Table(self.id, self.seats, self.match.next_deal(seed), self.state + 1, time.time())

    def take_back(self, seat: int, *, to_a_tile: bool) -> "Table":
        """Undo the seat's last move and all since. `to_a_tile` goes on past draws and passes."""
        deal = self.match.deal
        if deal.over:
            raise MugginsError(f"the {deal_noun(deal.rules)} is over, so its moves stand")
        own = [
            place
            for place, played in enumerate(deal.history)
            if played.seat == seat and (played.move.kind == "lay" or not to_a_tile)
        ]
        if not own:
            raise MugginsError("you have no move to take back")
        match = self.match.with_deal(deal.rewound(own[-1]))
        return replace(self, match=match, state=self.state + 1, taken_back=True)
