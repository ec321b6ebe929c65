"""What a page or a quiz needs to know about an answer: its form, its fields, and the verdict."""

from typing import Literal, NamedTuple

Kind = Literal[
    "number", "list", "vector", "matrix", "basis", "yes_no", "solution_set", "parts", "true_false"
]


class Verdict(NamedTuple):
    """Whether an answer is right, and what to say. One that is not `readable` is no attempt."""

    correct: bool
    feedback: str
    readable: bool = True


class Part(NamedTuple):
    """One named part of an answer. Where a size is None, the student chooses it.

    `columns` is also the length of a vector, and of each of the `vectors`.
    """

    name: str
    kind: Literal["number", "list", "vector", "matrix", "vectors", "formula", "choice"]
    rows: int | None = None
    columns: int | None = None
    choices: tuple[str, ...] = ()  # In lower case.
    letter: str = "n"  # Of a formula.


class Form(NamedTuple):
    """The grid for an answer, which gives nothing away. `rows` is None where rows may be added."""

    kind: Kind
    rows: int | None
    columns: int
    hint: str
    none: str | None = None  # What to answer if there is no such thing: "no inverse".
    parts: tuple[Part, ...] = ()  # For "parts" and "true_false", in place of `rows` and `columns`.


class Field(NamedTuple):
    """A box for one number, or a menu of `choices`."""

    label: str
    value: float | str
    choices: tuple[str, ...] = ()


class Blanks(NamedTuple):
    """Rows of fields that have just one right filling, once the `instruction` is followed.

    There are no rows if the answer cannot be put that way.
    """

    instruction: str
    rows: tuple[tuple[Field, ...], ...]
