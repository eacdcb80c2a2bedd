"""`expert` and `master`. They are cheap to make: the engine is loaded at their first choice."""

from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from muggins.bots.networks import network_for, network_name
from muggins.bots.player import Seeded, in_mask_order, moves_of
from muggins.rules.errors import MugginsError
from muggins.rules.moves import Move
from muggins.rules.options import Rules
from muggins.rules.view import View
from muggins.rules.words import quoted

if TYPE_CHECKING:
    from muggins.engine.network import Weights

MOST_BUDGET = 1_000_000
# Playouts for a choice. Those with `club` are by set, so that each takes about as long.
WITH_NETWORK = 10_000
WITH_CLUB = {6: 24_000, 9: 8000, 12: 3200}
IN_MEXICAN_TRAIN = 6000
EXPERTS_SHARE = 10  # where it has no network, `expert` searches with this fraction of the budget


class Appraisal(NamedTuple):
    """What a search made of a move."""

    value: float  # the points that the mover's side can expect to gain on the others in this deal
    error: float  # the standard error of that
    score: float  # 0 for the chosen move, less for others; near a match's end it is for the match
    score_error: float


class Searcher(Seeded):
    """Searches over the hands that the others may hold."""

    def __init__(self, seed: int | None = None, budget: int | None = None) -> None:
        super().__init__(seed)
        if not (
            budget is None or (isinstance(budget, Integral) and 1 <= int(budget) <= MOST_BUDGET)
        ):
            raise MugginsError(f"a budget is 1 to {MOST_BUDGET:,} playouts, not {quoted(budget)}")
        self._budget = None if budget is None else int(budget)

    def choose(self, view: View) -> Move:
        moves = in_mask_order(moves_of(view), view)
        if len(distinct_moves(view)) == 1:
            return moves[0]
        return max(moves, key=self.analyse(view).__getitem__)

    def analyse(self, view: View) -> dict[Move, float]:
        """A value for each legal move. Only the differences matter, and are roughly in points."""
        return {move: appraisal.score for move, appraisal in self._search(view).items()}

    def _search(self, view: View) -> dict[Move, Appraisal]:
        from muggins.bots.search import search  # noqa: PLC0415

        twins, distinct = _twins(view), distinct_moves(view)
        budget = self._budget or self._usual_budget(view.rules)
        found = search(view, distinct, budget, self.chance(view).next())
        return {move: found[distinct.index(twins[move])] for move in view.legal_moves}

    def _usual_budget(self, rules: Rules) -> int:
        if rules.has_trains:
            return IN_MEXICAN_TRAIN
        return WITH_NETWORK if network_name(rules) else WITH_CLUB[rules.set]


class Master(Searcher):
    def appraise(self, view: View) -> dict[Move, Appraisal]:
        """The expected points of each legal move, with their standard errors."""
        return self._search(view)


class Expert(Searcher):
    """Takes the network's word. Where there is none, or it is given a budget, it searches."""

    def network(self, rules: Rules) -> "Weights | None":
        return network_for(rules)

    def analyse(self, view: View) -> dict[Move, float]:
        moves, network = moves_of(view), self.network(view.rules)
        if network is None or self._budget:
            return super().analyse(view)
        if not moves[0].tile:
            return {moves[0]: 0.0}
        from muggins.engine.lookahead import Lookahead  # noqa: PLC0415

        return dict(zip(moves, Lookahead(view).values(moves, network).tolist(), strict=True))

    def _usual_budget(self, rules: Rules) -> int:
        return super()._usual_budget(rules) // EXPERTS_SHARE


STRONG: dict[str, type[Searcher]] = {"expert": Expert, "master": Master}


def distinct_moves(view: View) -> list[Move]:
    """The legal moves, with only the first of those that lay one tile on ends that are alike."""
    return list(dict.fromkeys(_twins(view).values()))


def _twins(view: View) -> dict[Move, Move]:
    """For each legal move, the first that lays the same tile on an end just like its own."""
    likeness = {end.name: view.layout.likeness(end) for end in view.layout.ends}
    firsts: dict[object, Move] = {}
    return {
        move: firsts.setdefault((move.tile, likeness.get(move.end or "")), move)
        for move in in_mask_order(moves_of(view), view)
    }
