from hypothesis import strategies as st

from fromscratch.course import Check, Mistake

CHECKS = [
    Check(
        "log_rates(lowest, highest)",
        lambda lowest, highest: [float(f"1e{power}") for power in range(lowest, highest + 1)],
        examples=[(-2, -1), (-3, 0), (0, 0)],
        inputs=st.tuples(st.integers(-8, -1), st.integers(-1, 2)),
        absolute=0,
    ),
]

MISTAKES = [
    Mistake("the rates are strings, not numbers.", {"10.0**power": 'f"1e{power}"'}, id="strings"),
    Mistake(
        "the highest rate is missing. Remember that range() stops before its end.",
        {"highest + 1": "highest"},
        id="highest-missing",
    ),
    Mistake(
        "10 is multiplied by the power. Raise it with **.",
        {"10.0**power": "10.0 * power"},
        id="multiplies",
    ),
]
