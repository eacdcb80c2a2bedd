"""Counts hands by their longest number: the most tiles in them that show the same number.

There are far too many hands to list. So for each limit on that length, the numbers are settled one
at a time, and hands are counted together if they leave the other numbers the same room.
"""

from collections import Counter
from itertools import groupby, pairwise
from math import comb

from muggins.rules.tiles import full_set

Rooms = tuple[int, ...]  # how many more tiles may show each unsettled number, least first


def hands_by_longest(top: int, hand: int) -> list[int]:
    """How many hands have a longest number of 0, 1, 2, … tiles."""
    within = [_hands_within(top, hand, limit) for limit in range(min(hand, top + 1) + 1)]
    return [more - fewer for fewer, more in pairwise([0, *within])]


def _hands_within(top: int, hand: int, limit: int) -> int:
    """One big integer holds the counts for every size of hand, each in `width` bits of its own."""
    width = len(full_set(top))
    sizes_wanted = (1 << width * (hand + 1)) - 1
    counts = Counter({(limit,) * (top + 1): 1})
    for _ in range(top + 1):
        earlier, counts = counts, Counter()
        for (room, *others), count in earlier.items():
            fewest = ((count & -count).bit_length() - 1) // width
            for rooms, tiles, ways in _pairings(others, min(room, hand - fewest)):
                without_double = count * ways << width * tiles
                with_double = without_double << width if tiles < room else 0
                counts[rooms] += (without_double + with_double) & sizes_wanted
    return counts[()] >> width * hand


def _pairings(others: list[int], most: int) -> list[tuple[Rooms, int, int]]:
    """The ways to pair a number with at most `most` others: the rooms left, tiles, and ways."""
    found: list[tuple[Rooms, int, int]] = [((), 0, 1)]
    for room, group in groupby(others):
        alike = len(list(group))
        roomy = min(room, len(others))  # more room than there are tiles left changes nothing
        found = [
            (rooms + (room - 1,) * taken + (roomy,) * (alike - taken), tiles + taken, ways * picks)
            for rooms, tiles, ways in found
            for taken in range(min(alike, most - tiles) + 1 if room else 1)
            for picks in [comb(alike, taken)]
        ]
    return found
