"""Problems on partial derivatives and the chain rule."""

import math
from collections.abc import Sequence

from fromscratch.matrix import Matrix
from fromscratch.notation.writer import combination, factor, text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_asked import Asked, all_of
from fromscratch.practice._key_entries import Value
from fromscratch.practice._lu import nonzero
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line, formula, say

_Terms = Sequence[tuple[int, str]]  # 3 x^2 y is (3, "xxy").
_SHAPES = (
    [("xx", "xy", "y"), ("xy", "yy", "x"), ("xx", "xy", "yy")],
    [("xxy", "yz", "zzz", "x"), ("xyy", "xz", "zzz", "y"), ("xxx", "xy", "yzz", "z")],
)
_FORWARD = "Work out the values in the order in which they are given."


def gradient(dice: Dice) -> Problem:
    """A quadratic in two variables, a cubic in three, and then a sum of squared errors."""
    level = dice.some_level()
    if level == 3:
        return _squared_errors(dice)
    terms = [(nonzero(dice, 4), letters) for letters in dice.pick(_SHAPES[level - 1])]
    point = {x: nonzero(dice, 4 - level) for x in "xyz"[: level + 1]}

    def by(x: str, terms: _Terms) -> _Terms:
        return [(c * word.count(x), word.replace(x, "", 1)) for c, word in terms if x in word]

    def value(terms: _Terms) -> int:
        return sum(c * math.prod(point[x] for x in word) for c, word in terms)

    right = Vector.of(value(by(x, terms)) for x in point)
    unmixed = [(c, word) for c, word in terms if len(set(word)) == 1]
    no_factor = (value([(c, w.replace(x, "", 1)) for c, w in terms if x in w]) for x in point)
    slips: list[tuple[Value, str]] = [
        (
            Vector.of(value(by(x, unmixed)) for x in point),
            "That leaves out the terms with two letters. The derivative of 5 x y by x is 5 y.",
        ),
        (
            Vector.of(no_factor),
            "That does not multiply by the exponents. The derivative of x^2 is 2 x, and not x.",
        ),
    ]
    advice = "Differentiate by one letter, with the others fixed. Then put in the point."
    steps = [say("Differentiate by one letter at a time. Treat the others as constants.")]
    steps += [
        say(f"By ${x}$, the derivative is ${_written(by(x, terms))}$. At the point, that is ${d}$.")
        for x, d in zip(point, right)
    ]
    return _gradient_at(_written(terms), Vector.of(point.values()), right, slips, advice, steps)


def _written(terms: _Terms) -> str:
    def powers(word: str) -> str:
        return " ".join(f"{x}^{word.count(x)}".removesuffix("^1") for x in dict.fromkeys(word))

    return combination("", [(c, powers(word)) for c, word in terms])


def _squared_errors(dice: Dice) -> Problem:
    X = Matrix([a, nonzero(dice, 3)] for a in dice.some(3, range(1, 5)))
    point, r = (Vector.of(nonzero(dice, 3) for _ in range(n)) for n in (2, 3))
    insides = [combination("", zip([*row, c], ["x", "y", ""])) for row, c in zip(X, r - X @ point)]
    right = 2 * (X.T @ r)
    slips: list[tuple[Value, str]] = [
        (X.T @ r, "That is half of the gradient. The derivative of u^2 is 2 u: keep the 2."),
        (
            Vector(2 * sum(r), 2 * sum(r)),
            "That leaves out the inner derivatives, which are the letter's coefficients.",
        ),
    ]
    rule = "Each square gives 2 times its bracket, times the letter's coefficient in that bracket."
    values = f"At the point, the brackets are {r[0]}, {r[1]} and {r[2]}."
    steps = [say(values), say(rule)]
    for x, column, d in zip("xy", X.T, right):
        products = " + ".join(f"2 * {factor(u)} * {factor(a)}" for u, a in zip(r, column))
        steps.append(say(f"By ${x}$, the derivative is ${products} = {d}$."))
    cost = " + ".join(f"({inside})^2" for inside in insides)
    return _gradient_at(cost, point, right, slips, f"{values} {rule}", steps)


def _gradient_at(
    cost: str,
    point: Vector,
    right: Vector,
    slips: list[tuple[Value, str]],
    advice: str,
    steps: list[Line],
) -> Problem:
    letters = f"({', '.join('xyz'[: len(point)])})"
    downhill = -right, "That points downhill. The gradient points uphill, so change the signs."
    key = all_of(Asked("gradient", right, [downhill, *slips], advice))
    lines = [
        say(f"Find the gradient of $J$ at the point ${letters} = {text(point)}$."),
        formula(f"J = {cost}"),
    ]
    return Problem(lines, (point,), key, [*steps, key.line].copy)


def chain_rule(dice: Dice) -> Problem:
    """Two steps, then three steps with two parameters, and then two paths from each parameter."""
    return [_two_steps, _three_steps, _two_paths][dice.some_level() - 1](dice)


