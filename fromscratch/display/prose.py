r"""A chapter's prose for a terminal, without the signs of Markdown and LaTeX.

>>> print(plain_text(r"So $x_1 = \frac{a + 1}{2}$: $$[2 4; 1 3] \xrightarrow{R_1/2} [1 2; 1 3]$$"))
So x1 = (a + 1)/2:
<BLANKLINE>
    [2  4] --(R1/2)--> [1  2]
    [1  3]             [1  3]
"""

import re
import textwrap

from fromscratch.display._blocks import for_terminal
from fromscratch.formatting import grid
from fromscratch.notation.prose import with_each_matrix

_WIDTH = 79
_GROUP = r"\{([^{}]*)\}"
_SIGNS = {"cdot": "·", "times": "x", "quad": "  ", "qquad": "   ", "sum": "Σ", "int": "∫"}
_SIGNS |= {"langle": "<", "rangle": ">", "left": "", "right": "", "dots": "…", "partial": "∂"}


def plain_text(prose: str) -> str:
    """Paragraphs are folded to fit, and the matrices of a display stand side by side."""
    parts = []
    for i, piece in enumerate(prose.split("$$")):
        if i % 2:
            parts += [_display(line) for line in piece.split("\\\\")]
        else:
            parts += map(_paragraph, re.split(r"\n\n|\n(?=- |\d+\. |\|)", piece.strip()))
    return "\n\n".join(filter(str.strip, parts)).replace("|\n\n|", "|\n|")


def _paragraph(text: str) -> str:
    text = re.sub(r"\[([^\[\]]+)\]\(\w+\.py\)", r'"\1"', " ".join(text.split()))
    pieces = re.split(r"(`[^`]*`|\$[^$]*\$)", text)
    pieces[::2] = [words.replace("*", "") for words in pieces[::2]]
    pieces[1::2] = [_formula(x[1:-1]) if x[0] == "$" else x[1:-1] for x in pieces[1::2]]
    # A formula is not broken at the end of a line.
    pieces[1::2] = [for_terminal(formula).replace(" ", "\0") for formula in pieces[1::2]]
    pieces[::2] = map(for_terminal, pieces[::2])
    folded = textwrap.fill("".join(pieces), _WIDTH, break_on_hyphens=False, break_long_words=False)
    return folded.replace("\0", " ")


def _formula(latex: str) -> str:
    """From the innermost braces outwards."""
    text = latex.replace(r"\{", "\1").replace(r"\}", "\2").replace("{,}", ",")
    rules = {
        rf"\\(?:begin|end){_GROUP}|&": lambda _: "",
        rf"\\[td]?frac{_GROUP}{_GROUP}(?=(.?))": lambda found: _fraction(*found.groups()),
        rf"\\sqrt{_GROUP}(?=(\w?))": lambda found: f"√{_one_piece(found[1])}{found[2] and ' '}",
        rf"\\xrightarrow\[(.*?)\]{_GROUP}": lambda found: f"--({found[2]}, {found[1]})-->",
        rf"\\xrightarrow{_GROUP}": lambda found: f"--({found[1]})-->",
        rf"\\(bar|hat|overline){_GROUP}": lambda found: f"{found[1]}({found[2]})",
        rf"\\(?:text|mathrm|operatorname){_GROUP}": lambda found: found[1],
        rf"([_^]){_GROUP}": lambda found: found[1] + _one_piece(found[2]),
    }
    before = None
    while text != before:
        before = text
        for pattern, replacement in rules.items():
            text = re.sub(pattern, replacement, text)
    text = re.sub(r"\\([a-zA-Z]+)", lambda found: _SIGNS.get(found[1], found[1]), text)
    text = re.sub(r"(?<=[^\W\d])_(\d+)(\w?)", lambda x: f"{x[1]} {x[2]}".strip(), text)
    return re.sub(r"\\[,;! ]", " ", text).translate(str.maketrans("\1\2", "{}", "\\{}"))


def _one_piece(text: str) -> str:
    return text if re.fullmatch(r"-?(√?[\d.]+|\w|[ijkmn]{2})|\([^()]*\)", text) else f"({text})"


def _fraction(top: str, bottom: str, following: str) -> str:
    fraction = f"{_one_piece(top)}/{_one_piece(bottom)}"
    return f"({fraction})" if re.match(r"[\w(\[\\‖]", following) else fraction


def _display(latex: str) -> str:
    matrices: list[list[str]] = []

    def set_aside(cells: list[list[str]], bar: int | None) -> str:
        rows = [[for_terminal(_formula(entry)) for entry in row] for row in cells]
        with_bar = [[*row[:bar], "|", *row[bar:]] if bar else row for row in rows]
        matrices.append(grid(with_bar).splitlines())
        return "\3"

    text = _formula(with_each_matrix(" ".join(latex.split()), set_aside))
    lines: list[list[str]] = [[""]]
    for step in re.split(r"(?= --\(| [=≈→] )", text):  # A line may break before each step.
        block = [""]
        for i, words in enumerate(step.split("\3")):
            block = _beside(_beside(block, matrices.pop(0) if i else []), [for_terminal(words)])
        if len(lines[-1][0]) + len(block[0]) > _WIDTH - 4:
            lines.append([""])
        lines[-1] = _beside(lines[-1], block)
    text = "\n\n".join("\n".join(row.rstrip() for row in line) for line in lines if line[0])
    return textwrap.indent(text, "    ")


def _beside(left: list[str], right: list[str]) -> list[str]:
    height = max(len(left), len(right))
    left, right = (side + [""] * (height - len(side)) for side in (left, right))
    return [a.ljust(max(map(len, left))) + b for a, b in zip(left, right)]
