"""What the advisor needs to be told next, with the answers that are possible."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from muggins.picture.captions import deal_noun
from muggins.rules import scoring
from muggins.rules.deal import Deal
from muggins.rules.errors import IllegalMoveError
from muggins.rules.layout import End
from muggins.rules.line import Line
from muggins.rules.moves import DRAW, Move, Played
from muggins.rules.opening import Opening
from muggins.rules.tiles import Tile, full_set, tiles_in
from muggins.rules.words import counted
from muggins.server import story
from muggins.server.story import Cast

Json = dict[str, Any]


def asking(cast: Cast, you: int) -> Json | None:
    """None once the match is over."""
    match = cast.match
    if not match.deals or match.deal.settled:
        return None if match.winners else _hand(match.next_opening(), you)
    deal = match.deal
    if deal.over:
        return _shows(deal, cast)
    return _move(deal, deal.turn, cast) if deal.turn else _leader(deal.opening, cast)


def _spelled(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in sorted(tiles)]


def _hand(opening: Opening, you: int) -> Json:
    rules = opening.rules
    deal = f"{deal_noun(rules).capitalize()} {opening.number}"
    engine = f", around the {opening.engine}" if opening.engine else ""
    return {
        "kind": "hand",
        "seat": you,
        "prompt": f"{deal}{engine}: tap your {counted(rules.hand_size, 'tile')}.",
        "tiles": _spelled(opening.tiles),
        "size": rules.hand_size,
    }


def _shows(deal: Deal, cast: Cast) -> Json:
    seat, hand = next(
        (seat, hand)
        for seat, hand in enumerate(deal.hands, 1)
        if scoring.pips_in(hand, deal.rules) is None
    )
    left = f"{cast.seat(seat)} has {counted(hand.size, 'tile')} left"
    return {
        "kind": "shows",
        "seat": seat,
        "prompt": f"The {deal_noun(deal.rules)} is over. {left}: give the total, or tap each one.",
        "tiles": _spelled(tiles_in(deal.unplaced)),
        "size": hand.size,
    }


def _leader(opening: Opening, cast: Cast) -> Json:
    leaders = []
    for seat in opening.rules.seats:
        with suppress(IllegalMoveError):
            Deal.begin(opening.led_by(seat))
            leaders.append({"seat": seat, "name": cast.seat(seat)})
    why = " The highest double does, or else the heaviest tile." if opening.forced else ""
    return {"kind": "leader", "prompt": f"Who leads?{why}", "leaders": leaders}


def _move(deal: Deal, seat: int, cast: Cast) -> Json:
    rows = [row for row in _rows(deal, seat, cast) if row["plays"]]
    offered = {play["tile"] for row in rows for play in row["plays"]}
    is_your_draw = deal.legal_moves == (DRAW,)
    if is_your_draw:
        prompt = "Nothing fits: tap the tile that you draw."
    elif seat == cast.you:
        prompt = story.prompt(cast.match.view(seat), cast)
    else:
        prompt = f"What does {cast.seat(seat)} {'do' if deal.layout.laid else 'lead'}?"
    return {
        "kind": "move",
        "seat": seat,
        "prompt": prompt,
        "rows": rows,
        "stuck": [played.move.kind for played in _possible(deal, [deal.when_stuck])],
        "draws": _spelled(tiles_in(deal.unplaced)) if is_your_draw else [],
        "unlikely": [tile for tile in _spelled(full_set(deal.rules.set)) if tile not in offered],
    }


def _possible(deal: Deal, moves: Iterable[Move]) -> Iterator[Played]:
    for move in moves:
        with suppress(IllegalMoveError):
            yield deal.play(move).history[-1]


def _rows(deal: Deal, seat: int, cast: Cast) -> Iterator[Json]:
    """A row of tiles for each end, so that one tap says both. Ends that are alike share one."""
    layout, tiles = deal.layout, full_set(deal.rules.set)
    if not layout.laid:
        yield {"label": "Lead", "number": None, "plays": _plays(deal, tiles, None)}
    alike: dict[object, End] = {}
    for end in layout.open_to(seat):
        alike.setdefault(layout.likeness(end), end)
    for end in alike.values():
        fitting = [tile for tile in tiles if end.number in tile]
        plays = _plays(deal, fitting, end.name)
        yield {"label": f"On {_place(deal, end, cast)}", "number": end.number, "plays": plays}


def _place(deal: Deal, end: End, cast: Cast) -> str:
    if not isinstance(deal.layout, Line):
        return cast.train(end.name)
    if end.tile == deal.layout.spinner:
        return f"the spinner, {end.tile}"
    return f"the double {end.number}" if end.tile.is_double else f"the {end.number}"


def _plays(deal: Deal, tiles: Iterable[Tile], end: str | None) -> list[Json]:
    return [
        {"tile": str(played.move.tile), "move": str(played.move), "points": played.points}
        for played in _possible(deal, (Move("lay", tile, end) for tile in tiles))
    ]
