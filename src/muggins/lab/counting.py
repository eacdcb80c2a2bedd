"""Exact odds, by counting hands."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from muggins.lab.errors import whole
from muggins.lab.longest import hands_by_longest
from muggins.rules.errors import RulesError
from muggins.rules.options import Rules
from muggins.rules.tiles import TOP_NUMBER, Tile, full_set
from muggins.rules.words import counted

BIGGEST_SET = 18
USUAL_HAND = 7
BIGGEST_HAND = 25  # in sets above double-twelve, where bigger ones take minutes to count


@dataclass(frozen=True, slots=True)
class Odds:
    """`doubles[n]` and `longest[n]` are one hand's chances of exactly n."""

    set: int
    hand: int
    players: int
    tiles: int
    pips: int
    doubles: tuple[Fraction, ...]
    top_double_dealt: Fraction
    any_double_dealt: Fraction
    draw_tie: Fraction
    longest: tuple[Fraction, ...]


def odds(*, set: int = 6, hand: int | None = None, players: int = 2) -> Odds:
    """The odds of a deal from a whole double-`set` set."""
    top = whole("set", set, 1, BIGGEST_SET)
    tiles, doubles = full_set(top), top + 1
    players = whole("players", players, 1, len(tiles))
    most = min(len(tiles) // players, BIGGEST_HAND if top > TOP_NUMBER else len(tiles))
    hand = _usual_hand(top, players) if hand is None else hand
    hand = whole(f"for {counted(players, 'player')} on double-{top}, hand", hand, 1, most)
    dealt, plain, hands = hand * players, len(tiles) - doubles, comb(len(tiles), hand)
    return Odds(
        set=top,
        hand=hand,
        players=players,
        tiles=len(tiles),
        pips=sum(tile.pips for tile in tiles),
        doubles=tuple(
            Fraction(comb(doubles, held) * comb(plain, hand - held), hands)
            for held in range(min(hand, doubles) + 1)
        ),
        top_double_dealt=Fraction(dealt, len(tiles)),
        any_double_dealt=1 - Fraction(comb(plain, dealt), comb(len(tiles), dealt)),
        draw_tie=_draw_tie(tiles, players),
        longest=tuple(Fraction(ways, hands) for ways in hands_by_longest(top, hand)),
    )


def _usual_hand(top: int, players: int) -> int:
    for game in ("block", "mexican-train"):
        with suppress(RulesError):
            return Rules.of(game, set=top, players=players).hand_size
    return min(USUAL_HAND, len(full_set(top)) // players)


def _draw_tie(tiles: tuple[Tile, ...], players: int) -> Fraction:
    """The chance that two or more share the most pips, when each player turns up a tile."""
    clear = lighter = 0
    for _, alike in sorted(Counter(tile.pips for tile in tiles).items()):
        clear += alike * comb(lighter, players - 1)
        lighter += alike
    return 1 - Fraction(clear, comb(len(tiles), players))
