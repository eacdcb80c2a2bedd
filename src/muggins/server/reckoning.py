"""The end of a deal: who won, the hands turned up, and the arithmetic of the award."""

from collections.abc import Iterable, Iterator
from typing import Any

from muggins.picture.captions import deal_noun
from muggins.rules import scoring
from muggins.rules.deal import Deal
from muggins.rules.match import match_winners
from muggins.rules.words import listed
from muggins.server.story import Cast

LONGEST_SUM = 7  # tiles; a bigger hand shows only its total


def reckoning(deal: Deal, cast: Cast) -> dict[str, Any]:
    """For a deal that is over, when nothing in it is secret any more."""
    rules, result, winners = deal.rules, deal.result, match_winners(deal)
    return {
        "headline": _headline(deal, cast),
        "how": _how(deal, cast),
        "hands": [_hand(deal, seat, cast) for seat in rules.seats],
        "working": list(_working(deal, cast)),
        "sides": [
            {"name": cast.side(side), "inPlay": scored, "gain": gain, "total": total}
            for side, scored, gain, total in zip(
                rules.sides, deal.scored, result.gains, deal.totals, strict=True
            )
        ],
        "match": f"{cast.sides_do(winners, 'win')} the match"
        if winners and rules.rounds != 1
        else None,
        "final": bool(winners),
        "won": cast.you is not None and rules.side_of(cast.you) in (winners or [result.winner]),
    }


def _headline(deal: Deal, cast: Cast) -> str:
    noun = deal_noun(deal.rules)
    if deal.winner:
        return f"{cast.sides_do([deal.winner], 'win')} the {noun}"
    return f"Nobody wins the {noun}" if deal.settled else f"The {noun} is blocked"


def _how(deal: Deal, cast: Cast) -> str:
    if deal.finisher is None:
        if not deal.settled:
            return "Nobody could play."
        fewest = f"{cast.side_within(deal.winner)} had the" if deal.winner else "it is a tie for"
        return f"Blocked: nobody could play, and {fewest} fewest pips."
    did = "went out" if deal.ending == "out" else f"reached {deal.rules.target} in play"
    how = f"{cast.seat(deal.finisher)} {did}"
    most = 1 + deal.points.index(max(deal.points))
    if (
        not deal.rules.has_trains
        and deal.winner
        and deal.points[deal.winner - 1] < max(deal.points)
    ):
        return f"{how}, though {cast.side_within(most)} scored more in this deal."
    return f"{how}."


def _added(terms: Iterable[object], total: int) -> str:
    working = " + ".join(map(str, terms))
    return str(total) if working in ("", str(total)) else f"{working} = {total}"


def _hand(deal: Deal, seat: int, cast: Cast) -> dict[str, Any]:
    hand = deal.hands[seat - 1]
    pips = scoring.pips_in(hand, deal.rules)
    is_spelled_out = not hand.slots and hand.size <= LONGEST_SUM
    costs = [scoring.cost(tile, deal.rules) for tile in hand.tiles if is_spelled_out]
    return {
        "name": cast.seat(seat),
        "tiles": [str(tile) for tile in hand.tiles],
        "size": hand.size,
        "pips": "?" if pips is None else _added(costs, pips),
    }


def _working(deal: Deal, cast: Cast) -> Iterator[tuple[str, str]]:
    """Each step from the hands to the award, as words and a sum."""
    rules, result = deal.rules, deal.result
    if not result.taken or result.winner is None:
        return
    holders = listed((cast.side_within(n) for n in rules.sides if n != result.winner), "and")
    if result.less:
        terms = [f"{pips} − {result.less}" for pips in result.taken]
        terms = [f"({term})" for term in terms] if len(terms) > 1 else terms
        yield f"Pips held by {holders}, less the winner's", _added(terms, result.unrounded)
    else:
        hands = [deal.hands[n - 1] for n in rules.seats if rules.side_of(n) != result.winner]
        pips = (scoring.pips_in(hand, rules) for hand in hands)
        yield f"Pips held by {holders}", _added(pips, result.unrounded)
    if result.award != result.unrounded:
        yield "To the nearest five", f"{result.unrounded} → {result.award}"
    yield "Award", str(result.award)
