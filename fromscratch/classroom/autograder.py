"""The zip that Gradescope builds its autograder from."""

import io
import json
import zipfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import fromscratch
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog

_PACKAGE = Path(fromscratch.__file__).resolve().parent
_DISTRIBUTIONS = {"sklearn": "scikit-learn"}


def autograder(assignment: Assignment, catalog: Catalog, minutes: int) -> bytes:
    """Its scripts, the assignment, and this very package with the versions that it runs on.

    `minutes` is Gradescope's time limit. The autograder leaves a tenth of it unused.
    """
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:

        def add(name: str, data: str | bytes, mode: int = 0o644) -> None:
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (0o100000 | mode) << 16  # A Unix file.
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)

        for script in ("setup.sh", "run_autograder"):
            # Read as text, to undo the line ends of a clone on Windows.
            text = Path(__file__).with_name("gradescope").joinpath(script).read_text("utf-8")
            add(script, text, 0o755)
        add("seconds.txt", str(minutes * 54))
        add("requirements.txt", _requirements(assignment))
        add("assignment.toml", _as_toml(assignment))
        add("name.txt", assignment.name)
        for name, path in _sources(catalog):
            add(name, path.read_bytes())
    return content.getvalue()


def _requirements(assignment: Assignment) -> str:
    pinned = ["hypothesis", "mypy"]  # They decide verdicts. Answers may also import matplotlib.
    others = sorted({"matplotlib", *(_DISTRIBUTIONS.get(m, m) for m in assignment.needs)})
    return "\n".join([*(f"{name}=={version(name)}" for name in pinned), *others, ""])


def _as_toml(assignment: Assignment) -> str:
    points = [f"{json.dumps(e.name)} = {worth}" for e, worth in assignment.points.items()]
    lines = [f"types = {assignment.types}", "[points]", *points]
    for each in assignment.problems:
        settings = {key: value for key, value in vars(each).items() if value is not None}
        lines += ["[[problems]]", *(f"{key} = {json.dumps(x)}" for key, x in settings.items())]
    return "\n".join([*lines, ""])


def _sources(catalog: Catalog) -> Iterator[tuple[str, Path]]:
    folders = [("fromscratch", _PACKAGE), ("fromscratch/chapters", catalog.folder)]
    for name, folder in [*folders, *(("pack", pack) for pack in catalog.packs)]:
        for path in sorted(folder.rglob("*")):
            parts = path.relative_to(folder).parts
            is_elsewhere = folder == _PACKAGE and parts[0] in {"chapters", "site"}
            if path.is_file() and "__pycache__" not in parts and not is_elsewhere:
                yield "/".join([name, *parts]), path
