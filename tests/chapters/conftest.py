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

from fromscratch.display import svg

CHAPTERS = Path(__file__).parents[2] / "chapters"


class Run(NamedTuple):
    """What a chapter printed, its last variables, and its pictures as the site gets them."""

    output: str
    variables: dict[str, Any]
    pictures: list[svg.Picture]


@pytest.fixture(scope="session")
def chapter_run() -> Callable[[str], Run]:
    """chapter_run("01_vectors") is that chapter's Run, on a console that has only ASCII."""

    @cache
    def run(name: str) -> Run:
        pictures, script = [], str(CHAPTERS / f"{name}.py")
        with (
            patch.object(sys, "argv", [script]),
            svg.capture(pictures.append),
            redirect_stdout(io.TextIOWrapper(io.BytesIO(), "ascii")) as printed,
        ):
            variables = runpy.run_path(script, run_name="__main__")
        printed.seek(0)
        return Run(printed.read(), variables, pictures)

    return run


@pytest.fixture(scope="session")
def chapter_output(chapter_run: Callable[[str], Run]) -> Callable[[str], str]:
    """chapter_output("01_vectors") is what that chapter prints."""
    return lambda name: chapter_run(name).output
