"""Whether the unseen tiles can be dealt so as to fit what is known of the hidden hands."""

from collections.abc import Callable, Sequence

from muggins.rules.hand import Hand, fill_slot
from muggins.rules.tiles import Tile, tiles_in

# Fitting several announced totals at once is a subset-sum problem. A search that has found no
# contradiction after this many steps gives the record the benefit of the doubt.
MOST_STEPS = 20_000

# What a hidden hand still needs: tiles for these slots, and this total if one was announced.
Need = tuple[tuple[int, ...], int | None]


def can_fill(hands: Sequence[Hand], unseen: int) -> bool:
    """Whether each slot can have a tile of its own: a bipartite matching."""
    holder: dict[int, int] = {}  # a tile's bit -> the tiles that its slot allows
    free = unseen
    tried = 0

    def place(allowed: int) -> bool:
        nonlocal free, tried
        if spare := allowed & free:
            bit = spare & -spare
            free ^= bit
            holder[bit] = allowed
            return True
        while untried := allowed & ~tried:
            bit = untried & -untried
            tried |= bit
            if place(holder[bit]):
                holder[bit] = allowed
                return True
        return False

    for hand in hands:
        for banned in hand.slots:
            tried = 0
            if not place(unseen & ~banned):
                return False
    return True


def can_total(hands: Sequence[Hand], unseen: int, cost: Callable[[Tile], int]) -> bool:
    """Whether the slots can be filled so that every announced total is right too."""
    tiles = sorted(tiles_in(unseen), key=cost, reverse=True)
    hidden = [hand for hand in hands if hand.slots]
    within_reach = [_totals_within_reach(hand, tiles, cost) for hand in hidden]
    tried: set[tuple[int, tuple[Need, ...]]] = set()

    def hopeless(at: int, needs: tuple[Need, ...]) -> bool:
        return sum(len(slots) for slots, _ in needs) > len(tiles) - at or any(
            total is not None and (total < 0 or not reach[at][len(slots)] >> total & 1)
            for reach, (slots, total) in zip(within_reach, needs, strict=True)
        )

    def search(at: int, needs: tuple[Need, ...]) -> bool:
        if (at, needs) in tried or hopeless(at, needs):
            return False
        if len(tried) >= MOST_STEPS or not any(slots for slots, _ in needs):
            return True
        tried.add((at, needs))
        for place, (slots, total) in enumerate(needs):
            if (rest := fill_slot(slots, tiles[at])) is not None:
                need = (rest, None if total is None else total - cost(tiles[at]))
                if search(at + 1, (*needs[:place], need, *needs[place + 1 :])):
                    return True
        return search(at + 1, needs)

    def need_of(hand: Hand) -> Need:
        known = sum(map(cost, hand.tiles))
        return hand.slots, None if hand.announced is None else hand.announced - known

    return search(0, tuple(map(need_of, hidden)))


def _totals_within_reach(
    hand: Hand, tiles: Sequence[Tile], cost: Callable[[Tile], int]
) -> list[list[int]]:
    """`[at][n]` has a bit for each total that the hand could make from n of `tiles[at:]`."""
    rows = [[1] + [0] * len(hand.slots)]
    for tile in reversed(tiles):
        row = rows[-1]
        if fill_slot(hand.slots, tile) is not None:
            row = [1] + [row[n] | row[n - 1] << cost(tile) for n in range(1, len(row))]
        rows.append(row)
    return rows[::-1]
