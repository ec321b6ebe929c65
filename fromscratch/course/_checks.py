"""What an exercise's checks are written with. Sealed packs pickle these classes by this path."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any

import fromscratch
from fromscratch.course.result import Cause

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Case = tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class Check:
    """Running `code` must give what `expect` returns, on the examples and on generated inputs.

    `code` is Python that ends in an expression. It sees the learner's definitions, Vector, Matrix,
    `helpers`, and the inputs, which are named after `expect`'s parameters. Where an answer
    `may_refuse` the inputs, a ValueError or a failed `assert` is as good as the right result.
    """

    code: str
    expect: Callable[..., object]
    _: KW_ONLY
    examples: Sequence[Case] = ((),)
    inputs: "SearchStrategy[Case] | None" = None
    about: str = ""
    helpers: Mapping[str, object] = field(default_factory=dict)
    relative: float = 1e-7
    absolute: float = 1e-7
    may_refuse: bool = False

    def name_inputs(self, case: Case) -> dict[str, Any]:
        """The case's values by name. Those that it leaves to their defaults are left out."""
        return dict(inspect.signature(self.expect).bind(*case).arguments)


@dataclass(frozen=True, eq=False)
class Mistake:
    """A known wrong answer, written as edits to the solution, and what to tell who behaves so.

    The `id`, such as "sample-divisor", names it in reports, however the diagnosis is reworded.
    """

    diagnosis: str
    edits: Mapping[str, str]
    _: KW_ONLY
    id: str = ""
    _parts: tuple["Mistake", ...] = ()

    @property
    def causes(self) -> tuple[Cause, ...]:
        """This mistake, or each of those that it combines. Without an ID, the words serve."""
        combined = tuple(cause for part in self._parts for cause in part.causes)
        return combined or (
            Cause.plain(self.id or self.diagnosis, "misconception", self.diagnosis),
        )

    def apply(self, solution: str) -> str:
        """The wrong answer's source."""
        for old, new in self.edits.items():
            if solution.count(old) != 1:
                raise ValueError(f"{old!r} must occur exactly once in the solution")
            solution = solution.replace(old, new)
        return solution

    def along_with(self, other: "Mistake") -> "Mistake":
        """Both mistakes in one answer. This one's edits are made first."""
        if self.edits.keys() & other.edits.keys():
            raise ValueError("two mistakes that replace the same text cannot be combined")
        return Mistake(
            f"{self.diagnosis}\nAlso, {other.diagnosis}",
            {**self.edits, **other.edits},
            id=f"{self.id}+{other.id}",
            _parts=(self, other),
        )


@dataclass(frozen=True)
class Raises:
    """What `expect` returns for input that must be refused, with words that the message needs."""

    kind: type[Exception]
    saying: str = ""

    def __repr__(self) -> str:
        words = f" whose message contains {self.saying!r}" if self.saying else ""
        return f"to raise {self.kind.__name__}{words}"


class Function:
    """A function to use as an input. Feedback shows its source, not its address.

    The source may use `math` and the library's public names.

    >>> double = Function("lambda x: 2 * x")
    >>> double, double(4)
    (lambda x: 2 * x, 8)
    """

    def __init__(self, source: str) -> None:
        self._source = source
        self._function = eval(source, {"math": math, **vars(fromscratch)})

    def __call__(self, *arguments: Any) -> Any:
        return self._function(*arguments)

    def __repr__(self) -> str:
        return self._source
