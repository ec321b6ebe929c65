"""Answers as people type them: `x = (1, 2)`, `span{(1, 0), (0, 1)}`, `no solution`, `(1 - 2t, t)`.

The numbers are read by `explain`'s reader. Text that does not fit is a ValueError.
"""

import re
from contextlib import suppress
from fractions import Fraction

from fromscratch.linalg.solution_set import solution_set
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.limits import MOST_ROWS, require_workable
from fromscratch.worked.reading import NUMBER, Typed, plain, quoted, read_matrix, read_number

_NAME = "your answer"
_LONGEST = 2000  # Characters.
_LETTER = r"[^\W\d_]"
_LABEL = rf"(?<![\w.]){_LETTER}\w*(?:\^[-\w()]+)?(?:\(\w\))?'? ?= ?"  # "x1 =", "A^-1 ="
_VARIABLE = r"[a-z\u03b1-\u03c9]\d*"
_NONE = (
    r"no|none|dne|empty|empty set|\{ ?\}|\u2205|inconsistent|singular|not invertible|"
    r"no (solutions?|inverse)( exists?)?|does not exist|only (the )?zero( vector)?"
)


def words(text: str) -> str:
    """The answer in plain characters, without a full stop or an opening such as 'it is'."""
    if len(text) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST:,} characters")
    opening = r"(?i)^(there (is|are)|it is|they are|(it|a|the system) (has|is)) "
    return re.sub(opening, "", plain(text).rstrip(".!")).replace("_", "")


def says_none(text: str) -> bool:
    """Whether it says that there is no such thing."""
    return bool(re.fullmatch(_NONE, words(text).lower()))


def says_many(text: str) -> bool:
    """Whether it says only that there are infinitely many."""
    return bool(re.fullmatch(r"(infinite(ly many)?|many)( solutions)?", words(text).lower()))


def numbers(text: str) -> Typed:
    """The grid of numbers, without labels. `y = 2, x = 1` is put in order."""
    text = re.sub(r",? (and|or) ", ", ", words(text)).replace("%", "e-2")
    pair = rf"({_LETTER}+\d*) ?= ?({NUMBER})"
    if re.fullmatch(rf"(?:{pair}(?:[,;\s]+|$))+", text):
        named = sorted(re.findall(pair, text), key=lambda each: each[0])
        text = " ".join(value for _, value in named)
    text = re.sub(rf"\u00b1 ?({NUMBER})", r"\1 -\1", text)
    text = re.sub(rf"(?i){_LABEL}|\bspan\b", "", text)
    return read_matrix(re.sub(r"\^T(?=[ ,;}])", "", text) if text.count("^T") > 1 else text, _NAME)


def vectors(text: str, n: int) -> Matrix:
    """Vectors of n entries, as rows. They may be typed as columns if only that reading fits."""
    A = rows(text).matrix
    return A.T if A.shape[1] != n == len(A) else A


def basis(text: str, n: int) -> Matrix:
    """Vectors as rows, typed as a list or with parameters: t (3, 1), or (3t, t)."""
    try:
        return vectors(text, n)
    except ValueError:
        with suppress(ValueError):
            start, *directions = solutions(text, n)
            if directions and not any(start):
                return Matrix(directions)
        raise


def rows(text: str) -> Typed:
    """A matrix of several rows. If nothing else parts them, bars do."""
    text = re.sub(r"^\|A\| ?=", "", words(text))
    return numbers(text.replace("|", ";") if _is_one_row(text) else text)


def _is_one_row(text: str) -> bool:
    return not re.search(r"[;\n\])].*\d", text, re.DOTALL)


def solutions(text: str, n: int) -> Matrix:
    """A solution set in n unknowns, as rows: one solution, and then the directions."""
    text = re.sub(
        r"[,;]? (for|where|with) .*|[,;:|] ?[a-z\d, ]+ (in R|real|\u2208 ?R)\W*$", "", words(text)
    )
    bare = re.sub(r"(?i)^(x|\([a-z\d, ]+\)) ?= ?(?=.*[\[(])", "", text.strip("{} "))
    if "span" in bare.lower():
        point, _, directions = re.split(r"(?i)\+? ?(span)", bare, maxsplit=1)
        start = vectors(point, n) if point.strip() else Matrix.zeros(1, n)
        return _stacked([*start, *vectors(directions, n)])
    if not re.search(_LETTER, re.sub(r"\^T|(?<=\d)e(?=[-+]?\d)", "", bare)):
        return vectors(bare, n)
    if "=" in bare:
        return _from_equations(re.split(r"[,;\n]| and ", bare), n)
    if inside := re.fullmatch(r"[\[(]((?:[^\[\]()]|\([^(),; ]*\))*)[\])](\^T)?", bare):
        entries = re.split(r"[,;]", inside[1])  # As in (1 - 2t, t).
        if len(entries) != n:
            raise ValueError(f"a solution has {n} entries, with commas between them")
        return _from_equations([f"x{j + 1} = {entry}" for j, entry in enumerate(entries)], n)
    return _from_sum(bare, n)


