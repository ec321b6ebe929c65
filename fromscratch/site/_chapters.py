"""A chapter as cells, with what each one prints and draws, and its questions."""

import ast
import hashlib
import json
import re
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fromscratch._files import write_atomically
from fromscratch.course.content.passages import MATHEMATICS, cells_of, passages_of
from fromscratch.course.content.questions import questions_in
from fromscratch.course.content.sources import read_source
from fromscratch.notation.prose import prose_latex
from fromscratch.practice.written import key_to
from fromscratch.site import _toolchain
from fromscratch.site.browser import forms
from fromscratch.site.browser.cells import Notebook, Output

_IMPORT_FROM_HERE = "import sys; sys.path.insert(0, sys.argv[1]); from {0} import _main; _main()"


def with_matrices(prose: str) -> str:
    r"""The prose, with the matrices between its dollar signs in LaTeX. Code stays as it is.

    >>> print(with_matrices("$A = [1; 2]$, and `$[1; 2]$`"))
    $A = \begin{bmatrix} 1 \\ 2 \end{bmatrix}$, and `$[1; 2]$`
    """
    return re.sub(
        MATHEMATICS,
        lambda found: found[1] + prose_latex(found[2]) + found[1] if found[1] else found[0],
        prose,
    )


def other_packages(script: str) -> list[str]:
    """What the script imports from beyond the standard library and fromscratch."""
    names = set()
    for node in ast.walk(ast.parse(script)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "")
    packages = {name.partition(".")[0] for name in names}
    return sorted(packages - sys.stdlib_module_names - {"fromscratch"})


def cells_with_outputs(script: Path, library_digest: str) -> list[dict[str, Any]]:
    """The chapter runs in a process of its own, and only if it or the library has changed."""
    text = read_source(script)
    installed = [name for name in other_packages(text) if find_spec(name)]
    key = hashlib.sha256(repr((text, library_digest, installed, sys.version)).encode()).hexdigest()
    kept = _toolchain.cache() / "outputs" / f"{script.stem}-{key[:12]}.json"
    if not kept.is_file():
        home = str(Path(__file__).resolve().parents[2])
        command = [sys.executable, "-B", "-c", _IMPORT_FROM_HERE.format(__name__), home]
        with tempfile.TemporaryDirectory() as scratch:
            command.append(str(script.resolve()))
            printed = _toolchain.run(f"run {script}", command, Path(scratch))
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, printed)
    return [
        {
            "isProse": is_prose,
            "source": source,
            "passages": _passages(source) if is_prose else [],
            "outputs": outputs,
        }
        for (is_prose, source), outputs in zip(
            cells_of(text), json.loads(kept.read_bytes()), strict=True
        )
    ]


def _passages(prose: str) -> list[dict[str, str]]:
    return [
        {"kind": kind, "title": with_matrices(title), "text": with_matrices(text)}
        for kind, title, text in passages_of(prose)
    ]


def questions(script: Path) -> list[dict[str, Any]]:
    """What belongs to each question. One that is answered in words has no form."""
    return [
        {
            "name": hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:12],
            "hint": with_matrices(hint),
            "solution": with_matrices(solution),
            "key": answer,
            "form": forms.described(key_to(answer).form) if answer else None,
        }
        for _, text, hint, solution, answer in questions_in(script)
    ]


def _outputs_of(source: str, notebook: Notebook, name: str) -> list[Output]:
    outputs: list[Output] = []

    def collect(output: Output) -> None:
        if outputs and outputs[-1]["kind"] == output["kind"] == "text":
            outputs[-1]["text"] += output["text"]
        else:
            outputs.append(output)

    if not notebook.run(source, name, collect):
        sys.exit(outputs[-1]["text"])
    return outputs


def _main() -> None:
    """Blank lines before each cell give an error its line in the script."""
    notebook, script = Notebook(), Path(sys.argv[2])
    text = read_source(script)
    starts = [found.end() for found in re.finditer(r"(?m)^# %%.*\n+", text)]
    outputs = [
        []
        if is_prose
        else _outputs_of("\n" * text.count("\n", 0, start) + source, notebook, script.name)
        for (is_prose, source), start in zip(cells_of(text), starts)
    ]
    print(json.dumps(outputs))
