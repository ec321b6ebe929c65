"""Node, its packages and the wheels for the browser. Each is fetched once, into a cache."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from fromscratch._files import user_cache

WEB = Path(__file__).with_name("web")
_OLDEST_NODE = 20
_PYODIDE = ["--python-version=3.14", "--implementation=cp", "--platform=pyemscripten_2026_0_wasm32"]


def cache() -> Path:
    return user_cache() / "site"


def find_npm() -> str:
    """The path of npm, once it is known that a recent enough Node is there too."""
    advice = (
        f"building the site needs Node.js {_OLDEST_NODE} or later, with npm. "
        "Install it from https://nodejs.org or with your package manager, and run this again"
    )
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise ValueError(f"{advice}.")
    version = run("ask Node for its version", [node, "--version"]).strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise ValueError(f"{advice} (the one on your PATH is {version}).")
    return npm


def node_packages(npm: str, say: Callable[[str], object]) -> Path:
    """A folder whose node_modules holds just what the lock file names."""

    def install(folder: Path) -> None:
        say("Fetching Pyodide, CodeMirror and KaTeX")
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(WEB / name, folder / name)
        run("fetch the packages", [npm, "ci", "--omit=dev", "--ignore-scripts"], folder)

    return _made_once("node", WEB / "package-lock.json", install)


def wheels(say: Callable[[str], object]) -> Path:
    """A folder of the wheels in wheels.txt."""
    pins = Path(__file__).with_name("wheels.txt")

    def download(folder: Path) -> None:
        say("Fetching mypy and Hypothesis")
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        run("fetch the wheels", [*pip, *_PYODIDE, "--require-hashes", "-r", str(pins)], folder)

    return _made_once("wheels", pins, download)


def run(purpose: str, command: list[str], folder: Path | None = None) -> str:
    """What the command prints. If it fails, the error ends with its last words."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        last_words = "\n".join((done.stderr or done.stdout).strip().splitlines()[-15:])
        raise ValueError(f"could not {purpose}:\n{last_words}")
    return done.stdout


def _made_once(name: str, recipe: Path, make: Callable[[Path], None]) -> Path:
    """The folder appears whole or not at all, so an interrupted download is simply done again."""
    folder = cache() / f"{name}-{hashlib.sha256(recipe.read_bytes()).hexdigest()[:12]}"
    if not folder.is_dir():
        cache().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            if not folder.is_dir():  # Another build may have been quicker.
                draft.rename(folder)
    return folder
