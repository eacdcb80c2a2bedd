from collections import Counter
from math import inf

import numpy as np
import pytest

from muggins.lab.estimates import mean, share, spread
from muggins.lab.tallies import histogram, tally_of


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (4, 3.182), (11, 2.228), (1001, 1.962)])
def test_a_mean_has_students_interval(size, t):
    values = np.arange(size) ** 2
    found = mean(Counter(values.tolist()), unit=2)
    assert found.value == pytest.approx(values.mean() / 2)
    assert found.ci95 == pytest.approx(t * values.std(ddof=1) / size**0.5 / 2, rel=0.002)


def test_one_sample_has_no_interval():
    assert mean({5: 1}).ci95 == spread({5: 1}).ci95 == inf


def test_what_never_came_up_is_still_possible():
    assert share(0, 100).value == 0
    assert share(0, 100).ci95 == pytest.approx(0.037, abs=0.0001)


def test_intervals_hold_the_truth_19_times_in_20():
    held = Counter()
    for sample in np.random.default_rng(1).geometric(0.2, (2000, 1500)).tolist():
        counts = Counter(sample)
        found = {5: mean(counts), 20**0.5: spread(counts), 0.2: share(counts[1], len(sample))}
        held.update(truth for truth, each in found.items() if abs(each.value - truth) <= each.ci95)
    assert [times / 2000 for times in held.values()] == pytest.approx([0.95] * 3, abs=0.02)


def test_figures_counted_together_come_apart_again():
    rng = np.random.default_rng(2)
    bounds = [(0, 3), (-9, 9), (0, 1), (-90, -50), (7, 40_000), (-3, 4), (5, 60)]
    figures = {each: rng.integers(*each, 500, np.int32) for each in bounds}
    tally = tally_of(figures)
    for figure, values in figures.items():
        assert histogram(tally, figure) == Counter(values.tolist())
