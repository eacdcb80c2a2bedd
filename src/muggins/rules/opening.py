"""How a deal starts: the tiles as they were dealt, and who leads what."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from muggins.rules.errors import IllegalMoveError
from muggins.rules.options import Rules
from muggins.rules.shuffle import chance_from, shuffled
from muggins.rules.tiles import BIT, Tile, full_set, in_order, mask_of


@dataclass(frozen=True, slots=True)
class Opening:
    """A deal before its first move. A hand or boneyard that is None is hidden."""

    rules: Rules
    number: int  # of the deal in its match; in Mexican Train, the round
    totals: tuple[int, ...]  # before this deal
    hands: tuple[tuple[Tile, ...] | None, ...]
    leader: int | None = None  # where the last deal, the round or a lot has settled it
    forced: bool = False  # whether the highest double must be led
    by_lot: bool = False
    boneyard: tuple[Tile, ...] | None = None
    commit: str | None = None
    salt: str | None = None

    @staticmethod
    def face_down(
        rules: Rules, number: int, totals: tuple[int, ...], last_winner: int | None = None
    ) -> "Opening":
        """An opening with every tile hidden. `last_winner` is the seat that won the last deal."""
        opening = Opening(rules, number, totals, (None,) * rules.players)
        if rules.has_trains:
            return replace(opening, leader=(number - 1) % rules.players + 1)
        if rules.next_opener == "winner" and last_winner:
            return replace(opening, leader=last_winner)
        forced = rules.opener == "highest-double"
        return replace(opening, forced=forced, by_lot=not forced)

    @property
    def engine(self) -> Tile | None:
        number = self.rules.set + 1 - self.number
        return Tile(number, number) if self.rules.has_trains else None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles that are shuffled."""
        engine = self.engine
        return tuple(tile for tile in full_set(self.rules.set) if tile != engine)

    @property
    def unseen(self) -> int:
        """The mask of the tiles that are in no listed hand or boneyard."""
        listed = (mask_of(tiles or ()) for tiles in (*self.hands, self.boneyard))
        return mask_of(self.tiles) - sum(listed)

    def dealt(self, seed: int | None) -> "Opening":
        """Shuffle, deal each hand in turn from the front, and then draw any lot."""
        chance = chance_from(seed)
        order = shuffled(self.tiles, chance)
        size, players = self.rules.hand_size, self.rules.players
        hands = tuple(in_order(order[n * size : (n + 1) * size]) for n in range(players))
        # Turning up tiles for the lead favours no seat, so one even pick serves both kinds of lot.
        leader = chance.below(players) + 1 if self.by_lot else self.leader
        return replace(self, hands=hands, boneyard=tuple(order[players * size :]), leader=leader)

    def led_by(self, seat: int) -> "Opening":
        """Name the leader, who must be one that the rules allow."""
        known = self.known_leader()
        if known not in (None, seat):
            raise IllegalMoveError(f"seat {known} leads this deal, not seat {seat}")
        if self.forced and (best := self.best_listed()):
            holder, tile = best
            could_beat = self.hands[seat - 1] is None and self.unseen & outranking(tile)
            if holder != seat and not could_beat:
                raise IllegalMoveError(f"seat {seat} cannot lead: seat {holder} holds {tile}")
        return replace(self, leader=seat)

    def known_leader(self) -> int | None:
        if self.leader or not self.forced:
            return self.leader
        best = self.best_listed()
        if best is None:
            return None
        holder, tile = best
        return None if None in self.hands and self.unseen & outranking(tile) else holder

    def best_listed(self) -> tuple[int, Tile] | None:
        """The best lead in the hands that are listed, and its seat."""
        leads = [(seat, best_lead(hand)) for seat, hand in enumerate(self.hands, 1) if hand]
        return max(leads, key=lambda lead: lead_rank(lead[1]), default=None)


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    return tile.is_double, tile.pips, tile.high


def best_lead(tiles: Iterable[Tile]) -> Tile:
    return max(tiles, key=lead_rank)


@cache
def outranking(lead: Tile) -> int:
    """The mask of the tiles that nobody was dealt, if this lead was forced."""
    return mask_of(tile for tile in BIT if lead_rank(tile) > lead_rank(lead))
