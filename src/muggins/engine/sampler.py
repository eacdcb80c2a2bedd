"""Samples the shuffles that fit a view, for every game.

Places and tiles are the two halves of a graph, and a shuffle is a perfect matching in it. One
matching is always in hand. Each place or tile in turn takes a partner at random from among those
that leave the rest a matching, so no sample ever fails, however few shuffles fit. Weighted by the
product of the choices that it had, every shuffle counts the same.
"""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from muggins.engine.chance import below, number_at
from muggins.engine.compiling import compiled, entry
from muggins.engine.masks import WIDE, Mask, bit_like, but_lowest, lowest, size_of
from muggins.engine.structs import Tiles, another, copy_into, on_stack, struct_type
from muggins.engine.table import MOST_TILES, Shuffle, nth_tile


class Half:
    """The places, or the tiles. Masks and partners are of the other half."""

    links: Annotated[list[Tiles], MOST_TILES]
    partner: Annotated[list[int], MOST_TILES]
    free: Tiles  # those of this half that are not settled yet


class Graph:
    places: Half
    tiles: Half
    next_best: Annotated[list[int], MOST_TILES]  # what each partner's holder could take instead


class Puzzle(NamedTuple):
    """Settling laid tiles first, and then the tightest places, keeps the weights even."""

    allowed: NDArray[np.uint8]  # by place and tile
    one_shuffle: Shuffle
    laid: NDArray[np.int64]  # by other seats, in order
    held: NDArray[np.int64]  # the places of other seats' tiles, the tightest first


GRAPH = struct_type(Graph, WIDE)


@compiled
def _within_reach(graph: Graph, here: Half, there: Half, node: int) -> Mask:
    """The partners that a node could take, if others moved along to make up for it."""
    wanted = here.links[node] & there.free
    reached = bit_like(wanted, here.partner[node])
    waiting, before = here.free ^ bit_like(wanted, node), here.free
    while wanted & ~reached and waiting != before:
        before = others = waiting
        while others:
            other = lowest(others)
            if here.links[other] & reached:
                graph.next_best[here.partner[other]] = lowest(here.links[other] & reached)
                reached |= bit_like(wanted, here.partner[other])
                waiting ^= bit_like(wanted, other)
            others = but_lowest(others)
    return wanted & reached


@compiled
def _settle(graph: Graph, here: Half, there: Half, node: int, chance: int) -> int:
    """Give a node a partner for good, and say how many it could have had."""
    options = _within_reach(graph, here, there, node)
    wanted = nth_tile(options, below(chance, size_of(options)))
    here.free ^= bit_like(options, node)
    there.free ^= bit_like(options, wanted)
    mover, given_up = node, here.partner[node]
    while True:
        holder = there.partner[wanted]
        here.partner[mover], there.partner[wanted] = wanted, mover
        if wanted == given_up:
            return size_of(options)
        mover, wanted = holder, graph.next_best[wanted]


@compiled
def _draw_up(graph: Graph, puzzle: Puzzle) -> None:
    places, tiles = graph.places, graph.tiles
    for place, tile in enumerate(puzzle.one_shuffle):
        places.partner[place], tiles.partner[tile] = tile, place
        for other in range(MOST_TILES):
            if puzzle.allowed[place, other]:
                places.links[place] |= bit_like(places.free, other)
                tiles.links[other] |= bit_like(places.free, place)
        places.free |= bit_like(places.free, place)
        tiles.free |= bit_like(places.free, tile)


@entry
def sample(puzzle: Puzzle, seed: int, shuffles: Shuffle, weights: NDArray[np.float64]) -> None:
    """Fill a row of `shuffles` for each weight. The undrawn tiles are left in no useful order."""
    start = on_stack(GRAPH)
    graph, drawn = another(start), 0
    _draw_up(start, puzzle)
    for row in range(len(weights)):
        copy_into(graph, start)
        weight = 1.0
        for tile in puzzle.laid:
            drawn += 1
            weight *= _settle(graph, graph.tiles, graph.places, tile, number_at(seed, drawn))
        for place in puzzle.held:
            if graph.places.free & bit_like(graph.places.free, place):
                drawn += 1
                weight *= _settle(graph, graph.places, graph.tiles, place, number_at(seed, drawn))
        weights[row] = weight
        for place in range(len(puzzle.one_shuffle)):
            shuffles[row, place] = graph.places.partner[place]
