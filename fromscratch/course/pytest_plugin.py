"""Makes plain `pytest` grade a workspace. The workspace's pytest.ini names this module.

Tests are made from the exercises handed out, not from the files that happen to be there,
so a deleted file fails. pytest never imports a learner's file: the grader's worker runs it.
"""

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from fromscratch._extras import MissingExtraError
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import Answer, Grader, read_answers
from fromscratch.course.result import GraderError, Result
from fromscratch.course.runners.processes import ProcessRunner
from fromscratch.course.workspace.files import cache_of, catalog_of, exercises_of
from fromscratch.course.workspace.progress import remember

__all__: list[str] = []

_EXERCISES = pytest.StashKey[list[Exercise]]()
_VERDICTS = pytest.StashKey["_Verdicts"]()


def pytest_sessionstart(session: pytest.Session) -> None:
    workspace = session.config.rootpath
    try:
        session.config.stash[_EXERCISES] = exercises_of(workspace, catalog_of(workspace))
        grader = Grader(ProcessRunner(cache_of(workspace)))
    except (ValueError, OSError, MissingExtraError) as error:
        raise pytest.UsageError(str(error)) from None
    session.config.add_cleanup(grader.close)
    session.stash[_VERDICTS] = _Verdicts(session, grader)


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if path.parent == parent.config.rootpath and path.name in {"exercises", "checks"}:
        return _Folder.from_parent(parent, path=path)
    return None


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Grade each exercise once, and let `-k mean` mean `mean`, not `checked_mean` as well."""
    keyword = config.getoption("keyword").strip()
    is_exact = any(exercise.name == keyword for exercise in config.stash[_EXERCISES])
    exercises = [item for item in items if isinstance(item, _ExerciseItem)]
    once = {item.exercise: item for item in exercises}.values()
    unwanted = [item for item in once if is_exact and item.name != keyword]
    config.hook.pytest_deselected(items=unwanted)
    dropped = {id(item) for item in exercises} - {id(item) for item in once if item not in unwanted}
    items[:] = [item for item in items if id(item) not in dropped]


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter: Any) -> Generator[None, None, None]:
    """Give the tips. Then name the first failure, since a long report ends at the last."""
    yield
    for report in terminalreporter.stats.get("passed", []):
        if tips := dict(report.user_properties).get("tips"):
            terminalreporter.write_line(f"\n{report.nodeid.rpartition('::')[2]} passed.\n\n{tips}")
    failures = terminalreporter.stats.get("failed", [])
    if len(failures) > 1:
        name = failures[0].nodeid.rpartition("::")[2]
        terminalreporter.write_line(f"\nStart with {name}. To see it alone: pytest -k {name}")


class _Verdicts:
    """Grades all the selected exercises as one batch, as far as pytest has asked."""

    def __init__(self, session: pytest.Session, grader: Grader) -> None:
        self._session = session
        self._grader = grader
        self._coming: Iterator[tuple[Answer, Result]] | None = None
        self._known: dict[Exercise, Result] = {}

    def of(self, exercise: Exercise) -> Result:
        workspace = self._session.config.rootpath
        if self._coming is None:
            chosen = [
                item.exercise for item in self._session.items if isinstance(item, _ExerciseItem)
            ]
            answers = read_answers(workspace, chosen)
            self._coming = zip(answers, self._grader.grade(answers))
        while exercise not in self._known:
            answer, result = next(self._coming)
            remember(workspace, [answer], [result])
            self._known[result.exercise] = result
        return self._known[exercise]


class _Folder(pytest.Directory):
    """exercises/ or checks/, or one chapter's folder in either."""

    def collect(self) -> Iterator[pytest.Collector]:
        files = {
            self.config.rootpath / path: exercise
            for exercise in self.config.stash[_EXERCISES]
            for path in (exercise.path, exercise.checks_path)
        }
        for folder in sorted({file.parent for file in files if file.parent.parent == self.path}):
            yield _Folder.from_parent(self, path=folder)
        for file, exercise in files.items():
            if file.parent == self.path:
                yield _ExerciseFile.from_parent(self, path=file, exercise=exercise)


class _ExerciseFile(pytest.File):
    def __init__(self, *, exercise: Exercise, **details: Any) -> None:
        super().__init__(**details)
        self.exercise = exercise

    def collect(self) -> Iterator[pytest.Item]:
        yield _ExerciseItem.from_parent(self, name=self.exercise.name, exercise=self.exercise)


class _ExerciseItem(pytest.Item):
    def __init__(self, *, exercise: Exercise, **details: Any) -> None:
        super().__init__(**details)
        self.exercise = exercise

    def runtest(self) -> None:
        try:
            result = self.session.stash[_VERDICTS].of(self.exercise)
        except GraderError as error:
            pytest.exit(str(error), pytest.ExitCode.INTERNAL_ERROR)
        if not result.passed:
            pytest.fail(result.feedback, pytrace=False)
        if result.feedback:
            self.user_properties.append(("tips", result.feedback))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> str:
        return str(excinfo.value)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.exercise.path
