"""Histograms of games' figures. They hold whole numbers, so they add up the same in any order."""

from collections import Counter
from collections.abc import Hashable, Mapping
from math import prod

import numpy as np
from numpy.typing import NDArray

Column = NDArray[np.int32]  # a figure's value in each game
Histogram = Mapping[int, int]  # how often each value came up
Tally = Counter[tuple[Hashable, int]]  # how often each figure had each value

MOST_CELLS = 1 << 14  # in a table that several figures share; more would spill from the cache


def tally_of(figures: Mapping[Hashable, Column]) -> Tally:
    """Counting is the slow part, so figures with few values are counted together."""
    tally: Tally = Counter()
    spans: dict[Hashable, range] = {}
    for figure, values in figures.items():
        span = range(values.min(initial=0), values.max(initial=0) + 1)
        if spans and prod(map(len, spans.values())) * len(span) > MOST_CELLS:
            tally.update(_counted_together(figures, spans))
            spans = {}
        spans[figure] = span
    tally.update(_counted_together(figures, spans))
    return tally


def histogram(tally: Tally, figure: Hashable) -> Histogram:
    return dict(sorted((value, n) for (each, value), n in tally.items() if each == figure))


def _counted_together(
    figures: Mapping[Hashable, Column], spans: Mapping[Hashable, range]
) -> dict[tuple[Hashable, int], int]:
    first, *rest = spans
    cells = figures[first] - spans[first].start
    for figure in rest:
        cells *= len(spans[figure])
        cells += figures[figure]
        if spans[figure].start:
            cells -= spans[figure].start
    shape = [len(span) for span in spans.values()]
    table = np.bincount(cells, minlength=prod(shape)).reshape(shape)
    counts = {}
    for axis, (figure, span) in enumerate(spans.items()):
        totals = table.sum(tuple(other for other in range(table.ndim) if other != axis)).tolist()
        counts.update({(figure, value): n for value, n in zip(span, totals, strict=True) if n})
    return counts
