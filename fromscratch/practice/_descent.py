"""Problems on gradient descent."""

from fractions import Fraction

from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.loop import descend
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_entries import Entries
from fromscratch.practice._shadows import with_intercept
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.typeset import formula, listed, say


def descent_step(dice: Dice) -> Problem:
    """From zero or from elsewhere, with or without an intercept. The step always goes downhill."""
    m = dice.by_level((2, 3, 4), [2, 3, 4])
    has_intercept = dice.by_level((1, 1, 0), [1, 1, 0])
    from_zero = dice.by_level((1, 0, 0), [1, 0, 0])
    while True:
        rate = Fraction(1, dice.pick([10, 10, 5, 4, 2]))
        X = with_intercept(dice, m) if has_intercept else dice.to_multiply(m, 2, -1, 2)
        y = dice.to_multiply(1, m, -2, 6)[0]
        theta = Vector.zeros(2).exact() if from_zero else dice.to_multiply(1, 2, -1, 2)[0]
        J = MeanSquaredError(X, y)
        slope, right = J.gradient(theta), next(descend(J.gradient, theta, rate))
        if all(slope) and is_friendly(right, largest=5, parts=10) and J.cost(right) < J.cost(theta):
            break
    step = theta - right
    one_by_one = Vector(right[0], theta[1] - rate * J.gradient(Vector(right[0], theta[1]))[1])
    slips = [
        (theta + step, "That goes uphill. Check the sign: subtract the rate times the gradient."),
        (slope, "That is the gradient. Now subtract the rate times it from theta."),
        (-step, "That is the change in theta. Add it to the theta that you started from."),
        (theta - slope, "That leaves out the learning rate."),
        (theta - step / 2, "That step is half as long as it should be. Is the 2 of 2/N there?"),
        (theta - m * step, f"That step is {m} times too long. Is the N of 2/N there?"),
        (theta - m * step / 2, "That step lacks the gradient's factor 2/N."),
        (
            one_by_one,
            "That uses the new first entry in the second derivative. Use one theta for both.",
        ),
    ]
    lines = [
        say("The cost is the mean of the squares of the entries of $y - X theta$."),
        formula("X =", X),
        formula(f"y = {listed(y)}"),
        say(f"Start from $theta = {listed(theta)}$, with the learning rate ${rate}$."),
        say("Find $theta$ after one step of gradient descent."),
    ]
    advice = (
        f"Go over it again. The residual y - X theta is {listed(J.residual(theta))}, and the "
        "gradient is -2/N times X^T times that."
    )
    key = Entries("theta", right, slips, lambda _: advice)
    work = steps_of(descend, J.gradient, theta, rate)
    return Problem(lines, (X, y, theta, rate), key, work)
