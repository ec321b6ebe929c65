"""What a student hands in for paper homework: a seed and the typed answers, but no verdict."""

import json
import secrets
import unicodedata
from dataclasses import dataclass, field
from typing import Self

FORMAT = 1
LARGEST_FILE = 2_000_000  # Bytes.
MOST_TRIES = 12  # Kept for one problem.

_SEEDS = 2**50  # Two students never get the same one by chance, and JavaScript can hold them all.


@dataclass
class Sheet:
    """`answers` has a list of tries for each problem that the student has seen, by its `id`."""

    assignment: str
    seed: int = field(default_factory=lambda: secrets.randbelow(_SEEDS))
    answers: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, content: str | bytes) -> Self:
        """The words of its ValueError can follow "cannot be read:"."""
        try:
            saved = json.loads(content) if len(content) <= LARGEST_FILE else None
        except (ValueError, RecursionError):
            saved = None
        match saved:
            case {"format": int(format_)} if format_ > FORMAT:
                raise ValueError("it was written by a newer fromscratch")
            case {"assignment": str(name), "seed": int(seed), "answers": dict(answers)} if (
                0 <= seed < _SEEDS and all(map(_is_a_list_of_tries, answers.values()))
            ):
                return cls(name, seed, answers)
        raise ValueError("it is damaged, or is not a file of answers")

    def is_for(self, assignment: str) -> bool:
        return folded(self.assignment) == folded(assignment)

    def as_json(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)}, indent=1) + "\n"


def folded(name: str) -> str:
    """Windows and macOS ignore capitals in a file's name, and macOS may split ü into u and ¨."""
    return unicodedata.normalize("NFC", name).casefold()


def _is_a_list_of_tries(value: object) -> bool:
    return isinstance(value, list) and len(value) <= MOST_TRIES and {*map(type, value)} <= {str}
