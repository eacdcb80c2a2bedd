"""Games among the players that have a twin in the engine."""

from collections.abc import Sequence

from muggins.bots import line_weights
from muggins.engine.options import LEVELS as COMPILED_LEVELS
from muggins.engine.outcomes import Outcomes
from muggins.rules.options import Rules

__all__ = ["COMPILED_LEVELS", "club_weights", "play_games"]


def club_weights(rules: Rules) -> list[dict[str, int]]:
    return [line_weights.weights_in(rules, can_draw)._asdict() for can_draw in (False, True)]


def play_games(rules: Rules, levels: Sequence[str], first_seed: int, games: int) -> Outcomes:
    """The games with seeds from `first_seed` up, with a level for each seat. Frees the GIL."""
    from muggins.engine import games as engine  # noqa: PLC0415  # Numba is slow to import

    if len(levels) != rules.players:
        raise ValueError(f"{rules.players} seats need as many levels, not {len(levels)}")
    seeds = range(first_seed, first_seed + games)
    return engine.play_games(rules, levels, club_weights(rules), seeds)
