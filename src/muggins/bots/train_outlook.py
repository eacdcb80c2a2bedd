"""How Mexican Train would stand after one move, as far as the mover can tell."""

from typing import NamedTuple

from muggins.bots.chain import chain_tiles, in_chain_order, joined
from muggins.rules.moves import Move
from muggins.rules.scoring import cost
from muggins.rules.tiles import BIT, SUIT, Tile, mask_of, suits, tiles_in
from muggins.rules.trains import MEXICAN, Trains, train_of
from muggins.rules.view import View


class Outlook(NamedTuple):
    """Groups of tiles are masks."""

    view: View
    tile: Tile
    train: str
    planned: int  # the best chain for the mover's own train, before the move
    chain: int  # what is left of it
    hand: int  # without the tile
    unseen: int
    public: int  # every tile that fits the Mexican train or another seat's marked one

    @property
    def on_own_train(self) -> bool:
        return self.train == train_of(self.view.seat)

    @property
    def spare(self) -> int:
        """The tiles in hand that have no place in the chain."""
        return self.hand & ~self.chain

    @property
    def covers(self) -> int:
        """The tiles in hand that can cover this one, if it is a double."""
        return self.hand & SUIT[self.tile.high] if self.tile.is_double else 0

    @property
    def nearest_out(self) -> int:
        """The other seat with the fewest tiles."""
        others = (seat for seat in self.view.rules.seats if seat != self.view.seat)
        return min(others, key=lambda seat: self.view.hand_sizes[seat - 1])

    def costs(self, tiles: int) -> list[int]:
        return [cost(tile, self.view.rules) for tile in tiles_in(tiles)]


def outlooks(view: View, trains: Trains) -> dict[Move, Outlook]:
    """One for each legal move that lays a tile. They share a single search for the chain."""
    hand, unseen = mask_of(view.hand), mask_of(view.unseen)
    own = trains.ends[view.seat - 1]
    planned = chain_tiles(hand, own.number, view.rules.double_blank)
    in_order = in_chain_order(planned, own.number)
    shared = {MEXICAN, *map(train_of, trains.markers - {view.seat})}
    found = {}
    for move in view.legal_moves:
        _, tile, train = move
        if not (tile and train):
            continue
        numbers = {end.name: end.number for end in trains.ends}
        numbers[train] = tile.other(numbers[train])
        if train == own.name:
            chain = joined(planned & ~BIT[tile], numbers[train]) if tile in in_order else 0
        elif tile in in_order and not tile.is_double:
            chain = mask_of(in_order[: in_order.index(tile)])
        else:
            chain = planned & ~BIT[tile]
        public = suits(numbers[name] for name in shared)
        found[move] = Outlook(view, tile, train, planned, chain, hand & ~BIT[tile], unseen, public)
    return found
