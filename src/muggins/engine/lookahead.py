"""The engine's face for a player who is choosing a move."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from muggins.engine import line_search, reading, train_search
from muggins.engine.chance import unsigned
from muggins.engine.games import Habits, line_habits, line_kinds, train_habits
from muggins.engine.network import Weights
from muggins.engine.position import Position, Totals, numbered
from muggins.engine.table import Shuffle
from muggins.rules.moves import Move
from muggins.rules.shuffles import one_shuffle, places
from muggins.rules.view import View


class Lookahead:
    def __init__(self, view: View) -> None:
        self._view = view
        self._position = Position.of(view)

    def values(self, moves: Sequence[Move], network: Weights) -> NDArray[np.float64]:
        """What the network expects each tile move to gain in the rest of the deal."""
        shuffle, values = np.array(one_shuffle(places(self._view)), np.int8), np.empty(len(moves))
        line_search.value_moves(
            self._position, shuffle, numbered(moves, self._view), network, values
        )
        return values

    def likelihoods(self, shuffles: Shuffle, network: Weights, slip: float) -> NDArray[np.float64]:
        """How likely the other seats' choices would have been after each shuffle."""
        found = np.empty(len(shuffles))
        reading.weigh_choices(self._position, self._view.seat - 1, shuffles, network, slip, found)
        return found

    def with_network(
        self, shuffles: Shuffle, moves: Sequence[Move], network: Weights, patience: float
    ) -> Totals:
        totals, numbers = self._blank(shuffles, moves), numbered(moves, self._view)
        line_search.play_out_with_network(
            self._position, shuffles, numbers, network, patience, totals
        )
        return totals

    def with_club(
        self, shuffles: Shuffle, moves: Sequence[Move], habits: Habits, key: int
    ) -> Totals:
        totals, numbers = self._blank(shuffles, moves), numbered(moves, self._view)
        if self._view.rules.has_trains:
            weights = train_habits(habits)
            train_search.play_out(self._position, shuffles, numbers, weights, unsigned(key), totals)
        else:
            kinds, both = line_kinds(self._position.rules), line_habits(habits)
            line_search.play_out_with_club(
                kinds, self._position, shuffles, numbers, both, unsigned(key), totals
            )
        return totals

    def _blank(self, shuffles: Shuffle, moves: Sequence[Move]) -> Totals:
        return np.zeros((len(shuffles), len(moves), len(self._view.totals)))
