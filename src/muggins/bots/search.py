"""Plays each move out over sampled hands, and drops the moves that fall behind."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from muggins.bots import stakes
from muggins.bots.club import Club
from muggins.bots.compiled import club_weights
from muggins.bots.networks import network_for
from muggins.bots.simple import wins
from muggins.bots.stakes import Figures
from muggins.bots.strong import Appraisal
from muggins.engine.hidden import Pool, pool_of
from muggins.engine.lookahead import Lookahead
from muggins.engine.table import Shuffle
from muggins.rules.moves import Move
from muggins.rules.options import Rules
from muggins.rules.view import View

HEATS = 4  # the budget is spent in this many equal parts
FEWEST_SHUFFLES, SMALLEST_POOL = 4, 64  # whatever the budget, so that errors can be told
OUT_OF_IT = 1.5  # standard errors behind the best, at which a move is dropped
PATIENCE = 0.7
FIRST_LOOK_SLIPS = 5  # how far off a move's value may be before any search
NO_OPINION = 1e6

Playout = Callable[[Shuffle, Sequence[Move]], Figures]


def slip_in(rules: Rules) -> float:
    """The points by which a good player's choices typically miss the best."""
    return 0.15 if rules.draw == "none" and rules.scoring == "plain" else 0.4


def search(view: View, moves: Sequence[Move], budget: int, seed: int) -> list[Appraisal]:
    """An appraisal of each move, from about `budget` playouts."""
    ahead, network, slip = Lookahead(view), network_for(view.rules), slip_in(view.rules)
    # 1. Sample hands that fit, and take a first look at the moves.
    if network is not None and moves[0].tile:
        pool = pool_of(view, max(budget, SMALLEST_POOL), seed)
        first_look = ahead.values(moves, network)
    else:
        pool = pool_of(view, max(budget // 2 + 1, SMALLEST_POOL), seed)
        habits = Club(seed).analyse(view)
        first_look = np.array([habits[move] for move in moves])
    # 2. With a network, favour the hands with which the others would have played as they did.
    play_out: Playout = partial(ahead.with_club, habits=club_weights(view.rules), key=seed)
    if network is not None:
        pool = pool.given(ahead.likelihoods(pool.shuffles, network, slip))
        patience = 1.0 if stakes.is_near_the_end(view) else PATIENCE
        play_out = partial(ahead.with_network, network=network, patience=patience)
    # 3. Race the moves, all on the same shuffles.
    race, winning = Race(view, pool, len(moves)), np.flatnonzero([wins(view, m) for m in moves])
    chance = np.random.default_rng(seed)
    for _ in range(HEATS):
        shuffles = pool.draw(max(FEWEST_SHUFFLES, budget // HEATS // len(race.running)), chance)
        race.add_heat(play_out(shuffles, [moves[place] for place in race.running.tolist()]))
        if len(winning):  # no sample can make a likely win as good as a sure one
            race.running = winning
            return race.appraisals(first_look, NO_OPINION)
        if len(race.running) == 1:
            break
    # 4. Where the playouts are unsure, lean on the first look.
    return race.appraisals(first_look, FIRST_LOOK_SLIPS * slip * view.rules.set / 6)


class Race:
    """A row for each shuffle and a column for each move. A move that was dropped has gaps."""

    def __init__(self, view: View, pool: Pool, moves: int) -> None:
        self.running = np.arange(moves)
        self._view, self._pool_worth = view, pool.worth
        self._worth = self._leads = np.empty((0, moves))

    def add_heat(self, totals: Figures) -> None:
        self._worth = self._with_rows(self._worth, stakes.worth(self._view, totals))
        self._leads = self._with_rows(self._leads, stakes.leads(self._view, totals))
        gaps, errors = self._against(self._worth, self._front_runner())
        self.running = self.running[(gaps + OUT_OF_IT * errors >= 0)[self.running]]

    def appraisals(self, first_look: Figures, doubt: float) -> list[Appraisal]:
        front = self._front_runner()
        # The first look's favourite is the one that the others have to be shown to beat.
        favourite = int(self.running[first_look[self.running].argmax()])
        gaps, errors = self._against(self._worth, favourite)
        trust = doubt**2 / (doubt**2 + errors**2)
        scores = trust * gaps + (1 - trust) * (first_look - first_look[favourite])
        best = int(self.running[scores[self.running].argmax()])
        scores = np.minimum(scores - scores[best], -1e-9)  # so that the best stands alone
        scores[best] = 0
        level, _ = self._mean(self._leads[:, [front]])
        _, score_errors = self._against(self._worth, best)
        gaps, _ = self._against(self._leads, best)
        _, errors = self._mean(self._leads)
        points = level + gaps - gaps[front]
        return [
            Appraisal(*map(float, row))
            for row in zip(points, errors, scores, score_errors, strict=True)
        ]

    def _with_rows(self, table: Figures, rows: Figures) -> Figures:
        padded = np.full((len(rows), table.shape[1]), np.nan)
        padded[:, self.running] = rows
        return np.vstack([table, padded])

    def _front_runner(self) -> int:
        return int(self.running[self._worth[:, self.running].sum(axis=0).argmax()])

    def _against(self, table: Figures, move: int) -> tuple[Figures, Figures]:
        """Each move less this one, shuffle by shuffle, which takes out most of the luck."""
        return self._mean(table - table[:, [move]])

    def _mean(self, table: Figures) -> tuple[Figures, Figures]:
        """Each column's mean and its standard error, which allows for the pool being a sample."""
        played = ~np.isnan(table)
        counts = played.sum(axis=0)
        means = np.where(played, table, 0).sum(axis=0) / counts
        variances = (np.where(played, table - means, 0) ** 2).sum(axis=0) / (counts - 1)
        return means, np.sqrt(variances * (1 / counts + 1 / self._pool_worth))
