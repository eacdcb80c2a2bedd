"""Mexican Train on the felt: the engine at the left, and a track from it to each train."""

from muggins.picture import captions
from muggins.picture.arrangement import Placed
from muggins.picture.markup import GOLD, QUIET, TEXT, element, moved, text
from muggins.picture.tiles import draw_tiles
from muggins.rules.layout import End
from muggins.rules.match import Match
from muggins.rules.trains import Trains, train_of

HALF, ENGINE_HALF = 27, 36
PADDING, ENGINE_X, TRACK_X, TRAIN_X = 14, 44, 84, 104
NAME_HEIGHT = 20
ROW = 2.15  # in halves: a double lies across its train
NUMBER_WIDTH = 1.5  # in halves: the room for the open number
MARKER = "#ff6f59"


def draw_trains(match: Match, trains: Trains, width: float) -> tuple[str, float]:
    """The drawing and its height. A train too long for its row goes on in the next."""
    room = (width - TRAIN_X - PADDING) / HALF - NUMBER_WIDTH
    drawn, starts = [], []
    y: float = PADDING
    for end in trains.ends:
        placed = in_rows(trains, end.name, room)
        tiles = moved(0, NAME_HEIGHT, _train(match, trains, end, placed), scale=HALF)
        drawn.append(moved(TRAIN_X, y, _name(match, trains, end), tiles))
        starts.append(y + NAME_HEIGHT + HALF * ROW / 2)
        y += NAME_HEIGHT + HALF * (_beyond(placed)[1] + ROW / 2)
    return _engine(trains, starts) + "".join(drawn), y + PADDING


def in_rows(trains: Trains, train: str, room: float) -> list[Placed]:
    """A train's tiles from left to right, in rows at most `room` halves long."""
    placed = []
    x, y = 0, ROW / 2
    for tile, end, outer in trains.laid:
        if end == train:
            length = 1 if tile.is_double else 2
            if x + length > room:
                x, y = 0, y + ROW
            angle = 90 if tile.is_double else 0 if outer == tile.low else 180
            placed.append(Placed(tile, x + length / 2, y, angle))
            x += length
    return placed


def _beyond(placed: list[Placed]) -> tuple[float, float]:
    """Where the next tile would touch."""
    if not placed:
        return 0, ROW / 2
    tile, x, y, _ = placed[-1]
    return x + (0.5 if tile.is_double else 1), y


def _engine(trains: Trains, starts: list[float]) -> str:
    first, last = starts[0], starts[-1]
    middle = (first + last) / 2
    branches = "".join(f"M{TRACK_X} {y:g}H{TRAIN_X}" for y in starts)
    track = f"M{ENGINE_X} {middle:g}H{TRACK_X}M{TRACK_X} {first:g}V{last:g}{branches}"
    tile = draw_tiles([(trains.engine, 0, 0, 90)], coloured=True)
    return (
        element("path", d=track, stroke=QUIET, stroke_width=2, stroke_linecap="round", opacity=0.6)
        + moved(ENGINE_X, middle, tile, scale=ENGINE_HALF)
        + text("Engine", ENGINE_X, middle + ENGINE_HALF + 20, 13, TEXT, text_anchor="middle")
    )


def _name(match: Match, trains: Trains, end: End) -> str:
    """The owner, behind the marker if there is one, and what is special about the train."""
    name = captions.train_name(match, end.name)
    words = [name.removeprefix("the ") if end == trains.ends[-1] else name]
    is_marked = end.name in map(train_of, trains.markers)
    if is_marked:
        words.append("marker up")
    is_uncovered = _is_uncovered(match, trains, end)
    if is_uncovered:
        words.append(f"{end.tile} uncovered")
    marker = element("circle", cx=7, cy=10, r=6, fill=MARKER, stroke=TEXT, stroke_width=1.5)
    colour = GOLD if is_uncovered else TEXT
    label = text(" · ".join(words), 20 * is_marked, 15, 14, colour, font_weight="600")
    return marker + label if is_marked else label


def _is_uncovered(match: Match, trains: Trains, end: End) -> bool:
    return end in trains.doubles and not match.deal.over


def _train(match: Match, trains: Trains, end: End, placed: list[Placed]) -> str:
    """In halves: the tiles, and then the open number in a ring."""
    x, y = _beyond(placed)
    drawing, colour = draw_tiles(placed, coloured=True), TEXT
    if _is_uncovered(match, trains, end):
        colour = GOLD
        halo = element("rect", x=-1.14, y=-1.14, width=1.28, height=2.34, rx=0.24, fill=GOLD)
        drawing = moved(x, y, halo) + drawing
    ring = element("circle", r=13, fill="none", stroke=colour, stroke_dasharray="3 2")
    number = text(str(end.number), 0, 5, 14, colour, font_weight="700", text_anchor="middle")
    return drawing + moved(x + NUMBER_WIDTH / 2, y, ring, number, scale=1 / HALF)
