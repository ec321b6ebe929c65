"""The files in a folder or a zip, seen in one way.

A name inside an archive is only ever a label. No file is written under it, so it cannot lead
anywhere.
"""

import os
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

MOST_FILES = 50_000  # In one submission. Leaves room for a forgotten virtual environment.
MOST_ZIPPED_BYTES = 200_000_000  # The archives in one submission, together.
DEEPEST_ZIP = 3
DEEPEST_FOLDER = 50

_LINK = "it is a link, and links are not followed"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


@dataclass(frozen=True)
class File:
    """`fault` says why it cannot, or must not, be read."""

    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[bytes]]
    fault: str = ""

    @property
    def name(self) -> str:
        return self.parts[-1]

    def at(self, *parts: str) -> "File":
        return replace(self, parts=parts)

    def refused(self, reason: str) -> "File":
        return replace(self, size=0, fault=reason)

    @contextmanager
    def stream(self, most: int) -> Iterator[IO[bytes]]:
        """Whatever goes wrong in reading is an OSError that names the cause."""
        if self.fault or self.size > most:
            raise OSError(None, self.fault or f"it is larger than {most / 1e6:g} MB")
        with _naming_damage(), self.open() as stream:
            yield stream

    def read(self, most: int) -> bytes:
        with self.stream(most) as stream:
            return stream.read(most)


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise OSError(None, f"the zip is damaged ({error})") from None


def is_clutter(name: str) -> bool:
    """Whether this was put there by a tool, and not by the student."""
    tools = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}
    return name in tools or (name.startswith(".") and name not in {".", ".."})


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def on_disk(path: Path, *parts: str) -> Iterator[File]:
    """The file, or all those in the folder. A link counts as a file, wherever it leads."""
    file = File(parts, 0, lambda: path.open("rb"))
    try:
        status = path.lstat()
        names = sorted(os.listdir(path)) if stat.S_ISDIR(status.st_mode) else None  # noqa: PTH208
    except OSError as error:
        yield file.refused(error.strerror or str(error))
        return
    if len(parts) > DEEPEST_FOLDER:
        yield file.refused(f"folders may be nested {DEEPEST_FOLDER} deep at most")
    elif names is not None:
        for name in names:
            if not is_clutter(name):
                yield from on_disk(path / name, *parts, name)
    elif path.is_symlink():
        yield file.refused(_LINK)
    elif stat.S_ISREG(status.st_mode):
        yield replace(file, size=status.st_size)
    else:
        yield file.refused("it is not an ordinary file")


def in_zip(stream: IO[bytes]) -> Iterator[File]:
    """The archive's files, which can be read for as long as the stream is open."""
    with _naming_damage():
        archive = zipfile.ZipFile(stream)
    for entry in archive.infolist():
        parts = tuple(p for p in entry.filename.replace("\\", "/").split("/") if p not in {"", "."})
        if not parts or entry.filename.endswith(("/", "\\")) or any(map(is_clutter, parts)):
            continue
        file = File(parts, entry.file_size, partial(archive.open, entry))
        if stat.S_ISLNK(entry.external_attr >> 16):
            yield file.refused(_LINK)
        elif entry.flag_bits & 1:
            yield file.refused("the zip has a password")
        elif entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            # The other methods can unpack a few bytes into gigabytes in a single read.
            yield file.refused("the zip uses an unusual compression method")
        else:
            yield file


@contextmanager
def unpacked(files: Iterable[File]) -> Iterator[list[File]]:
    """One submission's files, with each zip among them replaced by what it holds.

    A zip that is damaged or past a limit stays in the list, and says so when it is read.
    """
    bytes_left, files_left = MOST_ZIPPED_BYTES, MOST_FILES

    def contents(archive: File, depth: int) -> list[File]:
        nonlocal bytes_left, files_left
        if depth > DEEPEST_ZIP:
            raise OSError(None, f"zips may be nested {DEEPEST_ZIP} deep at most")
        if archive.size > bytes_left:
            raise OSError(None, f"a submission's zips may hold {MOST_ZIPPED_BYTES / 1e6:g} MB")
        bytes_left -= archive.size
        copy = temporary.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        with archive.stream(MOST_ZIPPED_BYTES) as stream:
            shutil.copyfileobj(stream, copy)
        inside = [file.at(*archive.parts, *file.parts) for file in in_zip(copy)]
        if len(inside) > files_left:
            raise OSError(None, f"a submission's zips may hold {MOST_FILES:,} files")
        files_left -= len(inside)
        return inside

    def expand(files: Iterable[File], depth: int) -> Iterator[File]:
        for file in files:
            try:
                yield from expand(contents(file, depth), depth + 1) if is_zip(file.name) else [file]
            except OSError as error:
                yield file.refused(error.strerror or str(error))

    with ExitStack() as temporary:
        given = list(islice(files, MOST_FILES + 1))
        if len(given) > MOST_FILES:
            raise ValueError(f"it holds more than {MOST_FILES:,} files")
        yield list(expand(given, 1))
