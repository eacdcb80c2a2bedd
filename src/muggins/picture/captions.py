"""What a picture says about a match."""

from muggins.rules.line import Line
from muggins.rules.match import Match
from muggins.rules.options import Rules
from muggins.rules.trains import MEXICAN, Trains, train_of
from muggins.rules.words import counted, listed

LONGEST_NAME = 20


def deal_noun(rules: Rules) -> str:
    return "round" if rules.has_trains else "deal"


def seat_name(match: Match, seat: int) -> str:
    name = match.name(seat)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def train_name(match: Match, train: str) -> str:
    if train == MEXICAN:
        return "the Mexican train"
    owner = next(seat for seat in match.rules.seats if train_of(seat) == train)
    return f"{seat_name(match, owner)}'s train"


def score(match: Match, seat: int) -> str:
    """The total, and what a round of Mexican Train has just added to it."""
    side = match.rules.side_of(seat)
    total = match.totals[side - 1]
    if match.rules.has_trains and match.deals and match.deal.settled:
        return f"charged {match.deal.points[side - 1]} · total {total}"
    return f"Team {side}: {total}" if match.rules.teams else str(total)


def facts(match: Match) -> str:
    """`Deal 2 · to 150 · boneyard 9 · count 3 + 6 + 6 = 15`."""
    if not match.deals:
        return ""
    deal, rules = match.deal, match.rules
    number = deal.opening.number
    parts = [f"Round {number} of {rules.rounds}" if rules.has_trains else f"Deal {number}"]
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
        return f"No {deal_noun(match.rules)} yet"
    deal = match.deal
    if match.winners:
        return f"Match won by {_names(match, *match.winners)}"
    if not deal.over:
        return _to_play(match, deal.turn) if deal.turn else "Waiting for the lead"
    noun = deal_noun(match.rules)
    opening = f"Blocked {noun}" if deal.ending == "blocked" else noun.title()
    if not deal.settled:
        return f"{opening} over, with hands still to be shown"
    if deal.winner is None:
        return f"{opening} tied"
    award = f", for {counted(deal.award, 'point')}" if deal.award else ""
    return f"{opening} won by {_names(match, deal.winner)}{award}"


def _to_play(match: Match, seat: int) -> str:
    name, layout = seat_name(match, seat), match.deal.layout
    if isinstance(layout, Trains) and (double := layout.must_cover):
        return f"{name} to cover {double.tile} on {train_name(match, double.name)}"
    return f"{name} to play"


def _names(match: Match, *sides: int) -> str:
    seats = (seat for side in sides for seat in match.rules.seats_of(side))
    return listed((seat_name(match, seat) for seat in seats), "and")
