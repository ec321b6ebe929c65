"""A saved estimator of any kind."""

import os
from typing import Any

from fromscratch._saving import as_text as as_text
from fromscratch._saving import read
from fromscratch.models.pipeline import STEPS, Pipeline


def load_model(path: str | os.PathLike[str]) -> Any:
    """The estimator in a file, whichever of the library's classes saved it."""
    return read(path, [*STEPS, Pipeline])
