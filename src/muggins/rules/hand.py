"""A hand, as far as it is known."""

from typing import NamedTuple

from muggins.rules.tiles import BIT, Tile, in_order


class Hand(NamedTuple):
    """The tiles that are known, and a slot for each one that is not.

    A slot is the mask of the tiles that it cannot be. Slots run from the oldest to the newest,
    and a ban falls on all that are held, so each slot allows whatever the one before it does.
    """

    tiles: tuple[Tile, ...] = ()
    slots: tuple[int, ...] = ()
    announced: int | None = None  # its total, where only that was shown

    @property
    def size(self) -> int:
        return len(self.tiles) + len(self.slots)

    def drawing(self, tile: Tile | None) -> "Hand":
        if tile is None:
            return Hand(self.tiles, (*self.slots, 0))
        return Hand(in_order((*self.tiles, tile)), self.slots)

    def lacking(self, banned: int) -> "Hand":
        return Hand(self.tiles, tuple(slot | banned for slot in self.slots))

    def without(self, tile: Tile) -> "Hand | None":
        """The hand after laying this tile, or None if it cannot have held it."""
        if tile in self.tiles:
            return Hand(tuple(held for held in self.tiles if held != tile), self.slots)
        slots = fill_slot(self.slots, tile)
        return None if slots is None else Hand(self.tiles, slots)


def fill_slot(slots: tuple[int, ...], tile: Tile) -> tuple[int, ...] | None:
    """The slots left once this tile has taken the tightest that allows it.

    That choice rules out nothing that another would leave possible.
    """
    for place, banned in enumerate(slots):
        if not banned & BIT[tile]:
            return slots[:place] + slots[place + 1 :]
    return None
