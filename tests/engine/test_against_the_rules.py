import random

import pytest

import muggins
from muggins.bots.compiled import COMPILED_LEVELS
from tests.engine.replay import checked
from tests.support import random_rules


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
        rules, seed = shortened(random_rules(rng), rng), rng.getrandbits(64)
        assert checked(rules, rng.choices(COMPILED_LEVELS, k=rules.players), seed).deal.over
