"""Writes a match as a record."""

from collections.abc import Iterator

from muggins.record.header import FORMAT
from muggins.rules.deal import Deal
from muggins.rules.errors import MugginsError
from muggins.rules.match import Match
from muggins.rules.options import spell
from muggins.rules.tiles import spelled
from muggins.rules.view import check_seat


def dumps(match: Match, seat: int | None = None) -> str:
    """The match as `.dom` text. With `seat`, it holds only what that seat has seen."""
    if not isinstance(match, Match):
        raise MugginsError(f"only a match can be written, not a {type(match).__name__}")
    if seat is not None:
        check_seat(match.rules, seat)
    return header_text(match) + "".join(deal_text(deal, seat) for deal in match.deals)


def header_text(match: Match) -> str:
    pairs: list[tuple[str, object]] = [("format", FORMAT), ("game", match.rules.game)]
    pairs += match.rules.options.items()
    pairs += ((f"name {seat}", name) for seat, name in match.names)
    pairs += ((f"score {side}", total) for side, total in enumerate(match.head_start, 1))
    if match.first_deal > 1:
        pairs.append(("round", match.first_deal))
    pairs += match.notes
    # A line break in a name must not start a line of its own.
    return "".join(f"{key}: {' '.join(spell(value).splitlines())}\n" for key, value in pairs)


def deal_text(deal: Deal, seat: int | None = None) -> str:
    lines = ["", "deal", *_opening(deal, seat)]
    for played in deal.history:
        lines.append(f"{played.seat}: {(played.seen_by(seat) if seat else played).move}")
    if deal.over:
        lines += _shown(deal, seat)
    return "\n".join(lines) + "\n"


def _is_listed(deal: Deal, holder: int, seat: int | None) -> bool:
    return deal.opening.hands[holder - 1] is not None and seat in (None, holder)


def _opening(deal: Deal, seat: int | None) -> Iterator[str]:
    opening = deal.opening
    listed = [_is_listed(deal, holder, seat) for holder in deal.rules.seats]
    for holder, hand in enumerate(opening.hands, 1):
        yield f"hand {holder}: {spelled(hand) if hand and listed[holder - 1] else '?'}"
    if opening.boneyard is not None and seat is None:
        yield f"boneyard: {spelled(opening.boneyard)}".rstrip()
    only_hands_would_tell = opening.forced and not deal.history and not all(listed)
    if opening.leader and (opening.by_lot or only_hands_would_tell):
        yield f"leader: {opening.leader}"
    if opening.commit:
        yield f"commit: {opening.commit}"
    # With the salt, a seat could try shuffles against the commit until one matched.
    if opening.salt and (seat is None or deal.over):
        yield f"salt: {opening.salt}"


def _shown(deal: Deal, seat: int | None) -> Iterator[str]:
    for holder, hand in enumerate(deal.hands, 1):
        if _is_listed(deal, holder, seat):
            continue
        if hand.announced is not None:
            yield f"{holder}: shows {hand.announced} pips"
        elif hand.tiles and not hand.slots:
            yield f"{holder}: shows {spelled(hand.tiles)}"
