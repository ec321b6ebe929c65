"""What a page or a quiz needs to know about an answer: its form, its fields, and the verdict."""

from typing import Literal, NamedTuple


class Verdict(NamedTuple):
    """Whether an answer is right, and what to say. One that is not `readable` is no attempt."""

    correct: bool
    feedback: str
    readable: bool = True


class Form(NamedTuple):
    """The grid for an answer, which gives nothing away. `rows` is None where rows may be added."""

    kind: Literal["number", "list", "vector", "matrix", "basis", "yes_no", "solution_set"]
    rows: int | None
    columns: int
    hint: str
    none: str | None = None  # What to answer if there is no such thing: "no inverse".


class Field(NamedTuple):
    """A box for one number, or a menu of `choices`."""

    label: str
    value: float | str
    choices: tuple[str, ...] = ()


class Blanks(NamedTuple):
    """Rows of fields that have just one right filling, once the `instruction` is followed."""

    instruction: str
    rows: tuple[tuple[Field, ...], ...]
