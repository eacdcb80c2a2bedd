"""Tiles as SVG, in units of half a tile. They use no ids, so pictures can share a page."""

from collections.abc import Iterable

from muggins.picture.markup import element, moved
from muggins.rules.tiles import Tile

Point = tuple[float, float]

IVORY, IVORY_SIDE = "#fbf6e9", "#bfb294"
BACK, BACK_SIDE = "#e3d8bd", "#a3956f"
INK, BRASS = "#20242b", "#c39a3f"
# Above six, pips are slow to count, so big sets give each number a colour.
PIP_COLOURS = (
    *(INK, "#0f8aa6", "#2c8a3a", "#d0312d", "#7a4a21", "#1f4fb5", "#c98200"),
    *("#8437b0", "#0b6b5d", "#2a2a66", "#e05a10", "#8c1538", "#565d66"),
)
SPREAD = 0.25  # from the centre of a half to its outer pips


def _rows(*counts: int) -> tuple[Point, ...]:
    """Three rows of pips along the tile. A row of two keeps to the edges."""
    along = {0: (), 1: (0,), 2: (-1, 1), 3: (-1, 0, 1), 4: (-1.14, -0.38, 0.38, 1.14)}
    return tuple((x, y) for y, count in enumerate(counts, -1) for x in along[count])


PIPS: tuple[tuple[Point, ...], ...] = (
    (),
    _rows(0, 1, 0),
    ((-1, 1), (1, -1)),
    ((-1, 1), (0, 0), (1, -1)),
    _rows(2, 0, 2),
    _rows(2, 1, 2),
    _rows(3, 0, 3),
    _rows(3, 1, 3),
    _rows(3, 2, 3),
    _rows(3, 3, 3),
    (*_rows(4, 0, 4), (-1.14, 0), (1.14, 0)),
    _rows(4, 3, 4),
    _rows(4, 4, 4),
)


def draw_tiles(
    placed: Iterable[tuple[Tile | None, float, float, int]], *, coloured: bool = False
) -> str:
    """Tiles given as `Placed` has them. `None` is a tile that lies face down."""
    shadows, tiles = [], []
    for tile, x, y, angle in sorted(placed, key=lambda each: each[2]):  # the far ones first
        shadows.append(moved(x + 0.04, y + 0.13, _slab(angle, fill="#000")))
        tiles.append(moved(x, y, _face(tile, angle, coloured) if tile else _back(angle)))
    return element("g", *shadows, opacity=0.3) + "".join(tiles)


def _face(tile: Tile, angle: int, coloured: bool) -> str:
    marks = element(
        "g",
        element("path", d="M0-.38V.38", stroke=IVORY_SIDE, stroke_width=0.04),
        element("circle", r=0.05, fill=BRASS),
        _pips(tile.high, -0.49, coloured),
        _pips(tile.low, 0.49, coloured),
        transform=f"translate(0 -.03) rotate({angle})",
    )
    return element("title", str(tile)) + _body(angle, IVORY, IVORY_SIDE) + marks


def _back(angle: int) -> str:
    diamond = element("path", d="M0-.25 .2-.03 0 .19-.2-.03Z", fill=BACK_SIDE, opacity=0.6)
    return _body(angle, BACK, BACK_SIDE) + diamond


def _body(angle: int, colour: str, side: str) -> str:
    top = _slab(angle, y_shift=-0.03, fill=colour, stroke=side, stroke_width=0.02)
    return _slab(angle, y_shift=0.06, fill=side) + top


def _slab(angle: int, y_shift: float = 0, **paint: str | float) -> str:
    width, height = (0.96, 1.96) if angle % 180 else (1.96, 0.96)
    x, y = -width / 2, y_shift - height / 2
    return element("rect", x=x, y=y, width=width, height=height, rx=0.13, **paint)


def _pips(number: int, centre: float, coloured: bool) -> str:
    radius = 0.095 if number <= 9 else 0.075
    pips = (
        element("circle", cx=centre + x * SPREAD, cy=y * SPREAD, r=radius) for x, y in PIPS[number]
    )
    return element("g", *pips, fill=PIP_COLOURS[number] if coloured else INK)
