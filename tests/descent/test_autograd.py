import cmath
import math
import operator
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fromscratch import sigmoid
from fromscratch.descent.autograd import Value
from tests.support import fractions, refused


def call(name, x):
    return getattr(x, name)() if isinstance(x, Value) else getattr(cmath, name)(x)


# Each is defined everywhere and stays of moderate size, so that any chain of them does too.
OPERATIONS = [
    lambda a, b: a + b,
    lambda a, b: a - b,
    lambda a, b: call("tanh", a) * b,
    lambda a, b: a / (1 + b * b),
    lambda a, b: 2 / (a**2 + 1) - 3 * b,
    lambda a, b: 1 - call("exp", -(a**2)),
    lambda a, b: call("log", a * a + 0.5) / 4,
    lambda a, b: (a * a + 1) ** -0.5 + 2 ** call("tanh", b),
    lambda a, b: (2 + call("tanh", a)) ** call("tanh", b),
]
positions = st.integers(0, 20)
programs = st.lists(st.tuples(st.sampled_from(OPERATIONS), positions, positions), max_size=10)


def run(program, inputs):
    """Each line may use any earlier result, so results are shared and paths meet again."""
    results = list(inputs)
    for operation, i, j in program:
        results.append(operation(results[i % len(results)], results[j % len(results)]))
    return sum(results[len(inputs) - 1 :]) + 0 * sum(inputs)


@given(programs, st.lists(st.floats(-2, 2), min_size=1, max_size=3))
def test_gradients_match_the_complex_step(program, point):
    """f(x + ih) is f(x) + ih f'(x) for a tiny h, which gives the derivative with no subtraction."""
    inputs = [Value(x) for x in point]
    result = run(program, inputs)
    result.backward()
    for j, value in enumerate(inputs):
        nudged = run(program, [complex(x, 1e-30 * (i == j)) for i, x in enumerate(point)])
        assert (result.data, value.grad) == pytest.approx(
            (nudged.real, nudged.imag * 1e30), rel=1e-9, abs=1e-9
        )


@given(fractions, fractions.filter(bool))
def test_fractions_stay_exact(a, b):
    x, y = Value(a), Value(b)
    (x**3 / y - x / 3 + 1 / y).backward()
    assert (x.grad, y.grad) == (3 * a**2 / b - F(1, 3), -(a**3 + 1) / b**2)


def test_a_long_history_needs_no_recursion_and_a_shared_one_is_walked_once():
    x = Value(1)
    sum(x for _ in range(20_000)).backward()
    assert x.grad == 20_000
    y = x
    for _ in range(200):
        y = y + y
    y.backward()
    assert x.grad == 2**200


def test_backward_starts_afresh():
    x = Value(3)
    y = x * x * x
    y.backward()
    y.backward()
    assert repr(x) == "Value(data=3, grad=27)"


@pytest.mark.parametrize(
    ("f", "x", "expected"),
    [
        (Value.relu, -2, (0, 0)),
        (Value.relu, 0, (0, 0)),
        (Value.relu, 2, (2, 1)),
        (lambda x: +x, -2, (-2, 1)),
        (lambda x: 2**x, 3, (8, 8 * math.log(2))),
        (lambda x: x ** Value(2), 3, (9, 6)),
        (abs, -2, (2, -1)),
        (lambda x: x**0, 0, (1, 0)),
        (lambda x: x**1, 0, (0, 1)),
        (lambda x: x**3, -2, (-8, 12)),
        (lambda x: np.float64(2) * x, np.int64(3), (6, 2)),
    ],
)
def test_corners(f, x, expected):
    x = Value(x)
    y = f(x)
    y.backward()
    assert (y.data, x.grad) == expected


@pytest.mark.parametrize("name", ["lt", "le", "eq", "ne", "ge", "gt"])
def test_it_compares_as_its_number_does(name):
    compare = getattr(operator, name)
    for a, b in [(1, 2.5), (2, 2.0), (F(1, 2), -1), (math.nan, 0)]:
        for pair in [(Value(a), b), (a, Value(b)), (Value(a), Value(b))]:
            assert compare(*pair) is compare(a, b)


def test_it_formats_as_its_number_does():
    assert f"{Value(2 / 3):.2f} {Value(F(1, 8)):.1%} {Value(7):>3}" == "0.67 12.5%   7"
    assert f"{Value(7)}" == str(Value(7)) == "Value(data=7, grad=0)"
    assert Value(1) != "1"


def test_equal_values_keep_their_own_gradients():
    x, y = Value(2), Value(2)
    (3 * x + 5 * max(y, 0)).backward()
    assert (x.grad, y.grad, len({x, y})) == (3, 5, 2)


@pytest.mark.parametrize("z", [-1000, -40, -0.5, 0, 2, 40, 1000])
def test_sigmoid_of_a_value(z):
    x = Value(z)
    p = sigmoid(x)
    p.backward()
    expected = sigmoid(z), sigmoid(z) * sigmoid(-z)
    assert (p.data, x.grad) == pytest.approx(expected, rel=1e-14, abs=0)


def test_bad_input():
    for bad in ("1", [1], Value(1), 1j):
        with refused(TypeError, "one real number"):
            Value(bad)
    with refused(TypeError, "one real number", "'a'"):
        Value(1) + "a"
    with refused(ValueError, "log(x)", "x > 0, not 0"):
        Value(0).log()
    for x in (-1, 0):
        with refused(ValueError, "x ** 0.5", f"x = {x}"):
            Value(x) ** 0.5
    with refused(TypeError, "Value"):  # A silent float would have lost the history.
        math.exp(Value(1))
