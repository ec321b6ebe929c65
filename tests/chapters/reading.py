"""Reading the numbers in what a chapter prints."""

import re

NUMBER = re.compile(r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?")


def numbers_in(text):
    return [float(word.replace(",", "")) for word in NUMBER.findall(text)]


def row(output, start):
    """The numbers that follow `start` on the only line that begins with it."""
    [line] = [line.strip() for line in output.splitlines() if line.strip().startswith(start)]
    return numbers_in(line.removeprefix(start))
