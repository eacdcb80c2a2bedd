"""One deal, from the shuffle to the result."""

from dataclasses import dataclass, replace

from muggins.rules import referee, scoring
from muggins.rules.errors import IllegalMoveError
from muggins.rules.hand import Hand
from muggins.rules.layout import Layout
from muggins.rules.line import Line
from muggins.rules.moves import DRAW, PASS, STOP, Move, Played
from muggins.rules.opening import Opening, best_lead, outranking
from muggins.rules.options import Rules
from muggins.rules.scoring import Ending, Result
from muggins.rules.tiles import BIT, Tile, in_order, mask_of, suits
from muggins.rules.trains import Trains


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """An immutable deal. It may have hidden hands, and then stays one that is possible."""

    opening: Opening
    hands: tuple[Hand, ...]
    layout: Layout
    turn: int | None  # None once the deal is over, or while the leader is unknown
    boneyard_size: int
    unplaced: int  # the mask of the tiles that are hidden from this deal's record
    scored: tuple[int, ...]  # by each side, in play
    history: tuple[Played, ...] = ()
    passes: int = 0  # in a row, that count towards a block
    finisher: int | None = None  # the seat that first went out, or reached the target
    ending: Ending | None = None

    @staticmethod
    def begin(opening: Opening) -> "Deal":
        rules, engine = opening.rules, opening.engine
        hidden = Hand(slots=(0,) * rules.hand_size)
        hands = tuple(hidden if tiles is None else Hand(tiles) for tiles in opening.hands)
        leader = opening.known_leader()
        if opening.forced and leader and (held := opening.hands[leader - 1]):
            hands = tuple(hand.lacking(outranking(best_lead(held))) for hand in hands)
        layout = Trains.around(engine, rules) if engine else Line(rules.spinner)
        scored = (0,) * len(rules.sides)
        opening = replace(opening, leader=leader)
        deal = Deal(opening, hands, layout, leader, rules.boneyard_size, opening.unseen, scored)
        return referee.possible(deal)

    def __repr__(self) -> str:
        state = self.ending or f"seat {self.turn or '?'} to move"
        return f"<Deal {self.opening.number}: {len(self.history)} moves, {state}>"

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def settled(self) -> bool:
        """Whether the deal is over and no hidden hand holds up its result."""
        return self.ending is not None and scoring.can_settle(self.rules, self.ending, self.hands)

    @property
    def result(self) -> Result:
        if self.ending is None:
            return Result(None, (0,) * len(self.scored))
        return scoring.settle(self.rules, self.ending, self.finisher, self.hands)

    @property
    def winner(self) -> int | None:
        """The side that won."""
        return self.result.winner

    @property
    def award(self) -> int:
        return self.result.award

    @property
    def points(self) -> tuple[int, ...]:
        """Each side's points for this deal."""
        return tuple(map(sum, zip(self.scored, self.result.gains, strict=True)))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's points in the match, this deal included."""
        return tuple(map(sum, zip(self.opening.totals, self.points, strict=True)))

    @property
    def can_draw(self) -> bool:
        """Whether the boneyard has anything more to give."""
        return self.rules.draw != "none" and self.boneyard_size > self.rules.reserve

    @property
    def when_stuck(self) -> Move:
        """What the seat to move does if it lays no tile."""
        if self.turn and self.layout.may_stop(self.turn):
            return STOP
        has_drawn = bool(self.history) and self.history[-1].move.kind == "draw"
        return DRAW if self.can_draw and not (has_drawn and self.rules.draw == "one") else PASS

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty if nobody is to move, or that hand is hidden."""
        if self.turn is None or self.opening.hands[self.turn - 1] is None:
            return ()
        tiles = self.hands[self.turn - 1].tiles
        if self.opening.forced and not self.history:
            return (Move("lay", best_lead(tiles)),)
        lays = self.layout.moves(self.turn, tiles)
        if self.layout.may_stop(self.turn):
            return (*lays, STOP)
        return lays or (self.when_stuck,)

    def play(self, move: Move, seat: int | None = None) -> "Deal":
        """The deal after a move. `seat` is needed only while the leader is unknown."""
        if self.turn is None and not self.over and seat and seat in self.rules.seats:
            return Deal.begin(self.opening.led_by(seat)).play(move)
        seat = referee.mover(self, seat)
        if move.kind == "lay" and move.tile:
            deal = self._lay(seat, move.tile, move)
        else:
            referee.check_no_tile(self, seat, move)
            deal = self._draw(seat, move.tile) if move.kind == "draw" else self._rest(seat, move)
        return referee.possible(deal)

    def show(self, seat: int, shown: tuple[Tile, ...] | int) -> "Deal":
        """Turn up a hand after the last move: its tiles, or only their total."""
        if not self.over:
            raise IllegalMoveError("hands are shown only after the deal's last move")
        referee.check_shown(self, seat, shown)
        hand = self.hands[seat - 1]
        if not hand.slots:
            return self
        if isinstance(shown, int):
            if hand.announced is not None:
                return self
            hands = self._hands_with(seat, hand._replace(announced=shown))
            return referee.possible(replace(self, hands=hands))
        hands = self._hands_with(seat, Hand(in_order(shown)))
        unplaced = self.unplaced & ~mask_of(shown)
        return referee.possible(replace(self, hands=hands, unplaced=unplaced))

    def rewound(self, moves: int) -> "Deal":
        """The deal as it stood after this many moves."""
        deal = Deal.begin(self.opening)
        for played in self.history[:moves]:
            deal = deal.play(played.move, played.seat)
        return deal

    def _lay(self, seat: int, tile: Tile, move: Move) -> "Deal":
        hand = referee.hand_after_laying(self, seat, tile, move.end)
        hands = self._hands_with(seat, hand)
        if self.opening.forced and not self.history:
            hands = tuple(each.lacking(outranking(tile)) for each in hands)
        layout = self.layout.lay(seat, tile, move.end)
        count = layout.count if isinstance(layout, Line) and self.rules.scoring == "fives" else None
        points = scoring.points_for(count or 0)
        side = self.rules.side_of(seat)
        deal = replace(
            self,
            hands=hands,
            layout=layout,
            unplaced=self.unplaced & ~BIT[tile],
            scored=tuple(had + points * (n == side) for n, had in enumerate(self.scored, 1)),
            history=(*self.history, Played(seat, move, count, points)),
            passes=0,
            finisher=self.finisher or (None if hand.size else seat),
        )
        if hand.size and points and 0 < self.rules.target <= deal.totals[side - 1]:
            return replace(deal, turn=None, finisher=seat, ending="target")
        return deal if hand.size and layout.keeps_turn() else deal._turn_over(seat)

    def _draw(self, seat: int, named: Tile | None) -> "Deal":
        tile = referee.tile_drawn(self, seat, named)
        lacked = self._open_numbers(seat)
        hand = self.hands[seat - 1].lacking(suits(lacked)).drawing(tile)
        return replace(
            self,
            hands=self._hands_with(seat, hand),
            boneyard_size=self.boneyard_size - 1,
            unplaced=self.unplaced & ~BIT[tile] if tile else self.unplaced,
            history=(*self.history, Played(seat, Move("draw", tile), lacked=lacked)),
        )

    def _rest(self, seat: int, move: Move) -> "Deal":
        """A pass or a stop."""
        passed = move == PASS
        lacked = self._open_numbers(seat) if passed else ()
        is_final = passed and not self.can_draw and self.layout.pass_is_final(seat)
        return replace(
            self,
            hands=self._hands_with(seat, self.hands[seat - 1].lacking(suits(lacked))),
            history=(*self.history, Played(seat, move, lacked=lacked)),
            passes=self.passes + 1 if is_final else 0,
        )._turn_over(seat, passed=passed)

    def _turn_over(self, seat: int, *, passed: bool = False) -> "Deal":
        layout = self.layout.turn_ended(seat, passed=passed)
        if self.finisher and layout.may_end():
            return replace(self, layout=layout, turn=None, ending="out")
        if self.passes == self.rules.players:
            return replace(self, layout=layout, turn=None, ending="blocked")
        return replace(self, layout=layout, turn=self.rules.after(seat))

    def _open_numbers(self, seat: int) -> tuple[int, ...]:
        return tuple(sorted({end.number for end in self.layout.open_to(seat)}))

    def _hands_with(self, seat: int, hand: Hand) -> tuple[Hand, ...]:
        return (*self.hands[: seat - 1], hand, *self.hands[seat:])
