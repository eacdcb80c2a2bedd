"""Where the unseen tiles may be. Every shuffle that fits what was seen counts the same."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.engine.hidden import pool_of
from muggins.engine.position import place_of
from muggins.engine.table import MOST_TILES
from muggins.rules.hidden import filling
from muggins.rules.shuffles import holders, places
from muggins.rules.tiles import BIT, Tile
from muggins.rules.view import View

SHUFFLES = 30_000  # puts a chance within about 0.01


class Tracker(NamedTuple):
    """`holds` and `lacks` have each other seat."""

    holds: dict[int, dict[Tile, float]]  # the chance of each unseen tile
    lacks: dict[int, tuple[int, ...]]  # the numbers still out that it cannot hold
    out: tuple[int, ...]  # for each number, how many unseen tiles show it


def sampled_hands(view: View) -> tuple[dict[int, NDArray[np.bool_]], NDArray[np.float64]]:
    """For each other seat, a row of the set for each sampled hand; and each row's chance."""
    pool, seats = pool_of(view, SHUFFLES, seed=0), np.array(holders(view))
    unseen = np.isin(np.arange(MOST_TILES), [place_of(tile) for tile in view.unseen])
    hands = {}
    for seat in view.rules.seats:
        if seat != view.seat:
            had = np.zeros((SHUFFLES, MOST_TILES), bool)
            np.put_along_axis(had, pool.shuffles[:, seats == seat], True, axis=1)
            hands[seat] = had & unseen
    return hands, pool.chances


def track(view: View) -> Tracker:
    hands, chances = sampled_hands(view)
    numbers = range(view.rules.set + 1)
    out = tuple(sum(number in tile for tile in view.unseen) for number in numbers)
    holds, lacks, alike = {}, {}, _alike(view)
    for seat, held in hands.items():
        shares = np.minimum(chances @ held, 1)
        holds[seat] = {tile: float(shares[alike[tile]].mean()) for tile in view.unseen}
        # That no sample had a tile there does not prove that none could.
        possible = [t for t, share in holds[seat].items() if share or _could_hold(view, seat, t)]
        lacks[seat] = tuple(n for n in numbers if out[n] and not any(n in t for t in possible))
    return Tracker(holds, lacks, out)


def _alike(view: View) -> dict[Tile, list[int]]:
    """For each unseen tile, those that could stand in the same places, and so share its chances."""
    allowed = places(view)
    fits = {tile: [bool(mask & BIT[tile]) for mask in allowed] for tile in view.unseen}
    return {tile: [place_of(other) for other in fits if fits[other] == fits[tile]] for tile in fits}


def _could_hold(view: View, seat: int, tile: Tile) -> bool:
    """Whether some shuffle fits with the tile barred from every place but this seat's."""
    pairs = zip(places(view), holders(view), strict=True)
    allowed = [mask if holder == seat else mask & ~BIT[tile] for mask, holder in pairs]
    return filling(allowed) is not None
