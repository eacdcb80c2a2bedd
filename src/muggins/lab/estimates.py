"""Figures with 95% intervals."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf, sqrt
from statistics import NormalDist

from muggins.lab.tallies import Histogram

Z = NormalDist().inv_cdf(0.975)
T_FOR_FEW = {1: 12.706, 2: 4.303}  # by degrees of freedom, where the series is still rough


@dataclass(frozen=True, slots=True)
class Estimate:
    """The 95% interval runs from `value - ci95` to `value + ci95`."""

    value: float
    ci95: float


def mean(counts: Histogram, unit: int = 1) -> Estimate:
    """Student's interval. `unit` is the value that stands for 1."""
    size = sum(counts.values())
    error = sqrt(_moment(counts, 2) / (size - 1)) * _student(size - 1) if size > 1 else inf
    return Estimate(float(_average(counts) / unit), error / unit)


def spread(counts: Histogram) -> Estimate:
    """The standard deviation. Scores are far from normal, so its error is by the fourth moment."""
    size, variance = sum(counts.values()), _moment(counts, 2)
    if size == 1:
        return Estimate(0.0, inf)
    if not variance:
        return Estimate(0.0, 0.0)
    doubt = (_moment(counts, 4) - variance**2 * Fraction(size - 3, size - 1)) / size
    error = sqrt(doubt / (4 * variance)) * _student(size - 1)
    return Estimate(sqrt(variance * size / (size - 1)), error)


def share(hits: int, size: int) -> Estimate:
    """The longer arm of Wilson's interval, so that what never came up is not called impossible."""
    seen, padded = hits / size, size + Z * Z
    centre = (hits + Z * Z / 2) / padded
    reach = Z * sqrt(hits * (1 - seen) + Z * Z / 4) / padded
    return Estimate(seen, reach + abs(centre - seen))


def _average(counts: Histogram) -> Fraction:
    return Fraction(sum(value * n for value, n in counts.items()), sum(counts.values()))


def _moment(counts: Histogram, power: int) -> Fraction:
    """About the mean."""
    total, size = _average(counts).as_integer_ratio()
    powers = sum(n * (value * size - total) ** power for value, n in counts.items())
    return Fraction(powers, size**power * sum(counts.values()))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's series."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    series = sum(term / freedom**power for power, term in enumerate(terms))
    return T_FOR_FEW.get(freedom, series)
