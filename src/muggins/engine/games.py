"""The engine's face for playing many games."""

from collections.abc import Mapping, Sequence

import numpy as np

from muggins.engine import line_club, network, train_club
from muggins.engine.chance import unsigned
from muggins.engine.line import Line
from muggins.engine.line_games import play_line_games
from muggins.engine.line_players import Players
from muggins.engine.log import NO_LOG, Log
from muggins.engine.masks import width_for
from muggins.engine.options import LEVELS, Options
from muggins.engine.outcomes import Outcomes
from muggins.engine.structs import struct_type
from muggins.engine.train_games import play_train_games
from muggins.rules.options import Rules
from muggins.rules.shuffle import WORD

# Club's weights: one set for Mexican Train, and for a line game, without and with tiles to draw.
Habits = Sequence[Mapping[str, int]]


def play_games(
    rules: Rules,
    levels: Sequence[str],
    habits: Habits,
    weights: network.Weights | None,
    seeds: range,
    log: Log = NO_LOG,
) -> Outcomes:
    """A game for each seed. `weights` are needed if `expert` has a seat."""
    outcomes = Outcomes.blank(len(seeds), len(rules.sides))
    options, first_seed = Options.of(rules), unsigned(seeds.start & WORD)
    seats = np.array([LEVELS.index(level) for level in levels])
    if rules.has_trains:
        play_train_games(options, seats, train_habits(habits), first_seed, outcomes, log)
    else:
        kinds, both = line_kinds(options), line_habits(habits)
        play_line_games(kinds, options, seats, both, weights, first_seed, outcomes, log)
    return outcomes


def line_kinds(options: Options) -> tuple[type[Line], type[Players]]:
    width = width_for(options.tiles)
    return struct_type(Line, width), struct_type(Players, width)


def line_habits(habits: Habits) -> tuple[line_club.Weights, line_club.Weights]:
    without_draws, with_draws = habits
    return line_club.Weights(**without_draws), line_club.Weights(**with_draws)


def train_habits(habits: Habits) -> train_club.Weights:
    (only,) = habits
    return train_club.Weights(**only)
