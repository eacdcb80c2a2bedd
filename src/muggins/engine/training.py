"""The engine's face for training: examples from self-play, and a lesson on them."""

from collections.abc import Sequence

import numpy as np

from muggins.engine.chance import unsigned
from muggins.engine.inputs import MOST_ON, TILES
from muggins.engine.learning import Examples, Learner, learn
from muggins.engine.network import Weights, aligned
from muggins.engine.options import Options
from muggins.engine.self_play import play_for_examples
from muggins.rules.options import Rules
from muggins.rules.shuffle import WORD

NO_RIVAL: Weights = np.zeros(0, np.float32)


def examples_from(rules: Rules, weights: Weights, rival: Weights, seeds: range) -> Examples:
    most = TILES * len(seeds)
    room = Examples(
        np.empty(most, np.int16), np.zeros((most, MOST_ON), np.int16), np.empty(most, np.float32)
    )
    # Separate deals, in which self-play names the leader or leaves it to the highest double.
    options = Options.of(rules)._replace(target=0, by_lot=0, winner_leads=1)
    made = play_for_examples(
        options, weights, rival, unsigned(seeds.start & WORD), len(seeds), room
    )
    return Examples(room.sizes[:made], room.on[:made], room.points[:made])


def teach(learner: Learner, batches: Sequence[Examples], rate: float, seed: int) -> float:
    """Change the learner in place. Gives its typical error on the examples, in points."""
    examples = Examples(*map(np.concatenate, zip(*batches, strict=True)))
    order = np.random.default_rng(seed).permutation(len(examples.points))
    return learn(learner, examples, order, aligned(0), rate)
