"""Writing files without harm: never half of one, and never over an input."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file at path with content (text as UTF-8), or leave it as it was."""
    write_together({os.fspath(path): content})


def write_together(files: Mapping[str, str | bytes]) -> None:
    """Replace all these files, or none. No file is touched until every draft is on the disk."""
    with ExitStack() as litter, ExitStack() as undo:

        def beside(target: Path) -> Path:
            draft = target.parent / f".fromscratch-{os.urandom(6).hex()}.tmp"
            litter.callback(_remove, draft)
            return draft

        drafts = {}
        for name, content in files.items():
            with _target_of(name) as target:
                drafts[name] = beside(target)
                _write_draft(drafts[name], content, target)
        for number, (name, draft) in enumerate(drafts.items(), 1):
            with _target_of(name) as target:
                if not target.exists():
                    undo.callback(target.unlink, missing_ok=True)
                elif number < len(drafts):  # After the last one, nothing can fail.
                    shutil.copy2(target, backup := beside(target))
                    undo.callback(_restore, target, backup, draft)
                draft.replace(target)
        undo.pop_all()


@contextmanager
def _target_of(name: str) -> Iterator[Path]:
    try:
        yield Path(os.path.realpath(name))
    except OSError as error:  # Name the file that was asked for, not the draft.
        raise OSError(error.errno, error.strerror, name) from None


def _write_draft(draft: Path, content: str | bytes, target: Path) -> None:
    with draft.open("xb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())
    if target.is_file():
        draft.chmod(target.stat().st_mode)
    elif target.exists():
        raise OSError(None, "Not a regular file")


def _remove(draft: Path) -> None:
    with suppress(OSError):  # It may never have been made.
        draft.unlink()


def _restore(target: Path, backup: Path, draft: Path) -> None:
    if not draft.exists():  # It has taken the target's place.
        backup.replace(target)


def user_cache() -> Path:
    """The user's own folder for what may be deleted at any time. It may not exist yet."""
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(home or Path.home() / ".cache") / "fromscratch"


def check_outputs(inputs: list[str], outputs: dict[str, str | None]) -> None:
    """Refuse, before any work, an output that cannot be written or would destroy another file."""
    taken = dict.fromkeys(inputs, "the input")
    for option, name in outputs.items():
        if name is None:
            continue
        path = Path(os.path.realpath(name))
        for other, role in taken.items():
            if _is_same_file(path, Path(os.path.realpath(other))):
                raise ValueError(f"{option} {name} would overwrite {role} {other}: rename it.")
        if not path.parent.is_dir():
            raise ValueError(f"{option} {name}: the folder {Path(name).parent} does not exist.")
        if name.endswith(("/", os.sep)) or (path.exists() and not path.is_file()):
            raise ValueError(f"{option} needs the name of a file, and {name!r} is not one.")
        if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
            raise ValueError(f"{option} {name}: you do not have permission to write there.")
        if path.exists() and _is_open_elsewhere(path):
            raise ValueError(
                f"{option} {name} is open in another program, such as Excel: close it."
            )
        taken[name] = option


def _is_open_elsewhere(path: Path) -> bool:
    """Only Windows locks such a file, and only there could it not be replaced."""
    try:
        path.open("r+b").close()
    except PermissionError:
        return True
    return False


def _is_same_file(a: Path, b: Path) -> bool:
    if a.exists() or b.exists():
        return a.exists() and b.exists() and a.samefile(b)
    return str(a).casefold() == str(b).casefold()  # Windows and macOS ignore case.
