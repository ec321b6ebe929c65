"""The runner for a terminal: answers run in a worker process, and mypy beside it in another."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from fromscratch._extras import require
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.result import TOO_LONG, Cause, GraderError, Verdict, quote_line
from fromscratch.course.runners._link import Launcher, WorkerLink
from fromscratch.course.runners.command import python_command
from fromscratch.course.runners.protocol import MYPY_ARGUMENTS
from fromscratch.course.types.witness import Evidence

_MYPY_PATIENCE = 600  # seconds


class ProcessRunner:
    """Keeps one worker, and replaces it after a hang or a crash.

    `cache` is a folder that makes later runs faster. `prefix` is a command, such as a sandbox,
    to start workers under. `warm` names the exercises that many workers in turn will check.
    """

    def __init__(
        self, cache: Path, prefix: Sequence[str] = (), warm: Iterable[Exercise] = ()
    ) -> None:
        require("course", "hypothesis", "mypy")
        cache.mkdir(parents=True, exist_ok=True)
        self._cache = cache.resolve()
        self._launcher = Launcher(self._cache / "hypothesis", prefix, list(warm))
        self._worker: WorkerLink | None = None
        self._mypy_runs: list[_MypyRun] = []

    def start(self) -> None:
        self._worker = self._worker or self._launcher.launch()

    def renew(self) -> None:
        """Give the next answer a worker that has seen no other."""
        if self._worker is not None:
            worker, self._worker = self._worker, None
            worker.close()

    def verdict(self, exercise: Exercise, source: str) -> Verdict:
        reply = self._ask("verdict", exercise, source)
        if isinstance(reply, str):
            return _explain_death(reply, source)
        verdict = Verdict(*reply)
        return verdict._replace(mistakes=tuple(Cause(*each) for each in verdict.mistakes))

    def observe(self, exercise: Exercise, source: str) -> Evidence:
        reply = self._ask("observe", exercise, source)
        if isinstance(reply, str):
            raise GraderError(f"the grader's worker ended during a second run of {exercise.name}")
        return Evidence(*reply)

    def start_mypy(self, files: Mapping[str, str], afresh: bool) -> Callable[[], tuple[int, str]]:
        if afresh:
            shutil.rmtree(self._cache / "mypy", ignore_errors=True)
        self._mypy_runs = [run for run in self._mypy_runs if not run.has_ended()]
        self._mypy_runs.append(_MypyRun(files, self._cache / "mypy"))
        return self._mypy_runs[-1].wait

    def close(self) -> None:
        self.renew()
        self._launcher.close()
        while self._mypy_runs:
            self._mypy_runs.pop().stop()

    def _ask(self, question: str, exercise: Exercise, source: str) -> Any:
        """The worker's reply, or its log if the answer ended it.

        Something else may have ended it, so the answer is blamed only if that happens twice,
        and if a worker survives the stub.
        """
        reply = self._ask_once(question, exercise, source)
        if isinstance(reply, str) and not _was_frozen(reply):
            reply = self._ask_once(question, exercise, source)
            stub = exercise.stub
            if isinstance(reply, str) and isinstance(self._ask_once(question, exercise, stub), str):
                raise GraderError(f"the grader's worker ends whenever it checks {exercise.name}")
        return reply

    def _ask_once(self, question: str, exercise: Exercise, source: str) -> Any:
        self.start()
        worker = self._worker
        assert worker is not None
        is_fit_to_go_on = False
        try:
            reply = worker.ask([question, str(exercise.source), source])
            if reply is None:
                return worker.log()
            if "error" in reply:
                raise GraderError(reply["error"])
            is_fit_to_go_on = not reply["is_spoiled"]
            return reply["value"]
        finally:
            if not is_fit_to_go_on:
                self.renew()


class _MypyRun:
    def __init__(self, files: Mapping[str, str], cache: Path) -> None:
        self._cache = cache
        self._names = [name.removesuffix(".py") for name in files if name.endswith(".py")]
        self._outcome: tuple[int, str] | None = None
        self._folder = Path(tempfile.mkdtemp(prefix="fromscratch-"))
        for name, text in files.items():
            (self._folder / name).write_text(text, encoding="utf-8")
        with (self._folder / "report.txt").open("wb") as report:
            self._process = subprocess.Popen(
                python_command("mypy", "--cache-dir", str(cache), *MYPY_ARGUMENTS),
                cwd=self._folder,
                env={key: value for key, value in os.environ.items() if key[:4] != "MYPY"},
                stdin=subprocess.DEVNULL,
                stdout=report,
                stderr=report,
                start_new_session=True,  # Ctrl-C is for the grader, and must not look like a crash.
            )

    def has_ended(self) -> bool:
        if self._process.poll() is not None:
            self.stop()
        return self._outcome is not None

    def wait(self) -> tuple[int, str]:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_MYPY_PATIENCE)
        return self.stop()

    def stop(self) -> tuple[int, str]:
        if self._outcome is None:
            self._process.kill()
            status = self._process.wait()
            report = (self._folder / "report.txt").read_text(encoding="utf-8", errors="replace")
            self._outcome = status, report
            shutil.rmtree(self._folder, ignore_errors=True)
            names = set(self._names)
            for entry in self._cache.glob("*/answer_*"):  # Or the cache would grow with each save.
                if entry.name.partition(".")[0] in names:
                    entry.unlink(missing_ok=True)
        return self._outcome


def _was_frozen(log: str) -> bool:
    return "(most recent call first)" in log


def _explain_death(log: str, source: str) -> Verdict:
    if not _was_frozen(log):
        text = (
            "Your code ended the Python process before it gave an answer. "
            "Does it call os._exit(), or use up all the memory?"
        )
        return Verdict(
            "failed",
            [text],
            (Cause.plain("limit:crash", "limit", "the code ended the Python process."),),
        )
    place = re.search(r'File "<your file>", line (\d+)', log)
    text = (
        "Your code took too long and was stopped. One operation did not finish: "
        "is a number huge, or a sequence endless?"
    )
    problem = text + quote_line(source, int(place[1]) if place else None)
    return Verdict("failed", [problem], (TOO_LONG,))
