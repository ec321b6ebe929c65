"""Reading what a chapter says, and the numbers that it prints."""

import re
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
NUMBER = re.compile(r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?")


def numbers_in(text):
    return [float(word.replace(",", "")) for word in NUMBER.findall(text)]


def row(output, start):
    """The numbers that follow `start` on the only line that begins with it."""
    [line] = [line.strip() for line in output.splitlines() if line.strip().startswith(start)]
    return numbers_in(line.removeprefix(start))


class Chapter:
    """A chapter's prose, beside what it printed and computed."""

    def __init__(self, name, chapter_run):
        run = chapter_run(name)
        self.output, self.variables = run.output, run.variables
        lines = (ROOT / "chapters" / f"{name}.py").read_text(encoding="utf-8").splitlines()
        self._prose = " ".join(" ".join(line[1:] for line in lines if line[:1] == "#").split())

    def says(self, words):
        return words in self._prose.replace("$", "")

    def line(self, start):
        return row(self.output, start)

    def values(self, name):
        """The numbers of each value that is shown under this name. A matrix keeps its rows."""
        pattern = rf"^{re.escape(name)} =(?: (.*)|\n((?:\[.*\]\n)+))"
        return [
            np.array(numbers_in(line) if line else [numbers_in(row) for row in rows.splitlines()])
            for line, rows in re.findall(pattern, self.output, re.MULTILINE)
        ]

    def value(self, name):
        [value] = self.values(name)
        return value

    def table(self, heading, rows):
        """The numbers in the rows below the line that contains `heading`."""
        below = self.output.split(heading)[1].splitlines()[1 : rows + 1]
        return np.array([numbers_in(line) for line in below])
