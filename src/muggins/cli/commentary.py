"""A match in sentences: how each deal ended, and how things stand."""

from collections.abc import Iterable, Iterator

from muggins.cli.files import printable
from muggins.rules.deal import Deal
from muggins.rules.match import Match
from muggins.rules.options import Rules, spell
from muggins.rules.scoring import pips_in
from muggins.rules.tiles import Tile, spelled
from muggins.rules.trains import Trains, train_in_words
from muggins.rules.words import counted, listed

LONGEST_NAME = 30


def seat_name(match: Match, seat: int) -> str:
    name = match.name(seat)
    return printable(name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME] + "…")


def side_name(match: Match, side: int) -> str:
    return " & ".join(seat_name(match, seat) for seat in match.rules.seats_of(side))


def by_side(match: Match, points: Iterable[int]) -> str:
    return ", ".join(f"{side_name(match, side)} {n}" for side, n in enumerate(points, 1))


def game_in_words(rules: Rules) -> str:
    """The game, the table, the length of the match, and any house rules."""
    if rules.has_trains:
        length = counted(rules.rounds, "round")
    else:
        length = f"to {rules.target}" if rules.target else "no target"
    usual = Rules.of(rules.game).options
    house = [
        f"{name}: {spell(value)}"
        for name, value in rules.options.items()
        if value != usual[name] and name not in ("players", "target", "rounds")
    ]
    game = f"{rules.title}, {rules.players} players, {length}"
    return f"{game} ({', '.join(house)})" if house else game


def ending(match: Match, deal: Deal) -> Iterator[str]:
    """How a finished deal ended, with the arithmetic."""
    if deal.finisher is None:
        yield "Blocked: nobody can play."
    elif deal.ending == "target":
        yield f"{seat_name(match, deal.finisher)} reaches the target, so there is no award."
    else:
        yield f"{seat_name(match, deal.finisher)} goes out."
    if deal.ending != "target":
        yield from _hands_left(match, deal)
        yield _outcome(match, deal)
    yield f"Points: {by_side(match, deal.points)}"


def _hands_left(match: Match, deal: Deal) -> Iterator[str]:
    for seat, hand in enumerate(deal.hands, 1):
        if not hand.size:
            continue
        held = counted(hand.size, "tile") if hand.slots else spelled(hand.tiles)
        pips = pips_in(hand, deal.rules)
        worth = "not shown" if pips is None else counted(pips, "pip")
        if deal.rules.double_blank and Tile(0, 0) in hand.tiles:
            worth += f", with 0-0 as {deal.rules.double_blank}"
        yield f"  {seat_name(match, seat)} holds {held}: {worth}"


def _outcome(match: Match, deal: Deal) -> str:
    if not deal.settled:
        return "The score waits for the hidden hands to be shown."
    if deal.winner is None:
        return "A tie for fewest pips: nobody wins."
    winner = side_name(match, deal.winner)
    if deal.rules.has_trains:
        return f"The round goes to {winner}; each seat is charged its pips."
    return f"Award to {winner}: {_arithmetic(deal)}"


def _arithmetic(deal: Deal) -> str:
    """`(10 - 4) + (15 - 4) = 17, rounded to 15`."""
    result = deal.result
    terms = [f"{pips} - {result.less}" if result.less else str(pips) for pips in result.taken]
    if result.less and len(terms) > 1:
        terms = [f"({term})" for term in terms]
    working = " + ".join(terms)
    if working != str(result.unrounded):
        working += f" = {result.unrounded}"
    return working if result.award == result.unrounded else f"{working}, rounded to {result.award}"


def standing(match: Match) -> Iterator[str]:
    """Who has won, or else what comes next."""
    if match.winners:
        winners = listed((side_name(match, side) for side in match.winners), "and")
        yield f"The match is {'shared' if len(match.winners) > 1 else 'won'} by {winners}."
    elif not match.deals:
        yield "There is no deal yet."
    elif match.turn:
        yield from _table(match.deal)
        moves = ", ".join(map(str, match.legal_moves)) or "that hand is hidden"
        yield f"{seat_name(match, match.turn)} to move: {moves}"
    elif not match.deal.over:
        yield "The record does not say who leads."
    elif match.deal.settled:
        yield "The match goes on with a new deal."


def _table(deal: Deal) -> Iterator[str]:
    layout = deal.layout
    if layout.ends:
        yield "Ends: " + ", ".join(f"{end.name} shows {end.number}" for end in layout.ends)
    if isinstance(layout, Trains):
        if layout.markers:
            yield "Markers: " + ", ".join(f"train {seat}" for seat in sorted(layout.markers))
        if double := layout.must_cover:
            yield f"{double.tile} on {train_in_words(double.name)} must be covered."
    if deal.rules.draw != "none":
        yield f"Boneyard: {counted(deal.boneyard_size, 'tile')}"
