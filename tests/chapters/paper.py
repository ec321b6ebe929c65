"""What the files in book/ compute with: SymPy, and none of the library's mathematics."""

import sympy as sp


def M(text):
    """M("1 2; 3 1/2") is a matrix."""
    rows = [row.replace("|", " ").split() for row in text.split(";")]
    return sp.Matrix([[sp.sympify(entry, rational=True) for entry in row] for row in rows])


def V(*entries):
    """A column. A float stands for the decimal that was typed."""
    return sp.Matrix([sp.Rational(str(x)) if isinstance(x, float) else x for x in entries])


def beside(*columns):
    return sp.Matrix.hstack(*columns)


def rref(A):
    return A.rref()[0]


class Answer(dict):
    """The parts of an answer by name. True and False stand for yes and no."""

    def typed(self):
        if len(self) == 1:
            return _typed(*self.values())
        return ", ".join(f"{name} = {_typed(value)}" for name, value in self.items())


def _typed(value):
    if value is True or value is sp.true or value is False or value is sp.false:
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return ", ".join(map(_typed, value))
    if isinstance(value, sp.MatrixBase) and value.cols == 1:
        return f"({_typed(list(value))})"
    if isinstance(value, sp.MatrixBase):
        return f"[{'; '.join(map(_typed, value.tolist()))}]"
    return value if isinstance(value, str) else str(value).replace("**", "^").replace("I", "i")
