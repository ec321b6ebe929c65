from hypothesis import strategies as st

from fromscratch.course import Check, Mistake

Tape = list[list[tuple[int, float]]]


def expected(tape: Tape) -> list[float]:
    def derivative(of: int, by: int) -> float:
        return 1 if of == by else sum(local * derivative(source, by) for source, local in tape[of])

    return [derivative(len(tape) - 1, place) for place in range(len(tape))]


def inputs_at(place: int) -> st.SearchStrategy[list[tuple[int, float]]]:
    pairs = st.tuples(st.integers(0, place - 1), st.sampled_from([2, -1, 0.5, 3]))
    return st.lists(pairs, max_size=2)


CHECKS = [
    Check(
        "backward_pass(tape)",
        expected,
        examples=[
            ([[], [], [(0, 1), (1, 1)], [(2, 3), (0, 7)]],),
            ([[], [], [(0, 2), (0, 3), (1, 4)]],),
            ([[], [(0, 5), (0, 5)], [(1, -2)]],),
            ([[], [], [(1, 4)], [(0, 0.5)], [(3, -3), (0, 2)], [(4, 2), (3, 1.5)]],),
        ],
        inputs=st.tuples(*map(inputs_at, range(1, 6))).map(lambda rest: ([[], *rest],)),
    ),
]

FORWARDS = Mistake(
    "the tape is read from its start, so a number passes its derivative on before it has one. "
    "Begin at the cost, and go back.",
    {"reversed(range(len(tape)))": "range(len(tape))"},
    id="forwards",
)
REPLACED = Mistake(
    "a number that is used twice keeps only one of its paths. Their derivatives must add up.",
    {"+=": "="},
    id="replaced",
)
MISTAKES = [
    FORWARDS,
    REPLACED,
    FORWARDS.along_with(REPLACED),
    Mistake(
        "only the local derivative is passed on. Multiply it by the derivative that has reached "
        "this place.",
        {"grads[place] * local": "local"},
        id="local-only",
    ),
]
