"""A record that a page is stepping through."""

from dataclasses import dataclass, replace

from muggins.rules.deal import Deal
from muggins.rules.errors import MugginsError
from muggins.rules.match import Match
from muggins.server.scene import PRACTICE, Json, record_scene


@dataclass(frozen=True, slots=True)
class Showing:
    record: Match
    table: str | None = None  # if it is one of the browser's own
    number: int = 1  # of the deal in the record
    moves: int = 0
    face_up: bool = True

    @staticmethod
    def of_table(table_id: str, match: Match) -> "Showing":
        """A deal that is still in play keeps its secrets."""
        finished = tuple(deal for deal in match.deals if deal.over)
        if not finished:
            raise MugginsError("a review opens when a deal is over")
        return Showing(replace(match, deals=finished), table_id, len(finished))

    @property
    def deal(self) -> Deal:
        return self.record.deals[self.number - 1]

    @property
    def seat(self) -> int | None:
        """Whose record it is: the first seat whose hand it lists."""
        return next((n for n, hand in enumerate(self.deal.opening.hands, 1) if hand), None)

    def at(self, number: int, moves: int, *, face_up: bool) -> "Showing":
        number = min(number, len(self.record.deals))
        moves = min(moves, len(self.record.deals[number - 1].history))
        return replace(self, number=number, moves=moves, face_up=face_up)

    def scene(self, aspect: float) -> Json:
        scene = record_scene(self.record, self.number, self.moves, aspect)
        scene["record"] |= {"table": self.table, "faceUp": self.face_up}
        for seat in scene["seats"]:
            if not self.face_up and seat["seat"] != self.seat:
                seat["tiles"] = []
        return scene

    def from_here(self) -> Match:
        """The match as it stood at this position, to be played on."""
        opening = self.deal.opening
        if None in opening.hands or (opening.boneyard is None and opening.rules.boneyard_size):
            raise MugginsError("playing on needs a record with every hand and the boneyard")
        deal = self.deal.rewound(self.moves)
        if deal.turn is None:
            raise MugginsError("nobody is to move here: step to a move that you want to try again")
        return replace(
            self.record, deals=(*self.record.deals[: self.number - 1], deal), notes=(PRACTICE,)
        )
