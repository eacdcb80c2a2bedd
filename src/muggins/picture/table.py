"""The picture of a match: a heading, the felt with its tiles, and a panel for each seat."""

from math import ceil

from muggins.picture import captions
from muggins.picture.arrangement import Spot, arrange
from muggins.picture.markup import (
    FELT,
    FRAME,
    GOLD,
    PANEL,
    QUIET,
    TEXT,
    element,
    moved,
    plain,
    text,
)
from muggins.picture.tiles import draw_tiles
from muggins.picture.trains import draw_trains
from muggins.rules.hand import Hand
from muggins.rules.line import Line
from muggins.rules.match import Match
from muggins.rules.trains import Trains

WIDTH, MARGIN = 800, 16
HEADING = 68
FELT_WIDTH, FELT_HEIGHT, FELT_PADDING = WIDTH - 2 * MARGIN, 400, 24
LARGEST_HALF = 44

PANELS_IN_ROW, PANEL_GAP, PANEL_PADDING, PANEL_HEADING = 2, 10, 14, 36
PANEL_WIDTH = (FELT_WIDTH - PANEL_GAP) / PANELS_IN_ROW
HAND_HALF, TILES_IN_ROW = 25, 12
HAND_COLUMN, HAND_ROW = 1.17, 2.3  # from one tile to the next, in halves


def svg(match: Match) -> str:
    """A standalone picture of the match's latest deal."""
    layout, felt_height = _layout(match)
    panels, bottom = _panels(match, HEADING + felt_height + PANEL_GAP)
    height = bottom - PANEL_GAP + MARGIN
    return element(
        "svg",
        element("title", plain(f"{match.rules.title}: {captions.status(match)}")),
        element("rect", width=WIDTH, height=height, rx=18, fill=FRAME),
        _heading(match),
        moved(MARGIN, HEADING, _felt(felt_height), layout),
        panels,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {height:g}",
        width=WIDTH,
        height=height,
        role="img",
        style="max-width:100%;height:auto",
        font_family="system-ui,'Segoe UI',Helvetica,Arial,sans-serif",
    )


def _heading(match: Match) -> str:
    left, right = MARGIN + 4, WIDTH - MARGIN - 4
    return (
        text(match.rules.title, left, 32, 19, TEXT, font_weight="700")
        + text(captions.facts(match), right, 32, 13, QUIET, text_anchor="end")
        + text(captions.status(match), left, 55, 15, GOLD)
    )


def _felt(felt_height: float) -> str:
    """Lit from the middle by pale layers, since a gradient would need an id."""
    layers = [element("rect", width=FELT_WIDTH, height=felt_height, rx=12, fill=FELT)]
    for inset in range(2, int(min(felt_height, FELT_HEIGHT)) // 3, 8):
        width, height = FELT_WIDTH - 2 * inset, felt_height - 2 * inset
        light = element("rect", width=width, height=height, rx=10 + inset, fill="#6fe0a8")
        layers.append(element("g", moved(inset, inset, light), opacity=0.008))
    return "".join(layers)


def _layout(match: Match) -> tuple[str, float]:
    """What lies on the felt, and how high a felt it needs."""
    layout = match.deal.layout if match.deals else None
    if isinstance(layout, Trains):
        return draw_trains(match, layout, FELT_WIDTH)
    return _line(match, layout) if isinstance(layout, Line) else "", FELT_HEIGHT


def _line(match: Match, line: Line) -> str:
    room_across, room_down = FELT_WIDTH - 2 * FELT_PADDING, FELT_HEIGHT - 2 * FELT_PADDING
    table = arrange(line, room_across / room_down, top=match.rules.set)
    left, top, width, height = table.box
    half = min(room_across / width, room_down / height, LARGEST_HALF)
    return moved(
        FELT_WIDTH / 2 - half * (left + width / 2),
        FELT_HEIGHT / 2 - half * (top + height / 2),
        *(() if match.deal.over else map(_spot, table.spots)),
        draw_tiles(table.tiles, coloured=match.rules.set > 6),
        scale=half,
    )


def _spot(spot: Spot) -> str:
    outline = element("rect", x=-0.9, y=-0.42, width=1.8, height=0.84, rx=0.13)
    return element(
        "g",
        outline,
        transform=f"translate({spot.x:g} {spot.y:g}) rotate({spot.angle})",
        fill="none",
        stroke=TEXT,
        stroke_width=0.04,
        stroke_dasharray=".14 .1",
        opacity=0.45,
    )


def _panels(match: Match, y: float) -> tuple[str, float]:
    """Every seat's panel from this height down, and the height at which they end."""
    hands = match.deal.hands if match.deals else (Hand(),) * match.rules.players
    panels = []
    for first in range(0, len(hands), PANELS_IN_ROW):
        row = hands[first : first + PANELS_IN_ROW]
        lines = ceil(max(hand.size for hand in row) / TILES_IN_ROW)
        height = PANEL_HEADING + (lines * HAND_ROW * HAND_HALF + 6 if lines else 0)
        for column, hand in enumerate(row):
            x = MARGIN + column * (PANEL_WIDTH + PANEL_GAP)
            panels.append(moved(x, y, _panel(match, first + column + 1, hand, height)))
        y += height + PANEL_GAP
    return "".join(panels), y


def _panel(match: Match, seat: int, hand: Hand, height: float) -> str:
    edge = GOLD if seat == match.turn else "none"
    score = captions.score(match, seat)
    tiles = (
        (tile, 0.5 + n % TILES_IN_ROW * HAND_COLUMN, 1 + n // TILES_IN_ROW * HAND_ROW, 90)
        for n, tile in enumerate((*hand.tiles, *(None for _ in hand.slots)))
    )
    drawn = draw_tiles(tiles, coloured=match.rules.set > 6)
    right = PANEL_WIDTH - PANEL_PADDING
    name = captions.seat_name(match, seat) + (" · out" if match.deals and not hand.size else "")
    return (
        element("rect", width=PANEL_WIDTH, height=height, rx=10, fill=PANEL, stroke=edge)
        + text(name, PANEL_PADDING, 23, 14, TEXT, font_weight="600")
        + text(score, right, 24, 16, GOLD, font_weight="700", text_anchor="end")
        + moved(PANEL_PADDING, PANEL_HEADING, drawn, scale=HAND_HALF)
    )
