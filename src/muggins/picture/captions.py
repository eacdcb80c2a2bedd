"""What a picture says about a match."""

from muggins.rules.line import Line
from muggins.rules.match import Match
from muggins.rules.words import counted, listed

LONGEST_NAME = 20


def seat_name(match: Match, seat: int) -> str:
    name = match.name(seat)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def facts(match: Match) -> str:
    """`Deal 2 · to 150 · boneyard 9 · count 3 + 6 + 6 = 15`."""
    if not match.deals:
        return ""
    deal, rules = match.deal, match.rules
    parts = [f"Deal {deal.opening.number}"]
    if rules.target:
        parts.append(f"to {rules.target}")
    if rules.boneyard_size:
        parts.append(f"boneyard {deal.boneyard_size}")
    if rules.scoring == "fives" and isinstance(line := deal.layout, Line) and line.laid:
        parts.append(f"count {' + '.join(map(str, line.counted))} = {line.count}")
    return " · ".join(parts)


def status(match: Match) -> str:
    """Whose turn it is, or the result."""
    if not match.deals:
        return "No deal yet"
    deal = match.deal
    if match.winners:
        return f"Match won by {_names(match, *match.winners)}"
    if not deal.over:
        return f"{seat_name(match, deal.turn)} to play" if deal.turn else "Waiting for the lead"
    opening = "Blocked deal" if deal.ending == "blocked" else "Deal"
    if not deal.settled:
        return f"{opening} over, with hands still to be shown"
    if deal.winner is None:
        return f"{opening} tied"
    award = f", for {counted(deal.award, 'point')}" if deal.award else ""
    return f"{opening} won by {_names(match, deal.winner)}{award}"


def _names(match: Match, *sides: int) -> str:
    seats = (seat for side in sides for seat in match.rules.seats_of(side))
    return listed((seat_name(match, seat) for seat in seats), "and")
