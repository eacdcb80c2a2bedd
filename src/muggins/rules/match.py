"""A match: deals played until somebody has won."""

from dataclasses import dataclass, replace

from muggins.rules import notation, referee, scoring
from muggins.rules.deal import Deal
from muggins.rules.errors import MalformedMoveError, MugginsError
from muggins.rules.moves import Move
from muggins.rules.opening import Opening
from muggins.rules.options import Rules
from muggins.rules.view import View, check_seat, view_of
from muggins.rules.words import listed, quoted


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """Immutable: `play` and `next_deal` return a new match."""

    rules: Rules
    deals: tuple[Deal, ...] = ()
    names: tuple[tuple[int, str], ...] = ()  # (seat, name)
    notes: tuple[tuple[str, str], ...] = ()  # a record's `x-` keys and their values
    head_start: tuple[int, ...] = ()  # each side's total, where a match is picked up part-way
    first_deal: int = 1

    def __repr__(self) -> str:
        return f"<Match of {self.rules.game}: deal {len(self.deals)}, totals {self.totals}>"

    def _repr_svg_(self) -> str:
        from muggins.picture import svg  # noqa: PLC0415

        return svg(self)

    @property
    def deal(self) -> Deal:
        """The latest deal."""
        if not self.deals:
            raise MugginsError("this match has no deal yet")
        return self.deals[-1]

    @property
    def turn(self) -> int | None:
        return self.deal.turn if self.deals else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.deal.legal_moves if self.deals else ()

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's points, side 1 first."""
        return self.deal.totals if self.deals else self.head_start or (0,) * len(self.rules.sides)

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that won the match; empty until it is over."""
        return match_winners(self.deal) if self.deals else ()

    def name(self, seat: int) -> str:
        check_seat(self.rules, seat)
        return dict(self.names).get(seat, f"Seat {seat}")

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; by default, the seat to move."""
        seat = self.turn if seat is None else seat
        if seat is None:
            raise MugginsError("nobody is to move: name the seat whose view you want")
        return view_of(self.deal, seat)

    def play(self, move: Move | str, seat: int | None = None) -> "Match":
        """Check a move and make it. `seat`, if given, must be the one to move."""
        deal = self.deal
        if seat is not None:
            check_seat(self.rules, seat)
        if isinstance(move, str):
            deal = play_typed(deal, notation.read_move(move, self.rules.set), seat)
        elif isinstance(move, Move):
            deal = deal.play(notation.well_formed(move), seat)
        else:
            raise MalformedMoveError(f"{quoted(move)} is not a move: give a Move or its text")
        return self.with_deal(deal)

    def with_deal(self, deal: Deal) -> "Match":
        """The match with another state of its latest deal."""
        return replace(self, deals=(*self.deals[:-1], deal))

    def next_deal(self, seed: int | None = None) -> "Match":
        """Shuffle and deal. With no seed, the shuffle comes from the system's secure source."""
        return replace(self, deals=(*self.deals, Deal.begin(self.next_opening().dealt(seed))))

    def next_opening(self) -> Opening:
        """The next deal, before its shuffle."""
        if self.deals:
            return opening_after(self.deal)
        return Opening.face_down(self.rules, self.first_deal, self.totals)


def play_typed(
    deal: Deal, typed: notation.Typed, seat: int | None, *, mirrored: bool = False
) -> Deal:
    if deal.turn or deal.over or seat is None:
        seat = referee.mover(deal, seat)
    if typed.move.kind == "lay" and typed.move.tile and not typed.move.end:
        # A tile that is not held is illegal, however many ends it would fit.
        referee.check_held(deal, seat, typed.move.tile)
    return deal.play(notation.resolve(typed, deal.layout, seat, mirrored=mirrored), seat)


def match_winners(deal: Deal) -> tuple[int, ...]:
    """The sides that have won the match, if it ends with this deal."""
    rules = deal.rules
    if not deal.over:
        return ()
    if rules.has_trains:
        is_last = deal.settled and deal.opening.number == rules.rounds
        return scoring.lowest(deal.totals) if is_last else ()
    return tuple(side for side, total in enumerate(deal.totals, 1) if 0 < rules.target <= total)


def opening_after(deal: Deal) -> Opening:
    if not deal.over:
        raise MugginsError("a new deal cannot start: the last one is not over")
    if match_winners(deal):
        raise MugginsError("a new deal cannot start: the match is over")
    pips = {n: scoring.pips_in(hand, deal.rules) for n, hand in enumerate(deal.hands, 1)}
    if not deal.settled:
        hidden = listed((f"seat {seat}" for seat, held in pips.items() if held is None), "and")
        raise MugginsError(f"a new deal cannot start: {hidden} must show the last one's hand")
    last_winner = deal.finisher
    if last_winner is None and deal.winner:
        last_winner = min(deal.rules.seats_of(deal.winner), key=lambda seat: pips[seat] or 0)
    return Opening.face_down(deal.rules, deal.opening.number + 1, deal.totals, last_winner)


def new(game: str = "fives", *, seed: int | None = None, **options: object) -> Match:
    """Start a match and deal. Options are keywords: `players=4, next_opener="winner"`."""
    return Match(Rules.of(game, **options)).next_deal(seed)
