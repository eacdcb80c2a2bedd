"""Whether the unseen tiles can be dealt so as to fit what is known of the hidden hands."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from muggins.rules.hand import Hand, fill_slot
from muggins.rules.tiles import BIT, Tile, mask_of, tiles_in

# Fitting several announced totals at once is a subset-sum problem. A search that has found no
# contradiction after this many steps gives the record the benefit of the doubt.
MOST_STEPS = 5_000


class Need(NamedTuple):
    """What a hidden hand still needs: tiles for these slots, and this total if it is known."""

    slots: tuple[int, ...]
    total: int | None


def can_fill(hands: Sequence[Hand | Need], unseen: int) -> bool:
    """Whether each slot can have a tile of its own."""
    return filling([unseen & ~banned for hand in hands for banned in hand.slots]) is not None


def filling(allowed: Sequence[int]) -> list[int] | None:
    """A different bit from each of these masks, if there is a way: a bipartite matching."""
    holder: dict[int, int] = {}  # a tile's bit -> its slot
    taken = tried = 0

    def place(slot: int) -> bool:
        nonlocal taken, tried
        if spare := allowed[slot] & ~taken:
            bit = spare & -spare
            taken |= bit
            holder[bit] = slot
            return True
        while untried := allowed[slot] & ~tried:
            bit = untried & -untried
            tried |= bit
            if place(holder[bit]):
                holder[bit] = slot
                return True
        return False

    for slot in range(len(allowed)):
        tried = 0
        if not place(slot):
            return None
    return sorted(holder, key=holder.__getitem__)


def can_total(hands: Sequence[Hand], unseen: int, cost: Callable[[Tile], int]) -> bool:
    """Whether the slots can be filled so that every announced total is right too."""
    needs = tuple(
        Need(hand.slots, None)
        if hand.announced is None
        else Need(hand.slots, hand.announced - sum(map(cost, hand.tiles)))
        for hand in hands
        if hand.slots
    )
    return _Search(needs, unseen, cost).succeeds(0, needs)


class _Search:
    """Gives out the unseen tiles from the dearest down, each to a hand or to the boneyard."""

    def __init__(self, needs: tuple[Need, ...], unseen: int, cost: Callable[[Tile], int]) -> None:
        self._tiles = sorted(tiles_in(unseen), key=cost, reverse=True)
        self._costs = [cost(tile) for tile in self._tiles]
        self._left = [mask_of(self._tiles[at:]) for at in range(len(self._tiles) + 1)]
        self._reach = [self._within_reach(need.slots) for need in needs]
        self._joint_reach = self._within_reach(_pooled(needs).slots)
        self._tried: set[tuple[int, tuple[Need, ...]]] = set()

    def succeeds(self, at: int, needs: tuple[Need, ...]) -> bool:
        if (at, needs) in self._tried or not self._may_succeed(at, needs):
            return False
        if len(self._tried) >= MOST_STEPS or not _pooled(needs).slots:
            return True
        self._tried.add((at, needs))
        return any(self.succeeds(at + 1, rest) for rest in self._choices(at, needs))

    def _may_succeed(self, at: int, needs: tuple[Need, ...]) -> bool:
        """Each hand can make its total, so can all together, and each slot can have a tile."""
        goals = (*zip(self._reach, needs, strict=True), (self._joint_reach, _pooled(needs)))
        return all(
            total is None or (total >= 0 and reach[at][len(slots)] >> total & 1)
            for reach, (slots, total) in goals
        ) and can_fill(needs, self._left[at])

    def _choices(self, at: int, needs: tuple[Need, ...]) -> list[tuple[Need, ...]]:
        """What is needed after each way to place a tile, whoever wants dear tiles most first."""
        pooled = _pooled(needs)
        others = len(self._tiles) - at - len(pooled.slots)
        spare = (sum(self._costs[at:]) - (pooled.total or 0)) / max(others, 1)
        choices = [(spare, needs)]
        for place, (slots, total) in enumerate(needs):
            if (rest := fill_slot(slots, self._tiles[at])) is not None:
                need = Need(rest, None if total is None else total - self._costs[at])
                mean = spare if total is None else total / len(slots)
                choices.append((mean, (*needs[:place], need, *needs[place + 1 :])))
        return [rest for _, rest in sorted(choices, key=lambda choice: -choice[0])]

    def _within_reach(self, slots: tuple[int, ...]) -> list[list[int]]:
        """`[at][n]` has a bit for each total that n of these slots could make from `at` on."""
        rows = [[1] + [0] * len(slots)]
        for tile, cost in zip(reversed(self._tiles), reversed(self._costs), strict=True):
            row = rows[-1]
            if any(not banned & BIT[tile] for banned in slots):
                row = [1] + [row[n] | row[n - 1] << cost for n in range(1, len(row))]
            rows.append(row)
        return rows[::-1]


def _pooled(needs: tuple[Need, ...]) -> Need:
    """The hands whose totals are known, as one."""
    known = [(slots, total) for slots, total in needs if total is not None]
    return Need(sum((slots for slots, _ in known), ()), sum(total for _, total in known))