def _two_steps(dice: Dice) -> Problem:
    a, c, w, u = dice.between(2, 5), dice.between(2, 4), nonzero(dice, 6), nonzero(dice, 5)
    slips = [
        (2 * c * u, "That is dJ/du. Multiply it by du/dw."),
        (2 * c * u + a, "That adds the local derivatives. Along a chain, they multiply."),
        (2 * c * w * a, "That puts the value of w into dJ/du. Put in the value of u."),
    ]
    by_w = Asked("dJ/dw", 2 * c * u * a, slips, f"Multiply dJ/du, at u = {u}, by du/dw.")
    chain = [("u", _written([(a, "w"), (u - a * w, "")]), u), ("J", f"{c} u^2", c * u * u)]
    back = [
        f"dJ/du = {2 * c} u = {2 * c * u}",
        f"dJ/dw = (dJ/du) (du/dw) = {factor(2 * c * u)} * {a} = {by_w.right}",
    ]
    return _through(chain, {"w": w}, [by_w], back)


def _three_steps(dice: Dice) -> Problem:
    a, c, w = dice.between(2, 5), dice.pick([-3, -2, 2, 3]), nonzero(dice, 3)
    b, m = nonzero(dice, 3), dice.pick([-3, -2, 2, 3])
    u = dice.pick([-3, -2, 2, 3])
    first = _written([(a, "w"), (c, "b"), (u - a * w - c * b, "")])
    chain = [("u", first, u), ("m", _written([(1, "uu"), (m - u * u, "")]), m), ("J", "m^2", m * m)]
    back = [
        f"dJ/dm = 2 m = {2 * m}",
        f"dJ/du = (dJ/dm) (dm/du) = (dJ/dm) * 2 u = {2 * m} * {factor(2 * u)} = {4 * m * u}",
    ]
    asked = []
    for x, local in (("w", a), ("b", c)):
        slips = [
            (4 * m * u, f"That is dJ/du. Multiply it by du/d{x}."),
            (2 * m * local, "That leaves out the middle factor, dm/du."),
            (
                2 * m + 2 * u + local,
                "That adds the local derivatives. Along a chain, they multiply.",
            ),
        ]
        advice = f"Multiply dJ/dm, dm/du and du/d{x}, at u = {u} and m = {m}."
        right = 4 * m * u * local
        asked.append(Asked(f"dJ/d{x}", right, slips, advice))
        back.append(f"dJ/d{x} = (dJ/du) (du/d{x}) = {4 * m * u} * {factor(local)} = {right}")
    return _through(chain, {"w": w, "b": b}, asked, back)


def _two_paths(dice: Dice) -> Problem:
    a, m = dice.between(2, 3), nonzero(dice, 2)
    w, b = dice.some(2, [-2, -1, 1, 2, 3])
    u, v = nonzero(dice, 3), w * b
    chain = [
        ("u", _written([(a, "w"), (1, "b"), (u - a * w - b, "")]), u),
        ("v", "w b", v),
        ("m", _written([(1, "uv"), (m - u * v, "")]), m),
        ("J", "m^2", m * m),
    ]
    by_u, by_v = 2 * m * v, 2 * m * u
    back = [
        f"dJ/dm = 2 m = {2 * m}",
        f"dJ/du = (dJ/dm) (dm/du) = (dJ/dm) * v = {2 * m} * {factor(v)} = {by_u}",
        f"dJ/dv = (dJ/dm) (dm/dv) = (dJ/dm) * u = {2 * m} * {factor(u)} = {by_v}",
    ]
    asked = []
    for x, du, dv in (("w", a, b), ("b", 1, w)):
        slips = [
            (by_u * du, "That is only the path through u. Add the path through v."),
            (by_v * dv, "That is only the path through v. Add the path through u."),
            (by_u * du * by_v * dv, "That multiplies the two paths. Add them."),
        ]
        advice = (
            f"{x} reaches J through u and through v. Multiply along each path, and add the two."
        )
        right = by_u * du + by_v * dv
        asked.append(Asked(f"dJ/d{x}", right, slips, advice))
        back.append(
            f"dJ/d{x} = (dJ/du) (du/d{x}) + (dJ/dv) (dv/d{x}) = {by_u} * {du} + "
            f"{factor(by_v)} * {factor(dv)} = {right}"
        )
    return _through(chain, {"w": w, "b": b}, asked, back)


def _through(
    chain: list[tuple[str, str, int]], point: dict[str, int], asked: list[Asked], back: list[str]
) -> Problem:
    """The `chain` has each step's name, formula and value. `back` is the backward pass."""
    wanted = " and ".join(f"${each.name}$" for each in asked)
    at = " and ".join(f"${x} = {value}$" for x, value in point.items())
    lines = [
        say(f"Find $J$ at {at}. Then use the chain rule to find {wanted} there."),
        *(formula(f"{name} = {rule}") for name, rule, _ in chain),
    ]
    steps = [
        say("The forward pass gives the values:"),
        *(formula(f"{name} = {rule} = {value}") for name, rule, value in chain),
        say("The backward pass starts at $J$, and multiplies by the local derivatives:"),
        *map(formula, back),
    ]
    key = all_of(Asked("J", chain[-1][2], [], _FORWARD), *asked)
    return Problem(lines, tuple(point.values()), key, steps.copy)
