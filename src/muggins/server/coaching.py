"""The coach's panels, made from a seat's view. This loads the engine, so import it late."""

from typing import Any

from muggins.bots.strong import Master
from muggins.coach.analysis import ranked
from muggins.coach.hints import reason_for
from muggins.coach.tracker import track
from muggins.rules.view import View
from muggins.rules.words import listed
from muggins.server.story import Cast


def analysis(view: View, cast: Cast) -> dict[str, Any]:
    if not any(move.tile for move in view.legal_moves):
        return {"options": [], "reason": ""}
    master, names = Master(seed=0), [cast.match.name(seat) for seat in view.rules.seats]
    options = ranked(view, master)
    return {
        "options": [
            option._asdict() | {"move": str(option.move), "words": cast.move(option.move)}
            for option in options
        ],
        "reason": reason_for(view, options[0].move, master, names),
    }


def tracker(view: View, cast: Cast) -> dict[str, Any]:
    holds, lacks, out = track(view)
    return {
        "own": [str(tile) for tile in view.hand],
        "out": out,
        "others": [
            {
                "name": cast.seat(seat),
                "holds": {str(tile): round(chance, 3) for tile, chance in holds[seat].items()},
                "lacks": f"{cast.seat(seat)} has no {listed(lacks[seat])}." if lacks[seat] else "",
            }
            for seat in holds
        ],
    }


PANELS = {"analysis": analysis, "tracker": tracker}
