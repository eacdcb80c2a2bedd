"""Mexican Train's score sheet."""

from collections.abc import Sequence
from typing import Any

from muggins.rules.deal import Deal
from muggins.server.story import Cast


def score_sheet(rounds: Sequence[Deal], cast: Cast) -> dict[str, Any]:
    """Each seat's charge in each round so far, the lowest total first. Ties share a rank."""
    totals = rounds[-1].totals
    charged = {deal.opening.number: deal.points for deal in rounds if deal.settled}
    rows = [
        {
            "rank": 1 + sum(other < total for other in totals) if charged or any(totals) else None,
            "seat": seat,
            "name": cast.seat(seat),
            "before": rounds[0].opening.totals[seat - 1],
            "charges": [points[seat - 1] for points in charged.values()],
            "total": total,
        }
        for seat, total in sorted(enumerate(totals, 1), key=lambda standing: standing[1])
    ]
    return {"rounds": list(charged), "rows": rows}
