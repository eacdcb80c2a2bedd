"""What one seat may know."""

from dataclasses import dataclass

from muggins.rules.deal import Deal
from muggins.rules.errors import MugginsError
from muggins.rules.layout import Layout
from muggins.rules.moves import Move, Played
from muggins.rules.options import Rules
from muggins.rules.tiles import Tile, full_set
from muggins.rules.words import quoted


@dataclass(frozen=True, slots=True)
class View:
    """A deal from one seat. In the tuples that run over seats or sides, seat 1 comes first."""

    rules: Rules
    seat: int
    hand: tuple[Tile, ...]  # from the highest down
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    layout: Layout
    history: tuple[Played, ...]  # of this deal, without the tiles that others drew
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    unseen: tuple[Tile, ...]  # in other hands or the boneyard, from the highest down
    totals: tuple[int, ...]
    turn: int | None
    forced_lead: bool  # whether the deal opens with the highest double


def check_seat(rules: Rules, seat: object) -> None:
    if type(seat) is not int:
        raise MugginsError(f"a seat must be an int, not the {type(seat).__name__} {quoted(seat)}")
    if seat not in rules.seats:
        raise MugginsError(f"there is no seat {seat}: seats are 1 to {rules.players}")


def view_of(deal: Deal, seat: int) -> View:
    """Built up from the seat's own tiles and what is public, so nothing else can slip in."""
    check_seat(deal.rules, seat)
    if deal.opening.hands[seat - 1] is None:
        raise MugginsError(f"seat {seat}'s hand is hidden in this record")
    return _view(deal, seat, deal.hands[seat - 1].tiles)


def onlooker_view(deal: Deal) -> View:
    """What is public: the view from seat 0, which has no hand and no turn."""
    return _view(deal, 0, ())


def _view(deal: Deal, seat: int, hand: tuple[Tile, ...]) -> View:
    seen = {*hand, *deal.layout.tiles}
    return View(
        rules=deal.rules,
        seat=seat,
        hand=hand,
        legal_moves=deal.legal_moves if deal.turn == seat else (),
        layout=deal.layout,
        history=tuple(played.seen_by(seat) for played in deal.history),
        hand_sizes=tuple(each.size for each in deal.hands),
        boneyard_size=deal.boneyard_size,
        unseen=tuple(tile for tile in reversed(full_set(deal.rules.set)) if tile not in seen),
        totals=deal.totals,
        turn=deal.turn,
        forced_lead=deal.opening.forced,
    )
