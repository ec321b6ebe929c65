"""Running the checks and mypy in this interpreter, with no thread or process.

Nothing here stops an endless loop. That is left to the worker, or to the browser, around it.
"""

import builtins
import gc
import math
import sys
import tempfile
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir
from functools import cache
from pathlib import Path

import fromscratch
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.judge.judge import Judge
from fromscratch.course.judge.running import line_that_raised
from fromscratch.course.result import TOO_LARGE, GraderError, Verdict, quote_line, shorten
from fromscratch.course.runners.protocol import MYPY_ARGUMENTS, OUT_OF_MEMORY
from fromscratch.course.types.witness import Evidence, Witness


class InProcessRunner:
    """`mypy_options` are added to mypy's command line, and should name its --cache-dir."""

    def __init__(self, mypy_options: Sequence[str] = ()) -> None:
        self._mypy_options = mypy_options
        self._judge_for = cache(_load_judge)

    def start(self) -> None:
        pass

    def verdict(self, exercise: Exercise, source: str) -> Verdict:
        judge = self._judge_for(exercise)
        try:
            return judge.verdict(source)
        except MemoryError as error:
            traceback.clear_frames(error.__traceback__)  # They hold what filled the memory.
            problem = OUT_OF_MEMORY + quote_line(source, line_that_raised(error))
            return Verdict("failed", [problem], (TOO_LARGE,))
        except Exception as error:
            if (line := line_that_raised(error)) is None:
                raise _failure(exercise, error) from error
            # Even printing a result can run the learner's code.
            cause = shorten(f"{type(error).__name__}: {error}") + quote_line(source, line)
            return Verdict("failed", [f"The checks could not finish. {cause}"])

    def observe(self, exercise: Exercise, source: str) -> Evidence:
        witness = Witness(source)
        self._judge_for(exercise).rehearse(source, witness.trace)
        return witness.evidence

    def start_mypy(self, files: Mapping[str, str], afresh: bool) -> Callable[[], tuple[int, str]]:
        return lambda: self._run_mypy(files, afresh)

    def close(self) -> None:
        pass

    def _run_mypy(self, files: Mapping[str, str], afresh: bool) -> tuple[int, str]:
        from mypy import api

        options = [*self._mypy_options, *(["--no-incremental"] if afresh else [])]
        recursion_limit, thresholds = sys.getrecursionlimit(), gc.get_threshold()
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for name, text in files.items():
                Path(name).write_text(text, encoding="utf-8")
            try:
                report, errors, status = api.run([*options, *MYPY_ARGUMENTS])
            except Exception as error:
                return 2, repr(error)
            finally:  # mypy expects the process to end, and leaves all this to that.
                sys.setrecursionlimit(recursion_limit)
                gc.set_threshold(*thresholds)
                gc.unfreeze()
                gc.collect()
        return status, report + errors


def shared_state() -> list[object]:
    """What one answer might alter, to the harm of the next. If it has changed, start anew."""
    owners = (builtins, math, fromscratch, fromscratch.Vector, fromscratch.Matrix)
    functions = [
        {name: id(value) for name, value in vars(owner).items() if callable(value)}
        for owner in owners
    ]
    return [functions, sys.getrecursionlimit(), Path.cwd(), sys.path[:]]


def _load_judge(exercise: Exercise) -> Judge:
    try:
        return Judge(exercise)
    except Exception as error:  # A checks file is anybody's code.
        raise _failure(exercise, error) from error


def _failure(exercise: Exercise, error: Exception) -> GraderError:
    cause = shorten(f"{type(error).__name__}: {error}")
    return GraderError(f"the checks in {exercise.checks} could not run ({cause})")
