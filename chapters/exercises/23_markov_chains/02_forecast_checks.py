from hypothesis import strategies as st

from fromscratch import Matrix, Vector, matrix_power
from fromscratch.course import Check, Mistake

WEATHER = Matrix([[0.9, 0.5], [0.1, 0.5]])
BICYCLES = Matrix([[0.8, 0.2, 0.2], [0.1, 0.7, 0.3], [0.1, 0.1, 0.5]])
fleets = st.lists(st.integers(0, 9), min_size=3, max_size=3).map(lambda x: 100 * Vector.of(x))

CHECKS = [
    Check(
        "forecast(P, today, days)",
        lambda P, today, days: matrix_power(P, days) @ today,
        examples=[
            (WEATHER, Vector(0, 1), 2),
            (WEATHER, Vector(0.3, 0.7), 1),
            (BICYCLES, Vector(100, 0, 500), 3),
        ],
    ),
    Check(
        "forecast(P, today, days)",
        lambda P, today, days: matrix_power(P, days) @ today,
        examples=[(WEATHER, Vector(0.3, 0.7), 0), (BICYCLES, Vector(0, 0, 600), 10)],
        inputs=st.tuples(st.just(BICYCLES), fleets, st.integers(0, 8)),
    ),
]

STEP, RESULT = "P @ state", "return state"
MISTAKES = [
    Mistake(
        "** and * both work entry by entry. Each day needs a matrix product, @.",
        {RESULT: "return P**days * today"},
        id="both-entrywise",
    ),
    Mistake(
        "the type is right, but ** raises each entry of P to the power. That is not P @ P.",
        {RESULT: "return P**days @ today"},
        id="entrywise-power",
    ),
    Mistake(
        "the state is multiplied on the wrong side, which reads P with rows for columns.",
        {STEP: "state @ P"},
        id="transposed",
    ),
    Mistake(
        "only one day passes. Each day must go on from the day before.",
        {STEP: "P @ today"},
        id="one-day",
    ),
    Mistake("one day too many passes.", {"range(days)": "range(days + 1)"}, id="extra-day"),
    Mistake(
        "one day's result is multiplied by the number of days. Apply P that many times.",
        {RESULT: "return days * (P @ today)"},
        id="times-days",
    ),
    Mistake(
        "one day passes even when days is 0.",
        {"range(days)": "range(max(days, 1))"},
        id="zero-days",
    ),
    Mistake(
        "taking one row gives the right type, but ** and * still work entry by entry.",
        {RESULT: "return (P**days * today)[0]"},
        id="one-row",
    ),
    Mistake(
        "** raises each entry of P to the power, and the state stands on the wrong side.",
        {RESULT: "return today @ P**days"},
        id="entrywise-transposed",
    ),
    Mistake(
        "tomorrow's entries are raised to a power. It is P that must act again and again.",
        {RESULT: "return (P @ today) ** days"},
        id="state-raised",
    ),
    Mistake(
        "the matrix is squared each day, so the days double. Multiply by the original P each time.",
        {"state = P @ state": "P = P @ P", RESULT: "return P @ state"},
        id="squares",
    ),
    Mistake(
        "the matrix is squared in each round, so its power doubles. Each day adds one factor P.",
        {
            "range(days)": "range(days - 1)",
            "state = P @ state": "P = P @ P",
            RESULT: "return P @ state",
        },
        id="squares-after-first",
    ),
]
