"""Replays compiled games through `rules`, with the plain players choosing alongside."""

import numpy as np

import muggins
from muggins.bots.compiled import club_weights
from muggins.bots.networks import network_for
from muggins.engine import games, log, table
from muggins.engine.outcomes import ENDINGS, bot_seed, deal_seed
from muggins.rules.moves import DRAW, PASS, STOP, Move
from muggins.rules.tiles import full_set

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


def played(rules, levels, seeds, *notes):
    network = network_for(rules) if "expert" in levels else None
    return games.play_games(rules, levels, club_weights(rules), network, seeds, *notes)


def checked(rules, levels, seed):
    """The plain match, which has had the moves and the result of the compiled one."""
    notes = np.zeros(1_000_000, np.int64)
    outcome = played(rules, levels, range(seed, seed + 1), notes)
    match = replayed(rules, levels, seed, notes[1 : notes[0] + 1].reshape(-1, 2).tolist())
    kinds = [each.move.kind for deal in match.deals for each in deal.history]
    assert match.winners or (match.deal.over and not rules.target and not rules.has_trains)
    assert {name: column.ravel().tolist() for name, column in outcome._asdict().items()} == {
        "ending": [ENDINGS.index(match.deal.ending)],
        "winner": [match.deal.winner or 0],
        "leader": [match.deals[0].opening.leader],
        "tiles": [kinds.count("lay")],
        "draws": [kinds.count("draw")],
        "points": list(match.totals),
    }
    return match
