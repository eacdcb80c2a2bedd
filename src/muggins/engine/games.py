"""The engine's face for playing many games."""

from collections.abc import Mapping, Sequence

import numpy as np

from muggins.engine.chance import unsigned
from muggins.engine.line import Line
from muggins.engine.line_club import Weights
from muggins.engine.line_games import play_line_games
from muggins.engine.line_players import Players
from muggins.engine.log import NO_LOG, Log
from muggins.engine.masks import width_for
from muggins.engine.options import LEVELS, Options
from muggins.engine.outcomes import Outcomes
from muggins.engine.structs import struct_type
from muggins.rules.options import Rules
from muggins.rules.shuffle import WORD


def play_games(
    rules: Rules,
    levels: Sequence[str],
    weights: Sequence[Mapping[str, int]],
    seeds: range,
    log: Log = NO_LOG,
) -> Outcomes:
    """A game for each seed. `weights` are club's, without and then with tiles left to draw."""
    outcomes = Outcomes.blank(len(seeds), len(rules.sides))
    options, first_seed = Options.of(rules), unsigned(seeds.start & WORD)
    seats = np.array([LEVELS.index(level) for level in levels])
    width = width_for(options.tiles)
    kinds = struct_type(Line, width), struct_type(Players, width)
    without_draws, with_draws = (Weights(**each) for each in weights)
    play_line_games(kinds, options, seats, (without_draws, with_draws), first_seed, outcomes, log)
    return outcomes
