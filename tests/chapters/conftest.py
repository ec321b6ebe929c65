"""Each chapter is run once here, with its figures, and the tests share the result."""

import io
import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import pytest

from fromscratch.display import figures, svg

CHAPTERS = Path(__file__).parents[2] / "chapters"


class Run(NamedTuple):
    """What a chapter printed, its last variables, and its figures on both back ends."""

    output: str
    variables: dict[str, Any]
    figures: list[Path]
    pictures: list[svg.Picture]


@pytest.fixture(scope="session")
def chapter_run(tmp_path_factory: pytest.TempPathFactory) -> Callable[[str], Run]:
    """chapter_run("01_vectors") is that chapter's Run with --plot, less the "(Saved ...)" lines.

    It prints to the poorest console, one that has only ASCII.
    """

    @cache
    def run(name: str) -> Run:
        script, folder = str(CHAPTERS / f"{name}.py"), tmp_path_factory.mktemp(name) / "figures"
        pictures, figure = [], figures.figure

        def drawn_twice(*arguments, **options):
            with svg.capture(pictures.append):
                yield from figure(*arguments, **options)
            yield from figure(*arguments, **options)

        # In this process, so that matplotlib is imported once and not once for each chapter.
        with (
            patch.object(sys, "argv", [script, "--plot", str(folder)]),
            patch.object(figures, "figure", drawn_twice),
            redirect_stdout(io.TextIOWrapper(io.BytesIO(), "ascii")) as printed,
        ):
            variables = runpy.run_path(script, run_name="__main__")
        printed.seek(0)
        lines = printed.readlines()
        output = "".join(line for line in lines if not line.startswith("(Saved "))
        return Run(output, variables, sorted(folder.glob("*")), pictures)

    return run


@pytest.fixture(scope="session")
def chapter_output(chapter_run: Callable[[str], Run]) -> Callable[[str], str]:
    """chapter_output("01_vectors") is what that chapter prints."""
    return lambda name: chapter_run(name).output
