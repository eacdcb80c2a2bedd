"""A match in sentences: how each deal ended, and how things stand."""

from collections.abc import Iterable, Iterator

from muggins.cli.files import printable
from muggins.picture.captions import deal_noun
from muggins.rules.deal import Deal
from muggins.rules.match import Match
from muggins.rules.moves import Move
from muggins.rules.options import Rules, spell
from muggins.rules.scoring import pips_in
from muggins.rules.tiles import Tile, spelled
from muggins.rules.trains import Trains, train_in_words, train_of
from muggins.rules.words import counted, listed

LONGEST_NAME = 30


def seat_name(match: Match, seat: int) -> str:
    name = match.name(seat)
    return printable(name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME] + "…")


def side_name(match: Match, side: int) -> str:
    return " & ".join(seat_name(match, seat) for seat in match.rules.seats_of(side))


def train_name(match: Match, train: str) -> str:
    owners = {train_of(seat): f"{seat_name(match, seat)}'s train" for seat in match.rules.seats}
    return owners.get(train, train_in_words(train))


def move_in_words(match: Match, move: Move) -> str:
    if match.rules.has_trains and move.end:
        return f"{move.tile} on {train_name(match, move.end)}"
    return str(move)


def by_side(match: Match, points: Iterable[int]) -> str:
    return ", ".join(f"{side_name(match, side)} {n}" for side, n in enumerate(points, 1))


def game_in_words(rules: Rules) -> str:
    """The game, the table, the length of the match, and any house rules."""
    if rules.has_trains:
        length = f"{counted(rules.rounds, 'round')}, lowest total wins"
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
    yield f"{'Charged' if deal.rules.has_trains else 'Points'}: {by_side(match, deal.points)}"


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
        why = ", with the lowest total" if match.rules.has_trains else ""
        yield f"The match is {'shared' if len(match.winners) > 1 else 'won'} by {winners}{why}."
    elif not match.deals:
        yield f"There is no {deal_noun(match.rules)} yet."
    elif match.turn:
        yield from _table(match)
        moves = ", ".join(move_in_words(match, move) for move in match.legal_moves)
        yield f"{seat_name(match, match.turn)} to move: {moves or 'that hand is hidden'}"
    elif not match.deal.over:
        yield "The record does not say who leads."
    elif match.deal.settled:
        yield f"The match goes on with a new {deal_noun(match.rules)}."


def _table(match: Match) -> Iterator[str]:
    deal, layout = match.deal, match.deal.layout
    if isinstance(layout, Trains):
        yield from _trains(match, layout)
    elif layout.ends:
        yield "Ends: " + ", ".join(f"{end.name} shows {end.number}" for end in layout.ends)
    if deal.rules.draw != "none":
        yield f"Boneyard: {counted(deal.boneyard_size, 'tile')}"


def _trains(match: Match, trains: Trains) -> Iterator[str]:
    yield "Open numbers:"
    for owner, end in enumerate(trains.ends, 1):
        marker = ", marker up" if owner in trains.markers else ""
        yield f"  {end.number:2} on {train_name(match, end.name)}{marker}"
    if double := trains.must_cover:
        yield f"{double.tile} on {train_name(match, double.name)} must be covered."
