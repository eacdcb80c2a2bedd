"""The one way out for a table's data: what a page is shown."""

from collections.abc import Sequence
from typing import Any

from muggins.picture.captions import deal_noun
from muggins.rules.deal import Deal
from muggins.rules.match import Match
from muggins.rules.moves import Played
from muggins.rules.options import spell
from muggins.rules.view import View, onlooker_view
from muggins.server import story
from muggins.server.board import board, held
from muggins.server.reckoning import reckoning
from muggins.server.sheet import score_sheet
from muggins.server.story import Cast
from muggins.server.table import Table

Json = dict[str, Any]
PRACTICE = ("x-practice", "yes")  # the note on a match that was tried again from a review


def table_scene(table: Table, seat: int, aspect: float) -> Json:
    """A seat's view of its table. The other hands turn up when the deal is over."""
    match, view = table.match, table.match.view(seat)
    deal, side = match.deal, match.rules.side_of(seat)
    cast = Cast(match, seat)
    return _scene(view, match.deals, cast, aspect, face_up=deal.over) | {
        "hand": [held(view, tile, cast) for tile in view.hand],
        "stuck": next((move.kind for move in view.legal_moves if move.kind != "lay"), None),
        "table": {
            "id": table.id,
            "state": table.state,
            "level": table.level,
            "moved": any(played.seat == seat for played in view.history),
            "isPractice": PRACTICE in match.notes,
            "takenBack": table.taken_back,
            "won": deal.winner == side,
            "score": deal.points[side - 1],
            "seconds": table.ended - table.started if table.ended else None,
        },
    }


def past_game(table: Table) -> Json:
    """A line of the history."""
    match, cast = table.match, Cast(table.match, 1)
    scores = ", ".join(f"{cast.side(side)} {total}" for side, total in enumerate(match.totals, 1))
    at = table.ended or table.started
    title = match.rules.title + (", practice" if PRACTICE in match.notes else "")
    return {
        "table": table.id,
        "title": title,
        "scores": scores,
        "at": at,
        "goesOn": not match.winners,
    }


def record_scene(match: Match, number: int, moves: int, aspect: float) -> Json:
    """A position from a record that the page sent in, with every hand that it lists."""
    whole = match.deals[number - 1]
    deal = whole if moves == len(whole.history) else whole.rewound(moves)
    position = {
        "deal": number,
        "deals": len(match.deals),
        "move": moves,
        "moves": len(whole.history),
    }
    so_far = (*match.deals[: number - 1], deal)
    scene = _scene(onlooker_view(deal), so_far, Cast(match, None), aspect, face_up=True)
    return scene | {"record": position}


def _scene(view: View, deals: Sequence[Deal], cast: Cast, aspect: float, *, face_up: bool) -> Json:
    rules, deal = view.rules, deals[-1]
    is_endless = not rules.target and not rules.has_trains
    scores = deal.points if is_endless else view.totals
    return {
        "type": "scene",
        "game": rules.game,
        "title": rules.title,
        "rules": {name: spell(value) for name, value in rules.options.items()},
        "deal": deal.opening.number,
        "noun": deal_noun(rules),
        "isMatch": bool(rules.target) or rules.rounds > 1,
        "you": cast.you,
        "turn": view.turn,
        "seats": [
            {
                "seat": seat,
                "name": cast.seat(seat),
                "side": rules.side_of(seat),
                "did": story.in_brief(view, seat),
                "size": view.hand_sizes[seat - 1],
                "tiles": [str(tile) for tile in deal.hands[seat - 1].tiles] if face_up else [],
            }
            for seat in rules.seats
        ],
        "sides": [{"name": cast.side(side), "score": scores[side - 1]} for side in rules.sides],
        "target": rules.target,
        "boneyard": view.boneyard_size,
        "canDraw": deal.can_draw,
        "board": board(view, cast, aspect),
        "sheet": score_sheet(deals, cast) if rules.has_trains else None,
        "moves": len(view.history),
        "last": _last_move(view),
        "turns": [_turn(turn, words, cast) for turn, words in story.told(view, cast)],
        "latest": story.latest(view, cast),
        "prompt": story.prompt(view, cast),
        "warning": story.warning(view, cast),
        "result": reckoning(deal, cast) if deal.over else None,
        "hand": [],
        "stuck": None,
        "table": None,
        "record": None,
    }


def _last_move(view: View) -> Json | None:
    if not view.history:
        return None
    seat, move, _, points, _ = view.history[-1]
    tile = str(move.tile) if move.tile else None
    return {"seat": seat, "kind": move.kind, "tile": tile, "points": points}


def _turn(turn: list[Played], words: str, cast: Cast) -> Json:
    last = turn[-1]
    return {
        "seat": last.seat,
        "name": cast.seat(last.seat),
        "text": words,
        "count": last.count,
        "points": last.points,
    }
