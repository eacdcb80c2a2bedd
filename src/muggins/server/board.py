"""The tiles on the table and the moves on offer, in the form that the page draws."""

from functools import lru_cache
from typing import Any

from muggins.picture import arrange
from muggins.picture.captions import deal_noun
from muggins.rules import referee, scoring
from muggins.rules.layout import End, Laid
from muggins.rules.line import Line
from muggins.rules.moves import Move
from muggins.rules.tiles import Tile
from muggins.rules.trains import Trains
from muggins.rules.view import View
from muggins.server.story import Cast, sentence

# Draws and passes leave the line as it was.
_arranged = lru_cache(maxsize=256)(arrange)


def board(view: View, cast: Cast, aspect: float) -> dict[str, Any]:
    if isinstance(view.layout, Trains):
        return _trains(view, view.layout, cast)
    assert isinstance(view.layout, Line)
    return _line(view, view.layout, aspect)


def _trains(view: View, layout: Trains, cast: Cast) -> dict[str, Any]:
    open_ends = layout.open_to(cast.you or view.turn or 1)
    trains = [
        {
            "end": end.name,
            "name": cast.train(end.name),
            "owner": owner,
            "number": end.number,
            "marker": owner in layout.markers,
            "closed": "" if end in open_ends else _why_closed(layout, end, cast),
            "uncovered": view.turn is not None and end == layout.must_cover,
            "tiles": [_car(laid) for laid in layout.laid if laid.end == end.name],
        }
        for owner, end in zip([*view.rules.seats, None], layout.ends, strict=True)
    ]
    engine, latest = str(layout.engine), str(layout.laid[-1].tile)
    return {"kind": "trains", "engine": engine, "trains": trains, "latest": latest, "count": None}


def _why_closed(layout: Trains, end: End, cast: Cast) -> str:
    if layout.first_turns:
        return "Your first turn goes on your own train."
    if double := layout.must_cover:
        return f"The double {double.tile} on {cast.train(double.name)} must be covered first."
    return f"You cannot lay on {cast.train(end.name)}: it has no marker."


def _car(laid: Laid) -> dict[str, Any]:
    """A train runs from left to right."""
    angle = 0 if laid.outer == laid.tile.low else 180
    return {"tile": str(laid.tile), "angle": angle, "double": laid.tile.is_double}


def _line(view: View, line: Line, aspect: float) -> dict[str, Any]:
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


def held(view: View, tile: Tile, cast: Cast) -> dict[str, Any]:
    """A tile in hand, with the ways to lay it or the reason that there are none."""
    plays = [_preview(view, tile, move) for move in view.legal_moves if move.tile == tile]
    why = "" if plays else cast.naming_trains(_why_not(view, tile))
    return {"tile": str(tile), "plays": plays, "why": why}


def _preview(view: View, tile: Tile, move: Move) -> dict[str, Any]:
    after = view.layout.lay(view.seat, tile, move.end)
    count = _count(view, after) if isinstance(after, Line) else None
    return {"move": str(move), "end": move.end, "leaves": after.laid[-1].outer, "count": count}


def _why_not(view: View, tile: Tile) -> str:
    if view.turn != view.seat:
        return "It is not your turn yet." if view.turn else f"The {deal_noun(view.rules)} is over."
    if not view.layout.laid and (lead := view.legal_moves[0].tile):
        return sentence(referee.why_led(lead))
    return sentence(referee.why_no_fit(view.layout, view.seat, tile))
