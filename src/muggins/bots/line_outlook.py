"""How a line game would stand after one move, as far as the mover can tell."""

from typing import NamedTuple

from muggins.bots.reading import possible_tiles
from muggins.rules.line import Line
from muggins.rules.scoring import points_for
from muggins.rules.tiles import BIT, SUIT, Tile, mask_of, suits
from muggins.rules.view import View


class Outlook(NamedTuple):
    """Groups of tiles are masks."""

    view: View
    tile: Tile
    line: Line  # with the tile on it
    hand: int  # without the tile
    unseen: int
    possible: dict[int, int]  # what each other seat may hold
    numbers: tuple[int, ...]  # that are open, once each
    fitting: int  # every tile that shows one of them

    @property
    def next_seat(self) -> int:
        return self.view.rules.after(self.view.seat)

    @property
    def points(self) -> int:
        return points_for(self.line.count) if self.view.rules.scoring == "fives" else 0

    @property
    def blocks(self) -> bool:
        """Whether no tile could ever be laid again."""
        return not self.fitting & (self.hand | self.unseen)

    @property
    def controlled(self) -> list[int]:
        """The open numbers whose last tiles are all in the mover's hand."""
        return [n for n in self.numbers if SUIT[n] & self.hand and not SUIT[n] & self.unseen]

    def lacking(self, *, partner: bool) -> list[tuple[int, int]]:
        """(seat, open number) where the partner, or an opponent, is known to hold none of it.

        A number with no unseen tiles is left out, since that says nothing about any one seat.
        """
        side_of = self.view.rules.side_of
        return [
            (seat, number)
            for seat, tiles in self.possible.items()
            if (side_of(seat) == side_of(self.view.seat)) == partner
            for number in self.numbers
            if SUIT[number] & self.unseen and not SUIT[number] & tiles
        ]

    def scoring_replies(self) -> dict[int, int]:
        """For each score that the next move could make, the unseen tiles that make it."""
        replies: dict[int, int] = {}
        if self.view.rules.scoring != "fives":
            return replies
        for end in self.line.ends:
            # The rest of the count is the same whatever goes here, so one trial tile finds it.
            trial = Tile(end.number, end.number + 1)
            rest = self.line.lay(self.next_seat, trial, end.name).count - trial.high
            for other in range(self.view.rules.set + 1):
                points = points_for(rest + (2 * other if other == end.number else other))
                if points and (reply := BIT[Tile(end.number, other)] & self.unseen):
                    replies[points] = replies.get(points, 0) | reply
        return replies


def outlooks(view: View, line: Line) -> list[Outlook]:
    """One for each legal move, in order; none where the seat must draw or pass."""
    hand, unseen, possible = mask_of(view.hand), mask_of(view.unseen), possible_tiles(view)
    found = []
    for _, tile, end in view.legal_moves:
        if tile:
            after = line.lay(view.seat, tile, end)
            numbers = tuple(sorted({each.number for each in after.ends}))
            rest = hand & ~BIT[tile]
            found.append(
                Outlook(view, tile, after, rest, unseen, possible, numbers, suits(numbers))
            )
    return found
