"""Answers, and the ways in which they are handed in."""

import csv
import io
import zipfile
from pathlib import Path

from fromscratch.course.content.catalog import Catalog

CATALOG = Catalog.load()
MEAN, MEDIAN, VARIANCE = map(CATALOG.find, ["mean", "median", "variance"])
SAMPLE_VARIANCE = VARIANCE.solution.replace("len(x) - ddof", "len(x) - 1")
MEAN_WITH_A_TYPE_FAULT = MEAN.solution + "\n\nCOUNT: int = 0.5\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def write(files, folder="."):
    for name, data in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def letters_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}
