"""Checks moves against a deal, and says what is wrong with those that fail."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from muggins.rules import hidden, scoring
from muggins.rules.errors import IllegalMoveError
from muggins.rules.hand import Hand
from muggins.rules.layout import Layout
from muggins.rules.moves import DRAW, STOP, Move
from muggins.rules.opening import best_lead, lead_rank, outranking
from muggins.rules.tiles import BIT, SET_NAMES, Tile, spelled
from muggins.rules.words import article, counted, listed

if TYPE_CHECKING:
    from muggins.rules.deal import Deal


def mover(deal: Deal, seat: int | None) -> int:
    """The seat to move, which must be `seat` if that is given."""
    if deal.over:
        raise IllegalMoveError("the deal is over")
    if deal.turn is None:
        raise IllegalMoveError("nobody is known to lead: name a seat at the table")
    if seat not in (None, deal.turn):
        whose = "lead" if not deal.history else "turn"
        raise IllegalMoveError(f"it is seat {deal.turn}'s {whose}, not seat {seat}'s")
    return deal.turn


def hand_after_laying(deal: Deal, seat: int, tile: Tile, end: str | None) -> Hand:
    hand = _hand_without(deal, seat, deal.hands[seat - 1], tile)
    if deal.layout.laid:
        _check_end(deal.layout, seat, tile, end)
    elif end is not None:
        raise IllegalMoveError(f"{tile} is the lead, so it goes on no end")
    elif deal.opening.forced:
        best = best_lead((tile, *(held for each in deal.hands for held in each.tiles)))
        if lead_rank(best) > lead_rank(tile):
            raise IllegalMoveError(f"{tile} cannot be led: {why_led(best)}")
    return hand


def check_held(deal: Deal, seat: int, tile: Tile) -> None:
    _hand_without(deal, seat, deal.hands[seat - 1], tile)


def why_led(tile: Tile) -> str:
    rank = "the highest double" if tile.is_double else "the heaviest tile, with no double dealt"
    return f"{tile} must be led, as {rank}"


def why_no_fit(layout: Layout, seat: int, tile: Tile) -> str:
    """Why a tile has no end to go on."""
    for end in layout.ends:
        if end.number in tile:
            return layout.why_closed(seat, tile, end.name)
    numbers = sorted({end.number for end in layout.open_to(seat)})
    return f"{tile} does not fit: a tile needs {article(numbers[0])} {listed(numbers)} to be laid"


def _check_end(layout: Layout, seat: int, tile: Tile, name: str | None) -> None:
    if name is None:
        raise IllegalMoveError(f"{tile} needs an end to go on")
    end = next((end for end in layout.open_to(seat) if end.name == name), None)
    if end is None:
        raise IllegalMoveError(layout.why_closed(seat, tile, name))
    if end.number not in tile:
        showing = f"{article(end.number)} {end.number}"
        raise IllegalMoveError(f"{tile} {name} does not match: that end shows {showing}")


def _hand_without(deal: Deal, seat: int, hand: Hand, tile: Tile) -> Hand:
    if tile not in hand.tiles:
        _check_unplaced(deal, tile, f"seat {seat} does not hold {tile}")
    rest = hand.without(tile)
    if rest is None:
        raise IllegalMoveError(f"seat {seat} {_why_not_held(deal, seat, tile)}")
    return rest


def _check_unplaced(deal: Deal, tile: Tile, otherwise: str) -> None:
    if tile.high > deal.rules.set or tile.low < 0:
        raise IllegalMoveError(f"{tile} is not in a {SET_NAMES[deal.rules.set]} set")
    if tile in deal.layout.tiles:
        raise IllegalMoveError(f"{tile} is already on the table")
    if not deal.unplaced & BIT[tile]:
        raise IllegalMoveError(otherwise)


def _why_not_held(deal: Deal, seat: int, tile: Tile) -> str:
    if not deal.hands[seat - 1].slots:
        return f"does not hold {tile}"
    for played in reversed(deal.history):
        if played.seat == seat and (numbers := set(played.lacked) & set(tile)):
            did = "drew" if played.move.kind == "draw" else "passed"
            number = max(numbers)
            return f"cannot hold {tile}: it {did} when {article(number)} {number} was open"
    if deal.layout.laid and BIT[tile] & outranking(deal.layout.laid[0].tile):
        return f"cannot hold {tile}: it would have been led instead of {deal.layout.laid[0].tile}"
    return f"cannot hold {tile}"


def check_no_tile(deal: Deal, seat: int, move: Move) -> None:
    """Check a draw, a pass or a stop."""
    due = deal.when_stuck
    if move == STOP:
        if due != STOP:
            raise IllegalMoveError("stop only ends an opening chain of at least one tile")
        return
    if not deal.layout.laid:
        raise IllegalMoveError(f"seat {seat} cannot {move.kind}: it must lead")
    if due == STOP:
        raise IllegalMoveError(f"seat {seat} cannot {move.kind}: an opening chain ends with stop")
    if lays := deal.layout.moves(seat, deal.hands[seat - 1].tiles):
        raise IllegalMoveError(f"seat {seat} cannot {move.kind}: it can lay {lays[0].tile}")
    if move.kind != due.kind:
        raise IllegalMoveError(f"seat {seat} cannot {move.kind}: {_why_due(deal, due)}")


def _why_due(deal: Deal, due: Move) -> str:
    if due == DRAW:
        return "it must draw"
    if deal.rules.draw == "none":
        return "this game has no drawing"
    if deal.can_draw:
        return "it has drawn its one tile"
    if deal.boneyard_size:
        return f"the boneyard keeps its last {counted(deal.boneyard_size, 'tile')}"
    return "the boneyard is empty"


def tile_drawn(deal: Deal, seat: int, named: Tile | None) -> Tile | None:
    """The tile that a draw gives, or None if it is hidden."""
    if deal.opening.boneyard is not None:
        top = deal.opening.boneyard[-deal.boneyard_size]
        if named not in (None, top):
            raise IllegalMoveError(f"the next tile in the boneyard is {top}, not {named}")
        return top
    if named:
        _check_unplaced(deal, named, f"{named} cannot be drawn: it is in a hand")
    elif deal.opening.hands[seat - 1] is not None:
        raise IllegalMoveError(f"say which tile seat {seat} drew, as in 'draw 4-2'")
    return named


def check_shown(deal: Deal, seat: int, shown: tuple[Tile, ...] | int) -> None:
    hand = rest = deal.hands[seat - 1]
    total = shown
    if not isinstance(shown, int):
        if len(set(shown)) != len(shown):
            raise IllegalMoveError(f"seat {seat} shows the same tile twice")
        if len(shown) != hand.size:
            raise IllegalMoveError(
                f"seat {seat} holds {counted(hand.size, 'tile')}, not {len(shown)}"
            )
        for tile in shown:
            rest = _hand_without(deal, seat, rest, tile)
        if rest.tiles:
            raise IllegalMoveError(f"seat {seat} also holds {spelled(rest.tiles)}")
        total = sum(scoring.cost(tile, deal.rules) for tile in shown)
    known = scoring.pips_in(hand, deal.rules)
    if known not in (None, total):
        raise IllegalMoveError(f"seat {seat} holds {known} pips, not {total}")


def possible(deal: Deal) -> Deal:
    """The deal, if some shuffle of its hidden tiles makes all of it legal."""
    if not deal.unplaced and not any(hand.slots for hand in deal.hands):
        return deal
    if not hidden.can_fill(deal.hands, deal.unplaced):
        raise IllegalMoveError(
            "no deal of the unseen tiles allows this: too few fit the lead, draws and passes"
        )
    if any(hand.announced is not None for hand in deal.hands) and not hidden.can_total(
        deal.hands, deal.unplaced, partial(scoring.cost, rules=deal.rules)
    ):
        raise IllegalMoveError("no deal of the unseen tiles gives the pips that were announced")
    return deal
