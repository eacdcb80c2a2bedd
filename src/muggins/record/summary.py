"""A match as plain data, for `muggins replay --json`."""

from muggins.rules.deal import Deal
from muggins.rules.match import Match


def summary(match: Match) -> dict[str, object]:
    return {
        "game": match.rules.game,
        "deals": [_deal_summary(deal) for deal in match.deals],
        "totals": match.totals,
        "winners": match.winners,
        "turn": match.turn,
        "legal": [str(move) for move in match.legal_moves],
    }


def _deal_summary(deal: Deal) -> dict[str, object]:
    return {
        "moves": [
            {"seat": each.seat, "move": str(each.move), "count": each.count, "points": each.points}
            for each in deal.history
        ],
        "ending": deal.ending,
        "winner": deal.winner,
        "award": deal.award,
        "points": deal.points,
    }
