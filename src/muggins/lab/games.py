"""Plays a row of games: in the engine if it has all their players, and otherwise by `rules/`."""

import random
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from muggins.bots import compiled
from muggins.engine.outcomes import ENDINGS, Outcomes, deal_seed
from muggins.lab.entrants import Entrant, in_words, private_seed
from muggins.lab.errors import BotError
from muggins.lab.tallies import Column
from muggins.record import dumps
from muggins.rules.errors import MugginsError
from muggins.rules.match import Match
from muggins.rules.options import Rules
from muggins.rules.shuffle import WORD
from muggins.rules.words import quoted

PACKAGE = Path(__file__).parents[1]


def play(rules: Rules, seats: Sequence[Entrant], first_seed: int, games: int) -> Outcomes:
    if all(each.is_compiled(rules) for each in seats):
        return compiled.play_games(rules, [each.name for each in seats], first_seed, games)
    return play_plainly(rules, seats, first_seed, games)


def play_plainly(rules: Rules, seats: Sequence[Entrant], first_seed: int, games: int) -> Outcomes:
    outcomes = Outcomes.blank(games, len(rules.sides))
    for game in range(games):
        seed = (first_seed + game) & WORD
        with _seeded_random(seed):
            match = _match(rules, seats, seed)
        kinds = [played.move.kind for deal in match.deals for played in deal.history]
        outcomes.ending[game] = ENDINGS.index(match.deal.ending)
        outcomes.winner[game] = match.deal.winner or 0
        outcomes.leader[game] = match.deals[0].history[0].seat
        outcomes.tiles[game] = kinds.count("lay")
        outcomes.draws[game] = kinds.count("draw")
        outcomes.points[:, game] = match.totals
    return outcomes


def margins(rules: Rules, own: Column, points: Column) -> Column:
    """How far a side is ahead of each other side, summed. In Mexican Train, low is ahead."""
    ahead: Column = own * len(points) - points.sum(axis=0, dtype=np.int32)
    return -ahead if rules.has_trains else ahead


@contextmanager
def _seeded_random(seed: int) -> Iterator[None]:
    """A bot that just calls `random.choice` then plays the same in any process."""
    before = random.getstate()
    random.seed(private_seed(seed, 0))
    try:
        yield
    finally:
        random.setstate(before)


def _match(rules: Rules, seats: Sequence[Entrant], seed: int) -> Match:
    names = tuple((seat, each.name) for seat, each in enumerate(seats, 1))
    match = Match(rules, names=names).next_deal(deal_seed(seed, 1))
    players = {}
    for seat, each in enumerate(seats, 1):
        with _blaming(match, seat):
            players[seat] = each.player(seed, seat)
    while match.turn or (not match.winners and (rules.target or rules.has_trains)):
        if match.turn is None:
            match = match.next_deal(deal_seed(seed, len(match.deals) + 1))
            continue
        seat = match.turn
        with _blaming(match, seat):
            move = players[seat].choose(match.view())
        try:
            match = match.play(move)
        except MugginsError as error:
            raise _fault(match, seat, f"played {quoted(move)}: {error}") from error
    return match


@contextmanager
def _blaming(match: Match, seat: int) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [each for each in frames if not Path(each.filename).is_relative_to(PACKAGE)]
        where = "".join(
            f" ({Path(each.filename).name}, line {each.lineno})" for each in theirs[-1:]
        )
        raise _fault(match, seat, f"raised {in_words(error)}{where}") from error


def _fault(match: Match, seat: int, deed: str) -> BotError:
    message = f"{match.name(seat)} in seat {seat} {deed}"
    return BotError(message, dumps(replace(match, notes=(("x-fault", message),))))
