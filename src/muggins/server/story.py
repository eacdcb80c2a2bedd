"""A deal in words, as told to one seat."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from muggins.rules.match import Match
from muggins.rules.moves import Played
from muggins.rules.view import View
from muggins.rules.words import listed


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "…")) else ".")


class Cast(NamedTuple):
    """What to call the players. `you` is the seat that is told, if there is one."""

    match: Match
    you: int | None

    def seat(self, seat: int) -> str:
        return "You" if seat == self.you else self.match.name(seat)

    def side(self, side: int) -> str:
        return " & ".join(map(self.seat, self.match.rules.seats_of(side)))

    def sides_do(self, sides: Sequence[int], verb: str) -> str:
        """`You win`, `North wins`, `West & East win`."""
        seats = [seat for side in sides for seat in self.match.rules.seats_of(side)]
        is_plural = len(seats) > 1 or self.you in seats
        return f"{listed(map(self.side, sides), 'and')} {verb}{'' if is_plural else 's'}"


def turns(history: Sequence[Played]) -> Iterator[list[Played]]:
    return (list(turn) for _, turn in groupby(history, lambda played: played.seat))


def told(turn: Sequence[Played]) -> str:
    """`drew 2 and laid 6-3 left`."""
    parts = []
    for kind, group in groupby(turn, lambda played: played.move.kind):
        moves = [played.move for played in group]
        if kind == "lay":
            verb = "laid" if moves[0].end else "led"
            parts.append(f"{verb} {', '.join(map(str, moves))}")
        elif kind == "draw":
            is_one_seen = len(moves) == 1 and moves[0].tile
            parts.append(f"drew {moves[0].tile if is_one_seen else len(moves)}")
        elif kind == "pass":
            parts.append("passed")
    return listed(parts, "and")


def latest(view: View, cast: Cast) -> str:
    """The last turn, or the one under way."""
    if not view.history:
        return ""
    *_, turn = turns(view.history)
    points = turn[-1].points
    return f"{cast.seat(turn[0].seat)} {told(turn)}{f', scoring {points}' if points else ''}."


def prompt(view: View, cast: Cast) -> str:
    """What the table is waiting for."""
    if view.turn is None:
        return ""
    if cast.you is None:
        return f"{cast.seat(view.turn)} to play."
    if view.turn != cast.you:
        return f"{cast.seat(view.turn)} is thinking…"
    first = view.legal_moves[0]
    if first.kind != "lay":
        return f"Nothing fits: {first.kind}."
    if view.layout.laid or not first.tile:
        return "Your turn."
    if not view.forced_lead:
        return "Your lead: lay any tile."
    rank = "highest double" if first.tile.is_double else "heaviest tile"
    return f"You lead: {first.tile} is the {rank}."
