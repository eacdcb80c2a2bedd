"""A run: so many games from one seed, shared among workers and added up in order.

How it is cut into chunks goes by the clock, and changes no result.
"""

import pickle
import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import NamedTuple, TypeVar

from muggins.lab.cluster import cluster
from muggins.lab.entrants import Entrant
from muggins.lab.errors import Interrupted, whole
from muggins.lab.tallies import Tally
from muggins.lab.workers import Workers, cores, processes, threads
from muggins.rules.errors import MugginsError
from muggins.rules.options import Rules
from muggins.rules.shuffle import WORD, SplitMix

Result = TypeVar("Result")
Survey = Callable[[int, int], Tally]  # plays so many games from a first seed
Progress = Callable[[int], object]

MOST_DEALS = 10**12
MOST_JOBS = 1024
MOST_AT_ONCE = 1 << 17  # games whose outcomes are in memory together
LOCAL_CHUNK, CLUSTER_CHUNK = 0.05, 1.0  # seconds
GROWTH = 16  # a chunk is at most this many times the last that was timed


class Sum(NamedTuple):
    """The first games of a run."""

    seed: int
    games: int
    seconds: float
    tally: Tally


class Chunk(NamedTuple):
    games: int
    seconds: float
    tally: Tally


def rules_for(game: str, options: dict[str, object], *, matches: bool = False) -> Rules:
    """Rules under which one game is a whole match, or else a single deal."""
    rules = Rules.of(game, **options)
    if matches:
        if not (rules.target or rules.has_trains):
            raise MugginsError("a match with target 0 has no end")
        return rules
    length, single = ("rounds", 1) if rules.has_trains else ("target", 0)
    if length in options and rules.options[length] != single:
        raise MugginsError(f"these are separate deals: only an arena of matches takes {length}")
    return Rules.of(game, **options | {length: single})


def run(
    survey: Survey,
    report: Callable[[Sum], Result],
    rules: Rules,
    entrants: Sequence[Entrant],
    *,
    games: int,
    seed: int | None,
    jobs: int,
    scheduler: str | None,
    progress: Progress | None,
) -> Result:
    games, jobs = whole("deals", games, 1, MOST_DEALS), whole("jobs", jobs, 1, MOST_JOBS)
    seed = secrets.randbits(32) if seed is None else seed
    first_seed = SplitMix(seed).next()
    work = partial(_play_chunk, survey)
    chunks = Chunks(first_seed, games, LOCAL_CHUNK if scheduler is None else CLUSTER_CHUNK)
    done = Sum(int(seed), 0, 0.0, Counter())
    try:
        with _hire(rules, entrants, min(jobs, games), scheduler) as workers:
            # An empty chunk starts a worker and loads the engine, which is no part of the play.
            list(workers.map(work, [range(0)] * workers.size()))
            start = perf_counter()
            for chunk in workers.map(work, chunks):
                chunks.learn(chunk)
                # One assignment, so that Ctrl-C never finds a chunk half added.
                so_far = done.games + chunk.games
                done = Sum(done.seed, so_far, perf_counter() - start, done.tally + chunk.tally)
                if progress:
                    progress(so_far)
    except KeyboardInterrupt:
        raise Interrupted(report(done) if done.games else None) from None
    return report(done)


@dataclass
class Chunks:
    """Cuts a run's seeds into ranges that each take about `seconds` to play."""

    first_seed: int
    games: int
    seconds: float
    size: int = 1

    def __iter__(self) -> Iterator[range]:
        start, end = self.first_seed, self.first_seed + self.games
        while start < end:
            seeds = range(start, min(start + self.size, end))
            start = seeds.stop
            yield seeds

    def learn(self, chunk: Chunk) -> None:
        growth = self.seconds / max(chunk.seconds, self.seconds / GROWTH)
        self.size = max(1, int(chunk.games * growth))


def _play_chunk(survey: Survey, seeds: range) -> Chunk:
    start = perf_counter()
    tally = survey(seeds.start & WORD, min(len(seeds), MOST_AT_ONCE))
    for first in seeds[MOST_AT_ONCE::MOST_AT_ONCE]:
        tally.update(survey(first & WORD, min(seeds.stop - first, MOST_AT_ONCE)))
    return Chunk(len(seeds), perf_counter() - start, tally)


def local_or_cluster(jobs: int | None, scheduler: str | None) -> AbstractContextManager[Workers]:
    """For compiled work: threads, on every core by default, or a scheduler's workers."""
    if scheduler is not None:
        return cluster(scheduler)
    return threads(cores() if jobs is None else whole("jobs", jobs, 1, MOST_JOBS))


def _hire(
    rules: Rules, entrants: Sequence[Entrant], jobs: int, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler is not None:
        return cluster(scheduler)
    if jobs == 1 or all(each.is_compiled(rules) for each in entrants):
        return threads(jobs)
    for each in entrants:
        try:
            pickle.dumps(each)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            cure = "define it at the top of a module, or use one job"
            raise MugginsError(f"{each.name} cannot go to another process: {cure}") from error
    return processes(jobs)
