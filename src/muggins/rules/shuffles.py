"""The shuffles that fit a view.

A shuffle lists each hand in turn, and then the boneyard in drawing order. Whether a tile can stand
at a place does not depend on where the others stand, so the shuffles that fit are exactly the ways
to give each place a tile of its own.
"""

from muggins.rules.hidden import filling
from muggins.rules.opening import best_lead, outranking
from muggins.rules.tiles import BIT, mask_of, suits, tiles_in
from muggins.rules.view import View


def places(view: View) -> list[int]:
    """For each place in the shuffle, the mask of the tiles that could have stood there."""
    size, unseen = view.rules.hand_size, mask_of(view.unseen)
    # What each seat lays from here on, or may still hold now.
    ahead = dict.fromkeys(view.rules.seats, unseen)
    for seat, move, *_ in view.history:
        if move.kind == "lay" and move.tile:
            ahead[seat] |= BIT[move.tile]
    never_dealt = _never_dealt(view)
    allowed = [ahead[seat] & ~never_dealt for seat in ahead for _ in range(size)]
    held = {seat: list(range((seat - 1) * size, seat * size)) for seat in ahead}
    for place, tile in zip(held.pop(view.seat), _own_deal(view), strict=True):
        allowed[place] = tile
    for seat, move, _, _, lacked in view.history:
        if seat not in held:
            allowed += [BIT[move.tile]] if move.kind == "draw" and move.tile else []
        elif move.tile:
            ahead[seat] &= ~BIT[move.tile]
        else:
            # A ban says nothing of the tiles that the seat had laid by then.
            banned = suits(lacked) & ahead[seat]
            for place in held[seat]:
                allowed[place] &= ~banned
            if move.kind == "draw":
                held[seat].append(len(allowed))
                allowed.append(ahead[seat])
    return allowed + [unseen] * view.boneyard_size


def holders(view: View) -> list[int]:
    """The seat that each place in the shuffle went to, or 0 if it is still in the boneyard."""
    dealt = [seat for seat in view.rules.seats for _ in range(view.rules.hand_size)]
    drawn = [seat for seat, move, *_ in view.history if move.kind == "draw"]
    return dealt + drawn + [0] * view.boneyard_size


def one_shuffle(allowed: list[int]) -> list[int]:
    """Some shuffle that fits, with each tile as its place in the set."""
    bits = filling(allowed)
    assert bits is not None, "a view always comes from a deal that is possible"
    return [bit.bit_length() - 1 for bit in bits]


def _never_dealt(view: View) -> int:
    if view.forced_lead and view.layout.laid:
        return outranking(view.layout.laid[0].tile)
    return outranking(best_lead(view.hand)) if view.forced_lead and view.legal_moves else 0


def _own_deal(view: View) -> list[int]:
    """The bit of each tile that the seat was dealt."""
    tiles = mask_of(view.hand)
    for seat, move, *_ in view.history:
        if seat == view.seat and move.tile:
            tiles ^= BIT[move.tile]  # a tile laid comes back, and a tile drawn goes
    return [BIT[tile] for tile in tiles_in(tiles)]
