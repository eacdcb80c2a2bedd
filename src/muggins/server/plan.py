"""The chain that the planning rack lays out."""

from typing import Any

from muggins.bots import Bot
from muggins.bots.chain import best_chain
from muggins.rules.errors import MugginsError
from muggins.rules.moves import Move
from muggins.rules.scoring import cost
from muggins.rules.tiles import Tile
from muggins.rules.trains import Trains, train_of
from muggins.rules.view import View

Chain = tuple[Tile, ...]


def chain_to_plan(view: View, adviser: Bot) -> dict[str, Any]:
    """The best chain for the seat's train, or the longest run if no tile fits that train.

    Of chains that are equally good, it is the one that goes with the adviser's move.
    """
    if not isinstance(view.layout, Trains):
        raise MugginsError("chains are planned only in Mexican Train")
    start = needed = view.layout.ends[view.seat - 1].number
    blank = view.rules.double_blank

    def worth(chain: Chain) -> tuple[int, int]:
        return len(chain), sum(cost(tile, view.rules) for tile in chain)

    if chain := best_chain(view.hand, needed, blank):
        if view.legal_moves:
            chain = max(_going_with(adviser.choose(view), view, needed), chain, key=worth)
    else:
        runs = {n: best_chain(view.hand, n, blank) for n in range(view.rules.set, -1, -1)}
        start, chain = max(runs.items(), key=lambda run: worth(run[1]))
    return {"needed": needed, "start": start, "tiles": _turned(chain, start)}


def _going_with(move: Move, view: View, needed: int) -> Chain:
    """The best chain that starts with this move, or does without a tile that goes elsewhere."""
    rest, blank = [tile for tile in view.hand if tile != move.tile], view.rules.double_blank
    if move.tile and move.end == train_of(view.seat):
        return (move.tile, *best_chain(rest, move.tile.other(needed), blank))
    return best_chain(rest, needed, blank)


def _turned(chain: Chain, number: int) -> list[dict[str, Any]]:
    """Each tile the way round that it would lie."""
    tiles = []
    for tile in chain:
        tiles.append({"tile": str(tile), "flipped": tile.high != number})
        number = tile.other(number)
    return tiles
