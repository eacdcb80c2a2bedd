"""Tiles and moves as people type them."""

import re
from typing import NamedTuple

from muggins.rules import referee
from muggins.rules.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError
from muggins.rules.layout import End, Layout
from muggins.rules.moves import DRAW, PASS, STOP, Move
from muggins.rules.tiles import BIT, SET_NAMES, Tile
from muggins.rules.words import listed, quoted

# Unicode has the 49 ways to lay a double-six tile twice over: lying down, and standing up.
GLYPHS = {
    first + 7 * left + right: f" {left}-{right} "
    for first in (0x1F031, 0x1F063)
    for left in range(7)
    for right in range(7)
} | {0xFE0E: "", 0xFE0F: ""}  # phones add these to choose a glyph's style
HALVES = r"([0-9]{1,2}) ?[-|:/–—] ?([0-9]{1,2})|([0-9])([0-9])"
TILE = re.compile(rf"[ ,]*(?:\[ ?(?:{HALVES}) ?\]|(?:{HALVES})(?![^ ,\[]))[ ,]*")
END = re.compile(r"left|right|up|down|mexican|train [1-9]")
MIRRORED = {"left": "right", "right": "left"}
WORD_MOVES = {str(move): move for move in (DRAW, PASS, STOP)}
LONGEST_MOVE = 200


class Typed(NamedTuple):
    """A move as it was typed, which may leave its end to be worked out."""

    move: Move
    on: int | Tile | None = None
    smaller_first: bool = False


def tidy(text: str) -> str:
    return " ".join(text.translate(GLYPHS).lower().split())


def read_tiles(text: str, top: int) -> tuple[Tile, ...]:
    """A list of tiles from a set whose highest number is `top`."""
    text = tidy(text)
    tiles: list[Tile] = []
    while text:
        if len(tiles) == len(BIT):
            raise MalformedMoveError("this is more tiles than any set has")
        halves, text = _read_halves(text, top)
        tiles.append(Tile(*halves))
    return tuple(tiles)


def _read_halves(text: str, top: int) -> tuple[tuple[int, int], str]:
    """The first tile's halves in the order typed, and the rest of the text."""
    found = TILE.match(text)
    if not found:
        raise MalformedMoveError(
            f"{quoted(text.split(maxsplit=1)[0])} is not a tile: write one as 6-3"
        )
    first, second = (int(half) for half in found.groups() if half)
    if top > 9 and (typed := found[0].strip(" ,[]")).isdigit():
        raise MalformedMoveError(f"{quoted(typed)} is unclear on this set: write a tile as 6-3")
    if max(first, second) > top:
        raise IllegalMoveError(f"{Tile(first, second)} is not in a {SET_NAMES[top]} set")
    return (first, second), text[found.end() :]


def read_move(text: str, top: int) -> Typed:
    text = tidy(text)
    if text in WORD_MOVES:
        return Typed(WORD_MOVES[text])
    if len(text) <= LONGEST_MOVE:
        word, _, rest = text.partition(" ")
        if word == "draw" and len(drawn := read_tiles(rest, top)) == 1:
            return Typed(Move("draw", drawn[0]))
        if TILE.match(text) and (typed := _read_lay(text, top)):
            return typed
    raise MalformedMoveError(f"{quoted(text)} is not a move: write one as 6-3 left, draw or pass")


def _read_lay(text: str, top: int) -> Typed | None:
    (first, second), rest = _read_halves(text, top)
    lay = Move("lay", Tile(first, second))
    if not rest or END.fullmatch(rest):
        return Typed(lay._replace(end=rest or None), smaller_first=first < second)
    if not rest.startswith("on "):
        return None
    on = rest.removeprefix("on ")
    if re.fullmatch("[0-9]{1,2}" if top > 9 else "[0-9]", on):
        return Typed(lay, int(on))
    touched = read_tiles(on, top) if TILE.match(on) else ()
    return Typed(lay, touched[0]) if len(touched) == 1 else None


def well_formed(move: Move) -> Move:
    """A move that somebody built by hand, if it has the shape of one."""
    kind, tile, end = move
    is_tile = isinstance(tile, Tile) and type(tile.high) is type(tile.low) is int
    if kind == "lay":
        is_move = is_tile and (end is None or (isinstance(end, str) and END.fullmatch(end)))
    else:
        is_move = move in (DRAW, PASS, STOP) or (kind == "draw" and is_tile and end is None)
    if not is_move:
        example = "Move('lay', Tile(6, 3), 'left')"
        raise MalformedMoveError(f"{tuple(move)!r:.80} is not a move: build one as {example}")
    return move


def resolve(typed: Typed, layout: Layout, seat: int, *, mirrored: bool = False) -> Move:
    """The move that was meant. `mirrored` says that the typist's left is the line's right."""
    move, tile = typed.move, typed.move.tile
    if move.kind != "lay" or tile is None:
        return move
    if move.end:
        return move._replace(end=MIRRORED.get(move.end, move.end)) if mirrored else move
    if not layout.laid and typed.on is None:
        return move
    ends = [end for end in layout.open_to(seat) if end.number in tile]
    if layout.laid and not ends:
        raise IllegalMoveError(referee.why_no_fit(layout, seat, tile))
    ends = [end for end in ends if typed.on in (None, end.number, end.tile)]
    if not ends:
        raise IllegalMoveError(f"{tile} cannot go on {typed.on}: no such end is open to it")
    if len({layout.likeness(end) for end in ends}) > 1:
        choices = listed(f"{tile} {end.name}" for end in ends)
        raise AmbiguousMoveError(f"{tile} fits more than one end: write {choices}")
    return move._replace(end=_first_as_typed(ends, mirrored=mirrored).name)


def _first_as_typed(ends: list[End], *, mirrored: bool) -> End:
    return next((end for end in ends if mirrored and end.name == "right"), ends[0])
