from hypothesis import strategies as st

from fromscratch import Matrix, Vector, models
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [models]


def expected(theta: Vector, mu: Vector, sigma: Vector) -> Vector:
    """Read the model off its predictions at 0 and one unit along each feature."""
    rows = Matrix([0 * mu, *Matrix.identity(len(mu))])
    at_zero, *further = ((rows - mu) / sigma).with_intercept() @ theta
    return Vector(at_zero, *(prediction - at_zero for prediction in further))


CHECKS = [
    Check(
        "unscale_theta(theta, mu, sigma)",
        expected,
        examples=[
            (Vector(180, 50), Vector(80), Vector(25)),
            (Vector(10, 6, -4), Vector(1, 5), Vector(2, 8)),
            (Vector(1, 6), Vector(4), Vector(0.5)),
        ],
        inputs=st.integers(1, 3).flatmap(
            lambda n: st.tuples(vectors(n + 1), vectors(n), vectors(n).map(lambda v: abs(v) + 1))
        ),
    ),
]

MISTAKES = [
    Mistake(
        "the slopes are multiplied by sigma, not divided.",
        {"theta[1:] /": "theta[1:] *"},
        id="multiplies-by-sigma",
    ),
    Mistake(
        "the slopes are right, but centring moved the intercept too.",
        {" - slopes @ mu": ""},
        id="intercept-kept",
    ),
    Mistake(
        "the intercept's correction has the wrong sign.",
        {"- slopes @ mu": "+ slopes @ mu"},
        id="intercept-sign",
    ),
    Mistake(
        "the intercept is corrected with the scaled coefficients. It needs the new slopes.",
        {"slopes @ mu": "theta[1:] @ mu"},
        id="scaled-slopes",
    ),
    Mistake(
        "the intercept needs each slope times its own mean, added up.",
        {"slopes @ mu": "sum(slopes)"},
        id="sigma-times-mu",
    ),
    Mistake(
        "the intercept is corrected for the first feature only. Every feature moves it.",
        {"slopes @ mu": "slopes[0] * mu[0]"},
        id="first-feature",
    ),
    Mistake(
        "the intercept is corrected for the last feature only. Every feature moves it.",
        {"slopes @ mu": "slopes[-1] * mu[-1]"},
        id="last-feature",
    ),
    Mistake(
        "the intercept stands after the slopes. It must come first.",
        {"Vector(intercept).concat(slopes)": "slopes.concat(Vector(intercept))"},
        id="intercept-last",
    ),
]
