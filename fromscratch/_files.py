"""Writing a file so that nobody ever sees half of it."""

import os
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file at path with content (text as UTF-8), or leave it as it was."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".fromscratch-{os.urandom(6).hex()}.tmp"
    try:
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            elif target.exists():
                raise OSError(None, "Not a regular file")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:  # Name the file that was asked for, not the draft.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
