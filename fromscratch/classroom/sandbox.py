"""Running students' code under bubblewrap: no network, and none of the teacher's files."""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import fromscratch
from fromscratch.course.content.catalog import Catalog

_SCRATCH = "/scratch"  # The only place to write. It is in memory, and goes with the sandbox.
_SCRATCH_BYTES = 100_000_000
_SYSTEM = ["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"]
_HARMLESS_VARIABLES = (
    "PATH",
    "LD_LIBRARY_PATH",
    "LANG",
    "LC_",
    "PYTHON",
    "OMP_",
    "OPENBLAS_",
    "MPL",
)


class Sandbox(NamedTuple):
    """The command to start workers under, or no command and the reason."""

    prefix: list[str]
    why_none: str = ""


def find_sandbox(catalog: Catalog) -> Sandbox:
    """bubblewrap may be installed and yet forbidden, as in many containers, so it is tried out."""
    if (bubblewrap := shutil.which("bwrap")) is None:
        advice = "install bubblewrap" if sys.platform == "linux" else "it needs Linux"
        return Sandbox([], advice)
    test = (
        "import importlib.util as u; assert u.find_spec('hypothesis'), 'it cannot see Hypothesis'"
    )
    # Before version 0.7, bubblewrap has no --size. Linux then allows half of the memory.
    for size in (["--size", str(_SCRATCH_BYTES)], []):
        prefix = _prefix(bubblewrap, catalog, size)
        trial = subprocess.run(
            [*prefix, sys.executable, "-c", test], capture_output=True, text=True, errors="replace"
        )
        if trial.returncode == 0:
            return Sandbox(prefix)
    last_words = trial.stderr.strip().rpartition("\n")[2]
    return Sandbox([], f"bubblewrap does not work here: {last_words}")


def _prefix(bubblewrap: str, catalog: Catalog, size: list[str]) -> list[str]:
    private = [name for name in os.environ if not name.startswith(_HARMLESS_VARIABLES)]
    return [
        *("/usr/bin/env", *(word for name in private for word in ("-u", name))),
        *(f"{name}={_SCRATCH}" for name in ("HOME", "TMPDIR")),
        *(bubblewrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"),
        *(word for path in _readable(catalog) for word in ("--ro-bind-try", path, path)),
        *("--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"),
        *(*size, "--tmpfs", _SCRATCH, "--chdir", _SCRATCH),
        *("--remount-ro", "/", "--"),
    ]


def _readable(catalog: Catalog) -> list[str]:
    """Python and the course. Not the folders around them, where a teacher may keep anything."""
    homes = [Path(sys.prefix), Path(sys.base_prefix), Path(sys.executable).resolve().parent.parent]
    python = [home / part for home in homes for part in ("bin", "lib", "lib64", "pyvenv.cfg")]
    packages = [*site.getsitepackages(), site.getusersitepackages()]
    course = [Path(fromscratch.__file__).resolve().parent, catalog.folder, *catalog.packs]
    return sorted(set(map(str, [*_SYSTEM, *python, *packages, *course])))
