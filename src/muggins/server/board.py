"""The tiles on the table and the moves on offer, in the form that the page draws."""

from functools import lru_cache
from typing import Any

from muggins.picture import arrange
from muggins.rules import referee, scoring
from muggins.rules.line import Line
from muggins.rules.moves import Move
from muggins.rules.tiles import Tile
from muggins.rules.view import View
from muggins.server.story import sentence

# Draws and passes leave the line as it was.
_arranged = lru_cache(maxsize=256)(arrange)


def board(view: View, aspect: float) -> dict[str, Any]:
    line = view.layout
    assert isinstance(line, Line)
    placed, spots, box = _arranged(line, aspect, top=view.rules.set)
    numbers = {end.name: end.number for end in line.ends}
    return {
        "kind": "line",
        "tiles": [each._asdict() | {"tile": str(each.tile)} for each in placed],
        "spots": [spot._asdict() | {"number": numbers[spot.end]} for spot in spots],
        "box": box,
        "spinner": str(line.spinner) if line.spinner else None,
        "count": _count(view, line),
    }


def _count(view: View, line: Line) -> dict[str, Any] | None:
    if view.rules.scoring != "fives":
        return None
    return {"halves": line.counted, "total": line.count, "points": scoring.points_for(line.count)}


def held(view: View, tile: Tile) -> dict[str, Any]:
    """A tile in hand, with the ways to lay it or the reason that there are none."""
    plays = [_preview(view, tile, move) for move in view.legal_moves if move.tile == tile]
    return {"tile": str(tile), "plays": plays, "why": "" if plays else _why_not(view, tile)}


def _preview(view: View, tile: Tile, move: Move) -> dict[str, Any]:
    after = view.layout.lay(view.seat, tile, move.end)
    count = _count(view, after) if isinstance(after, Line) else None
    return {"move": str(move), "end": move.end, "leaves": after.laid[-1].outer, "count": count}


def _why_not(view: View, tile: Tile) -> str:
    if view.turn != view.seat:
        return "It is not your turn yet." if view.turn else "The deal is over."
    if not view.layout.laid and (lead := view.legal_moves[0].tile):
        return sentence(referee.why_led(lead))
    return sentence(referee.why_no_fit(view.layout, view.seat, tile))
