"""Reading the answers in wrong_answers.txt.

Each starts with `== exercise` and the IDs of its causes, if any. Then comes either the body of the
exercise's function, or edits to its solution, written `old => new`.
"""

import ast
import textwrap

from fromscratch.course.content.catalog import Catalog

CATALOG = Catalog.load()


def read(path):
    for entry in ("\n" + path.read_text(encoding="utf-8")).split("\n== ")[1:]:
        heading, _, text = entry.rstrip("\n").partition("\n")
        name, *causes = heading.split()
        yield name, causes, text


def source_of(name, text):
    solution = CATALOG.find(name).solution
    if " => " in text:
        for edit in text.splitlines():
            old, new = edit.replace("\\n", "\n").split(" => ")
            before, found, after = solution.rpartition(old)
            assert found, f"{old!r} is not in the solution of {name}"
            solution = before + new + after
        return solution
    docstring = ast.parse(solution).body[-1].body[0]
    head = "\n".join(solution.split("\n")[: docstring.end_lineno])
    return f"{head}\n{textwrap.indent(text, '    ')}\n\n\nimport math\n"
