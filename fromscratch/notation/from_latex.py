r"""The LaTeX of numbers and matrices, as one would type it.

>>> from_latex(r"\begin{pmatrix}-\frac{1}{\sqrt{2}}&\lambda\\0&1\end{pmatrix}")
'[-((1)/(sqrt(2))), lambda; 0, 1]'
"""

import re

from fromscratch.notation.grammar import DEEPEST
from fromscratch.notation.tokens import GREEK, quoted

_COMMANDS = {
    **dict.fromkeys(["left", "right", "displaystyle", "(", ")", "[", "]"], ""),
    **dict.fromkeys(["quad", ",", ";", " "], " "),
    **{"cdot": "*", "times": "*", "pm": "±", "{": "{", "}": "}", "top": "T"},
    **{name: name for name in GREEK},
}
_BRACED = r"\{([^{}]*)\}"
_WITH_BRACES = {  # Each is replaced when it holds no other, so from the inside out.
    rf"(?<!\d)\\[dt]?frac{_BRACED}{_BRACED}": r"((\1)/(\2))",
    rf"\\sqrt{_BRACED}": r"sqrt(\1)",
    rf"\^{_BRACED}": r"^(\1)",
    rf"\\mathrm{_BRACED}": r"\1",
}
_MATRIX = r"\\begin\{(?:[bp]?matrix|array\}\{([lcr|]*))\}((?:(?!\\begin|\\end).)*)\\end\{\w+\}"


def from_latex(text: str) -> str:
    """The text without LaTeX. A command that is not known here is a ValueError."""
    text = re.sub(_MATRIX, _matrix, text.replace("$", ""), flags=re.DOTALL)
    for _ in range(DEEPEST):
        for pattern, typed in _WITH_BRACES.items():
            text = re.sub(pattern, typed, text)
    return re.sub(r"\\([a-zA-Z]+|.?)", _command, text)


def _matrix(found: re.Match[str]) -> str:
    left, bar, _ = (found[1] or "").strip("|").partition("|")
    rows = []
    for row in re.split(r"\\\\(?:\[\w*\])?", found[2].replace("\n", " ")):
        cells = [cell.strip() for cell in row.split("&")]
        sides = [cells[: len(left)], cells[len(left) :]] if bar else [cells]
        rows.append(" | ".join(map(", ".join, sides)))
    return f"[{'; '.join(rows)}]"


def _command(found: re.Match[str]) -> str:
    if found[1] not in _COMMANDS:
        raise ValueError(
            f"the LaTeX at {quoted(found.string[found.start() :])} is not understood: type plain "
            "text, such as 1/2 or [1 2; 3 4]"
        )
    return _COMMANDS[found[1]]
