"""What a workspace remembers between commands: the last verdicts, and the hints given."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from fromscratch._files import write_atomically
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import Answer
from fromscratch.course.result import Result
from fromscratch.course.workspace.files import cache_of


def remember(workspace: Path, answers: list[Answer], results: list[Result]) -> None:
    verdicts = {_key(answer): result.status for answer, result in zip(answers, results)}
    _update(workspace, verdicts)


def last_statuses(workspace: Path, answers: list[Answer]) -> list[str]:
    """Each answer's status when it was last checked, or "edited" if it has changed since."""
    notes = _read(workspace)
    return [
        "todo" if is_stub(answer) else str(notes.get(_key(answer), "edited")) for answer in answers
    ]


def take_hint(workspace: Path, exercise: Exercise) -> int:
    """How many hints to show: one more than last time."""
    given = _read(workspace).get(f"hints {exercise.name}")
    count = min(len(exercise.hints), given + 1 if isinstance(given, int) else 1)
    _update(workspace, {f"hints {exercise.name}": count})
    return count


def is_stub(answer: Answer) -> bool:
    content = answer.content if isinstance(answer.content, bytes) else b""
    return content.decode("utf-8-sig", "replace").splitlines() == answer.exercise.stub.splitlines()


def _key(answer: Answer) -> str:
    content = answer.content if isinstance(answer.content, bytes) else b"unreadable"
    return f"{answer.exercise.name} {hashlib.sha256(content).hexdigest()[:16]}"


def _read(workspace: Path) -> dict[str, object]:
    try:
        return dict(json.loads((cache_of(workspace) / "progress.json").read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):  # Nothing here is worth stopping for.
        return {}


def _update(workspace: Path, notes: Mapping[str, object]) -> None:
    cache_of(workspace).mkdir(parents=True, exist_ok=True)
    write_atomically(
        cache_of(workspace) / "progress.json", json.dumps({**_read(workspace), **notes})
    )
