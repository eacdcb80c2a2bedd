"""Plays deals with the network in every seat, and turns them into examples by TD(lambda)."""

from typing import Annotated

from muggins.engine.chance import below, number_at, unsigned
from muggins.engine.compiling import compiled, entry, inlined
from muggins.engine.inputs import TILES, Inputs, describe
from muggins.engine.learning import Examples
from muggins.engine.line import (
    LINE_SEATS,
    Line,
    can_lay,
    lead_of,
    play,
    settle,
    start_deal,
    when_stuck,
)
from muggins.engine.line_expert import LINE, experts_move
from muggins.engine.line_players import any_move
from muggins.engine.masks import NARROW
from muggins.engine.network import Weights, move_value
from muggins.engine.options import Options
from muggins.engine.structs import on_stack, struct_type
from muggins.engine.table import IN_PLAY, NOBODY, set_up

LAMBDA = 0.6
EXPLORING = 25  # one move in this many is picked at random
FREE_LEADS = 3  # one deal in this many, so that one network serves every way of opening


class Story:
    """For each tile that a learning seat laid in a deal. Leads are the mover's, in points."""

    tiles: int
    seat: Annotated[list[int], TILES]
    lead_after: Annotated[list[float], TILES]
    best_final_lead: Annotated[list[float], TILES]  # as the network saw it before the move
    explored: Annotated[list[bool], TILES]


class Hindsight:
    final_lead: Annotated[list[float], LINE_SEATS]


STORY = struct_type(Story, NARROW)
INPUTS = struct_type(Inputs, NARROW)
HINDSIGHT = struct_type(Hindsight, NARROW)


@entry
def play_for_examples(
    rules: Options,
    weights: Weights,
    rival: Weights,
    first_seed: int,
    deals: int,
    examples: Examples,
) -> int:
    """Gives the number of examples, TILES a deal at most.

    If `rival` is not empty, it plays all seats but the first, and only the first learns.
    """
    line, story, made = on_stack(LINE), on_stack(STORY), 0
    set_up(line, rules)
    for deal in range(deals):
        seed = first_seed + unsigned(deal)
        lot = below(number_at(~seed, 2), FREE_LEADS * rules.players)
        start_deal(line, seed, lot if lot < rules.players else NOBODY)
        for side in range(rules.sides):
            line.totals[side] = 0
        story.tiles = 0
        while line.ending == IN_PLAY:
            if not can_lay(line):
                play(line, when_stuck(line))
            elif len(rival) and line.turn:
                play(line, experts_move(line, rival))
            else:
                _play_and_note(line, number_at(~seed, 1), weights, story)
                _add_position(line, story.seat[story.tiles - 1], examples, made + story.tiles - 1)
        settle(line)
        _add_targets(line, story, examples, made)
        made += story.tiles
    return made


@compiled
def _play_and_note(line: Line, key: int, weights: Weights, story: Story) -> None:
    seat, tile = line.turn, story.tiles
    best = move = experts_move(line, weights)
    if below(number_at(key, line.moves), EXPLORING) == 0:
        move = any_move(line, key)
    story.seat[tile], story.explored[tile] = seat, move != best
    story.best_final_lead[tile] = lead_of(line, seat) + move_value(line, best, weights)
    play(line, move)
    story.lead_after[tile] = lead_of(line, seat)
    story.tiles += 1


@inlined
def _add_position(line: Line, seat: int, examples: Examples, example: int) -> None:
    inputs = on_stack(INPUTS)
    describe(line, seat, inputs)
    examples.sizes[example] = inputs.size
    for place in range(inputs.size):
        examples.on[example, place] = inputs.on[place]


@inlined
def _add_targets(line: Line, story: Story, examples: Examples, first: int) -> None:
    """Work back from the result. What followed a random move says nothing of the best one."""
    final_lead = on_stack(HINDSIGHT).final_lead
    for seat in range(line.rules.players):
        final_lead[seat] = lead_of(line, seat)
    for tile in range(story.tiles - 1, -1, -1):
        seat = story.seat[tile]
        examples.points[first + tile] = final_lead[seat] - story.lead_after[tile]
        trust = 0.0 if story.explored[tile] else LAMBDA
        final_lead[seat] = trust * final_lead[seat] + (1 - trust) * story.best_final_lead[tile]
