"""The folder that a site goes into. Only what an earlier build wrote there is ever replaced."""

import json
import shutil
from pathlib import Path

from fromscratch._files import write_atomically

_RECORD = ".fromscratch-site.json"
_FORMAT = 1


def earlier_files(folder: Path) -> set[str]:
    """What earlier builds wrote. A folder that is neither empty nor a built site is refused."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the site")
    if not (folder / _RECORD).is_file():
        if any(path.name not in {".git", ".DS_Store"} for path in folder.glob("*")):
            raise ValueError(
                f"{folder} has files in it, and is not a built site; name a new folder"
            )
        return set()
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        is_inside = all(_is_inside(folder, name) for name in record["files"])
        if record["format"] == _FORMAT and is_inside:
            return set(record["files"])
    except (ValueError, KeyError, TypeError):
        pass
    raise ValueError(
        f"{folder / _RECORD} is damaged or from a newer fromscratch; build into a new folder"
    )


def publish(built: Path, folder: Path) -> None:
    """Put the built files into the folder, and take away those of earlier builds."""
    old = earlier_files(folder)
    new = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    for name in sorted(new - old):
        if (folder / name).exists() or not _is_inside(folder, name):
            raise ValueError(f"{folder / name} is not the site's own, and is in the way; move it")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | new)  # If this run is cut short, the next still knows its own files.
    for name in sorted(new, key=lambda name: name.endswith((".html", "service-worker.js"))):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, folder / name)
    for name in old - new:
        (folder / name).unlink(missing_ok=True)
    _record(folder, new)


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _record(folder: Path, files: set[str]) -> None:
    record = {"format": _FORMAT, "files": sorted(files)}
    write_atomically(folder / _RECORD, json.dumps(record, indent=1) + "\n")
