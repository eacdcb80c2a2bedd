"""What the advisor shows of a real table."""

from typing import Any

from muggins.picture.captions import deal_noun
from muggins.rules.match import Match
from muggins.server import story
from muggins.server.advisor_asking import asking
from muggins.server.advisor_record import your_seat
from muggins.server.board import board
from muggins.server.reckoning import reckoning
from muggins.server.story import Cast


def advisor_scene(match: Match, aspect: float) -> dict[str, Any]:
    rules, you = match.rules, your_seat(match)
    cast = Cast(match, you)
    return {
        "game": rules.game,
        "title": rules.title,
        "set": rules.set,
        "target": rules.target,
        "sides": [
            {"name": cast.side(side), "score": total}
            for side, total in zip(rules.sides, match.totals, strict=True)
        ],
        "asking": asking(cast, you),
        "deal": _deal(cast, you, aspect) if match.deals else None,
    }


def _deal(cast: Cast, you: int, aspect: float) -> dict[str, Any]:
    deal, view = cast.match.deal, cast.match.view(you)
    return {
        "number": deal.opening.number,
        "noun": deal_noun(deal.rules),
        "board": board(view, cast, aspect),
        "tiles": [str(tile) for tile in view.hand],
        "others": [
            {"name": cast.seat(seat), "size": size}
            for seat, size in enumerate(view.hand_sizes, 1)
            if seat != you
        ],
        "boneyard": view.boneyard_size,
        "isLive": deal.turn is not None,
        "hasChoice": any(move.tile for move in view.legal_moves),
        "latest": story.latest(view, cast),
        "warning": story.warning(view, cast),
        "told": [f"{cast.seat(turn[0].seat)} {words}" for turn, words in story.told(view, cast)],
        "result": reckoning(deal, cast) if deal.settled else None,
    }
