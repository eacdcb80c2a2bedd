"""When markers went up and came off, for whoever tells of a round of Mexican Train."""

from collections.abc import Iterable, Iterator
from typing import Literal

from muggins.rules.moves import PASS, Played
from muggins.rules.options import Rules
from muggins.rules.trains import train_of

Change = Literal["up", "off"] | None


def marker_changes(rules: Rules, history: Iterable[Played]) -> Iterator[Change]:
    """What each move did to its player's marker."""
    marked: set[int] = set()
    for played in history:
        seat, move = played.seat, played.move
        if rules.has_trains and move == PASS and seat not in marked:
            marked.add(seat)
            yield "up"
        elif move.end == train_of(seat) and seat in marked:
            marked.remove(seat)
            yield "off"
        else:
            yield None
