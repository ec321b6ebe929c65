"""Problems on spread and scaling."""

from fractions import Fraction

from fromscratch.matrix import Matrix
from fromscratch.notation.surd import sqrt
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.question import Problem, steps_of
from fromscratch.scaling import center, min_max, z_score
from fromscratch.stats import mean, variance
from fromscratch.vector import Vector
from fromscratch.worked.typeset import listed, say


def population_variance(dice: Dice) -> Problem:
    """Divided by N."""
    slip = "That divides by N - 1, as for a sample. Here, divide by N."
    return _variance(dice, 0, "Find the variance of ${}$, as a whole population.", slip)


def sample_variance(dice: Dice) -> Problem:
    """Divided by N - 1."""
    slip = "That divides by N, as for a whole population. For a sample, divide by N - 1."
    return _variance(dice, 1, "Find the sample variance of ${}$.", slip)


def _variance(dice: Dice, ddof: int, words: str, other_divisor: str) -> Problem:
    n, low = dice.by_level((4, 6, 8), [4, 5, 6]), dice.pick([-5, 0, 1, 10])
    while True:
        x = dice.to_multiply(1, n, low, low + 9)[0]
        if mean(x) % 1 == 0 and variance(x) > 1 and 10 * variance(x, ddof) % 1 == 0:
            break
    d, right = center(x), variance(x, ddof)
    slips = [
        (variance(x, 1 - ddof), other_divisor),
        (d @ d, "That is the sum of the squared deviations. It still has to be divided."),
        (x @ x / (n - ddof), "That comes of squaring the values. Subtract the mean first."),
        (mean(abs(d)), "That is the mean size of the deviations. Square them."),
        (sqrt(right), "That is the standard deviation. Square it."),
    ]
    lines = [say(words.format(f"x = {listed(x)}"))]
    advice = f"Go over it again. The mean is {mean(x)}: square each value's distance from that."
    key = Entries("variance", right, slips, lambda _: advice)
    return Problem(lines, (x,), key, steps_of(variance, x, ddof))


def z_scores(dice: Dice) -> Problem:
    """Values whose mean and standard deviation are whole numbers."""
    n, sigma = dice.by_level(
        ((4, 5), (6, 4), (8, 4)), [(4, 5), (5, 2), (5, 4), (6, 2), (6, 4), (6, 5)]
    )
    deviations = [0]
    while sum(d * d for d in deviations) != n * sigma**2:
        deviations = [dice.between(-2 * sigma + 1, 2 * sigma - 1) for _ in range(n - 1)]
        deviations.append(-sum(deviations))
    d = Vector.of(deviations).exact()
    x = d + (dice.between(10, 30) if dice.level else dice.between(0, 20))
    slips = [
        (d, "Those are the deviations from the mean. Divide them by the standard deviation."),
        (d / sigma**2, "That divides by the variance. Divide by its square root."),
        (x / sigma, "That divides without first subtracting the mean."),
        (min_max(x), "That is min-max scaling. A z-score is (x - mean) / std."),
    ]

    def test(answer: Matrix) -> str | None:
        of_a_sample = z_score(x, ddof=1).exact()  # Irrational, so it was probably rounded.
        if max(abs(answer[0] - of_a_sample)) < Fraction(1, 100):
            return "That uses N - 1 in the variance, as for a sample. Here, divide by N."
        return None

    words = f"Find the z-scores of $x = {listed(x)}$, as a whole population."
    return Problem([say(words)], (x,), Entries("z", d / sigma, slips, test), steps_of(z_score, x))


def min_max_scaling(dice: Dice) -> Problem:
    """A range that divides well, which starts below or above zero."""
    parts, unit = dice.by_level((5, 8, 10), [4, 5, 8, 10]), dice.pick([1, 2, 3, 5])
    low = dice.pick([-10, -6, -3, -1, 2, 3, 5, 12, 20])
    steps = [0, parts, *dice.some(dice.by_level((2, 4, 6), [2, 3]), range(1, parts))]
    x = low + unit * Vector.of(dice.some(len(steps), steps)).exact()
    slips = [
        (x - low, "That subtracts the minimum. It still has to be divided by max - min."),
        (x / (parts * unit), "That divides by the range without first subtracting the minimum."),
        (1 - min_max(x), "That is upside down: the minimum goes to 0, and the maximum to 1."),
        (Vector.of(sorted(min_max(x))), "The values are right, but keep them in the order of x."),
    ]
    if max(x):
        slips.append(((x - low) / max(x), "That divides by the maximum. Divide by max - min."))
        slips.append(
            (x / max(x), "That only divides by the maximum. Take (x - min) / (max - min).")
        )
    words = f"Rescale $x = {listed(x)}$ onto $[0, 1]$ by min-max scaling."
    return Problem([say(words)], (x,), Entries("s", min_max(x), slips), steps_of(min_max, x))
