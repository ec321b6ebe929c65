import cmath

from hypothesis import strategies as st

from fromscratch.course import Check, Mistake


def expected(period: float, fade: float) -> tuple[float, float]:
    value = cmath.rect(fade, cmath.tau / period)
    other = value.conjugate()
    return round((value + other).real, 12), round(-(value * other).real, 12)


CHECKS = [
    Check(
        "make_tone(period, fade)",
        expected,
        examples=[(6, 0.5), (8, 1), (2.5, 0.9), (100, 0.999)],
        inputs=st.tuples(st.integers(3, 60), st.sampled_from([0.25, 0.5, 0.8, 0.99, 1, 1.5])),
    ),
]

MISTAKES = [
    Mistake(
        "q has the wrong sign. The determinant of the step's matrix is -q.",
        {"-(fade**2)": "fade**2"},
        id="sign-of-q",
    ),
    Mistake(
        "the modulus is not squared. A number times its conjugate is the square of its modulus.",
        {"-(fade**2)": "-fade"},
        id="not-squared",
    ),
    Mistake(
        "p is the real part of one eigenvalue. The trace is the sum of both.",
        {"2 * real_part": "real_part"},
        id="one-eigenvalue",
    ),
    Mistake(
        "p does not depend on fade. The real part is the modulus times the cosine.",
        {"fade * math.cos": "math.cos"},
        id="no-modulus",
    ),
    Mistake(
        "the angle is in degrees, but math.cos takes radians.",
        {"2 * math.pi / period": "360 / period"},
        id="degrees",
    ),
]
