"""Replays compiled games through `rules`, with the plain players choosing alongside."""

import random

import numpy as np
import pytest

import muggins
from muggins.bots.compiled import COMPILED_LEVELS, club_weights
from muggins.engine import games, log, table
from muggins.engine.outcomes import ENDINGS, bot_seed, deal_seed
from muggins.rules.moves import DRAW, PASS, STOP, Move
from muggins.rules.tiles import full_set
from tests.support import random_rules

OTHER_MOVES = {table.DRAW: DRAW, table.PASS: PASS, table.STOP: STOP}


def decoded(number, layout):
    if number < 0:
        return OTHER_MOVES[number]
    end, tile = divmod(number, table.END_STEP)
    return Move("lay", full_set(12)[tile], layout.ends[end].name if layout.laid else None)


def replayed(rules, levels, seed, notes):
    bots = [muggins.bot(level, bot_seed(seed)) for level in levels]
    match, legal = muggins.Match(rules), set()
    for what, number in notes:
        if what != log.COUNT and (not match.deals or match.deal.over):
            match = match.next_deal(deal_seed(seed, len(match.deals) + 1))
        if what == log.LEGAL:
            legal.add(decoded(number, match.deal.layout))
        elif what == log.MOVE:
            move = decoded(number, match.deal.layout)
            assert legal == {each for each in match.legal_moves if each.tile}
            assert move == bots[match.turn - 1].choose(match.view()), muggins.dumps(match)
            match, legal = match.play(move), set()
        else:
            assert match.deal.history[-1].count in (None, number)
    return match


def shortened(rules, rng):
    """The same rules, with a match of a few deals at most."""
    length = (
        {"rounds": rng.randint(1, 2)} if rules.has_trains else {"target": rng.choice([0, 40, 90])}
    )
    return muggins.Rules.of(rules.game, **rules.options | length)


@pytest.mark.parametrize("batch", range(10))
def test_a_compiled_game_has_the_legal_moves_choices_counts_and_result_of_a_plain_one(batch):
    rng = random.Random(batch)
    for _ in range(25):
        rules, seed = shortened(random_rules(rng, trains=False), rng), rng.getrandbits(64)
        levels = rng.choices(COMPILED_LEVELS, k=rules.players)
        notes = np.zeros(1_000_000, np.int64)
        outcome = games.play_games(rules, levels, club_weights(rules), range(seed, seed + 1), notes)
        match = replayed(rules, levels, seed, notes[1 : notes[0] + 1].reshape(-1, 2).tolist())
        kinds = [played.move.kind for deal in match.deals for played in deal.history]
        assert match.winners or (match.deal.over and not rules.target and not rules.has_trains)
        assert [column.ravel().tolist() for column in outcome] == [
            [ENDINGS.index(match.deal.ending)],
            [match.deal.winner or 0],
            [match.deals[0].opening.leader],
            [kinds.count("lay")],
            [kinds.count("draw")],
            list(match.totals),
        ]
