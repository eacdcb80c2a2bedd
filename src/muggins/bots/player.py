"""What the built-in players share: a seed, and an even pick among the moves they like best."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence

from muggins.rules.errors import MugginsError
from muggins.rules.moves import Move
from muggins.rules.shuffle import STEP, SplitMix
from muggins.rules.tiles import mask_of
from muggins.rules.view import View

STIR = 0xD1342543DE82EF95  # odd, so multiplying by it loses nothing
SCALE = 4096  # a point, where a player keeps its estimates as whole numbers


class Seeded:
    def __init__(self, seed: int | None = None) -> None:
        self._key = SplitMix(secrets.randbits(64) if seed is None else seed).next()

    def chance(self, view: View) -> SplitMix:
        """Keyed on the position, so that no choice depends on those that were asked for before."""
        hand = mask_of(view.hand)
        seed = ((self._key + (hand >> 64)) * STIR + hand) * STIR
        return SplitMix(seed + len(view.history) * STEP)


class Player(Seeded, ABC):
    @abstractmethod
    def values(self, view: View) -> Sequence[int]:
        """A number for each legal move, in order. More is better."""

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        values = self.values(view)
        top = max(values)
        best = [move for move, value in zip(moves, values, strict=True) if value == top]
        return in_mask_order(best, view)[self.chance(view).below(len(best))]


def in_mask_order(moves: Sequence[Move], view: View) -> list[Move]:
    """End by end and from the lowest tile up, as the engine lists them. A stop comes last."""
    places = {end.name: place for place, end in enumerate(view.layout.ends)}
    return sorted(moves, key=lambda move: (not move.tile, places.get(move.end or "", 0), move.tile))


def moves_of(view: View) -> tuple[Move, ...]:
    """The legal moves, of which there must be some."""
    if not view.legal_moves:
        cause = f"it is seat {view.turn}'s turn" if view.turn else "nobody is to move"
        raise MugginsError(f"seat {view.seat} has no move to choose: {cause}")
    return view.legal_moves