def _from_sum(text: str, n: int) -> Matrix:
    """(1, 0) + t (-2, 1)"""
    term = re.compile(
        rf" ?([+-]?) ?(?:([\d./]+) ?\*? ?)?(?:({_VARIABLE}) ?\*? ?)?([\[(][^\[\]()]*[\])])(?:\^T)?"
        rf"(?: ?\*? ?({_VARIABLE}))?(?= ?[+-]|$)"
    )
    parts: dict[str, list[Vector]] = {"": []}  # By the parameter that multiplies them.
    position = 0
    while position < len(text):
        found = term.match(text, position)
        if found is None or (found[3] and found[5]):
            raise ValueError(f"{quoted(text[position:])} is not a vector, or a parameter times one")
        v = Vector.of(x for row in read_matrix(found[4], _NAME).matrix for x in row)
        if len(v) != n:
            raise ValueError(f"{found[4]} has {len(v)} entries, but there are {n} unknowns")
        weight = read_number(found[1] + (found[2] or "1"))
        parts.setdefault(found[3] or found[5] or "", []).append(weight * v)
        position = found.end()
    return _stacked([sum(each, start=Vector.zeros(n)) for each in parts.values()])


def _from_equations(equations: list[str], n: int) -> Matrix:
    """x1 = 1 - 2 x2, x2 free. An unknown that gets no value is free."""
    values: dict[str, dict[str, Fraction]] = {}
    for equation in filter(None, map(str.strip, equations)):
        if re.fullmatch(rf"{_VARIABLE}(( is| are| ?=)? ?(free|arbitrary))?", equation):
            continue
        name, _, value = map(str.strip, equation.partition("="))
        if name in values or not re.fullmatch(r"x\d+|[xyzw]", name):
            raise ValueError(f"{quoted(equation)} does not give the value of a new unknown")
        values[name] = _linear(value)
    unknowns = list("xyzw"[:n]) if set(values) <= set("xyzw") else [f"x{j + 1}" for j in range(n)]
    if len(unknowns) < n or not values or not set(values) <= set(unknowns):
        raise ValueError(f"the unknowns are x1 to x{n}")
    names = unknowns + sorted(
        {name for value in values.values() for name in value} - {"", *unknowns}
    )
    A = Matrix(
        [(name == each) - value.get(each, 0) for each in names] for name, value in values.items()
    )
    require_workable(A, _NAME)
    point, directions = solution_set(A.exact(), Vector.of(v.get("", 0) for v in values.values()))
    if point is None:
        raise ValueError("these equations contradict each other")
    return _stacked([v[:n] for v in (point, *directions.T)])


def _linear(text: str) -> dict[str, Fraction]:
    """The weight of each variable in '1 - 2t + s/2'. The constant's name is empty."""
    weights: dict[str, Fraction] = {}
    for term in re.split(r"(?<=[\w)]) ?(?=[+-])", text):
        found = re.fullmatch(
            rf"([+-]?) ?(?:\(?(-?[\d./]+)\)?)? ?\*? ?({_VARIABLE})?(?:/(\d+))?", term.strip()
        )
        if found is None or not (found[2] or found[3]):
            raise ValueError(f"{quoted(term)} is not a number, or a number times a parameter")
        weight = read_number(found[2] or "1") * read_number(f"{found[1]}1/{found[4] or 1}")
        weights[found[3] or ""] = weights.get(found[3] or "", 0) + weight
    return weights


def _stacked(rows: list[Vector]) -> Matrix:
    if len(set(map(len, rows))) > 1 or len(rows) > MOST_ROWS:
        raise ValueError("the vectors differ in length, or there are too many of them")
    A = Matrix(rows).exact()
    require_workable(A, _NAME)
    return A
