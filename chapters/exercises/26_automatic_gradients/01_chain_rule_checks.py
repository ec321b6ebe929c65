from hypothesis import strategies as st

from fromscratch import Value, numeric_gradient
from fromscratch.course import Check, Function, Mistake

FORBIDDEN = [Value, numeric_gradient]

Link = tuple[Function, Function]
TRIPLE = Function("lambda t: 3 * t"), Function("lambda t: 3")
SQUARE = Function("lambda t: t * t"), Function("lambda t: 2 * t")
ARCH = Function("lambda t: t - t * t / 4"), Function("lambda t: 1 - t / 2")
SINE = Function("lambda t: math.sin(t)"), Function("lambda t: math.cos(t)")


def expected(functions: list[Function], derivatives: list[Function], x: float) -> float:
    if not functions:
        return 1
    return float(derivatives[0](x) * expected(functions[1:], derivatives[1:], functions[0](x)))


def chain(links: list[Link], x: float) -> tuple[list[Function], list[Function], float]:
    return [f for f, _ in links], [derivative for _, derivative in links], x


CHECKS = [
    Check(
        "chain_rule(functions, derivatives, x)",
        expected,
        examples=[
            chain([TRIPLE, SQUARE], 5),
            chain([SQUARE], 3),
            chain([SQUARE, TRIPLE], -2),
            chain([SQUARE, ARCH, SINE, TRIPLE], -1.5),
        ],
        inputs=st.builds(
            chain,
            st.lists(st.sampled_from([TRIPLE, SQUARE, ARCH, SINE]), min_size=1, max_size=4),
            st.sampled_from([0.5, -1, 1.25]),
        ),
    ),
]

ADVANCE = "value = function(value)"
MISTAKES = [
    Mistake(
        "every derivative is taken at x. Each must be taken at its own function's input.",
        {"derivative(value)": "derivative(x)"},
        id="all-at-x",
    ),
    Mistake(
        "each derivative is taken at its function's result. It must be taken at the input.",
        {"derivative(value)": "derivative(function(value))"},
        id="at-the-result",
    ),
    Mistake(
        "the local derivatives are added. Along a chain they multiply.",
        {"= 1.0, x": "= 0.0, x", "*=": "+="},
        id="added",
    ),
    Mistake("only the last function's derivative counts.", {"*=": "="}, id="last-only"),
    Mistake(
        "the functions are applied from last to first. x goes into the first of the list.",
        {"zip(functions, derivatives)": "zip(functions[::-1], derivatives[::-1])"},
        id="reversed",
    ),
    Mistake(
        "every function is given x. Each must get the result of the one before it.",
        {ADVANCE: "value = function(x)"},
        id="not-chained",
    ),
    Mistake(
        "you return the chain's value, and not its derivative.",
        {"return slope": "return value"},
        id="returns-value",
    ),
]
