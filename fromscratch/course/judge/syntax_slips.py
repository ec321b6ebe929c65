"""Why a file is not Python. A slip is named only if mending it gets Python past that line."""

import re
from collections.abc import Iterator

from fromscratch._parsing import require_compiles
from fromscratch.course.result import Cause

SYNTAX = Cause.plain("slip:syntax", "slip", "the file has a syntax error, so Python cannot run it.")
# The name of the slip, what to replace in the line and with what, and what to say.
_MENDS = [
    (
        "no-colon",
        r"^(\s*(?:def|if|elif|else|for|while|class|try|except|with)\b[^#]*?)\s*(#.*)?$",
        r"\1:",
        "this line needs a colon at its end.",
    ),
    ("else-if", r"\belse\s*if\b", "elif", "Python writes `else if` as `elif`."),
    ("else-with-test", r"\belse\b(?=\s*[^\s:])", "elif", "`else` takes no condition. Use `elif`."),
    ("backward-comparison", r"=([<>])", r"\1=", "the `=` comes second: write `<=` and `>=`."),
    ("not-equal", r"<>|=!|≠", "!=", "Python writes `!=` for 'is not equal to'."),
    ("assign-for-equals", r"(?<![=!<>])=(?!=)", "==", "`=` assigns. To compare, write `==`."),
    ("increment", r"(\w)(\+|-)\2\s*$", r"\1 \2= 1", "Python has no `++` or `--`. Write `+= 1`."),
    ("c-logic", r"&&|\|\||!(?!=)", " and ", "Python writes `and`, `or` and `not` as words."),
    ("c-logic", r"!(?!=)", " not ", "Python writes `and`, `or` and `not` as words."),
    (
        "no-star",
        r"\b(\d+\.?\d*|\))\s*(?!(?:for|if|else|in|and|or|e[-+]?\d+)\b)([A-Za-z_])",
        r"\1 * \2",
        "a product needs its `*`: write `2 * x`, and not `2x`.",
    ),
    ("symbol", r"[\u2212\u2013\u00d7\u00b7\u00f7]", "-", "type the operator again, as - * or /."),
    ("symbol", r"[²³]", "**2", "write a power with `**`, as in `x ** 2`."),
    ("symbol", r"[\u201c\u201d\u2018\u2019]", '"', "these are curly quotes. Type plain ones."),
    ("keyword-as-name", r"\blambda\b", "name", "`lambda` is a word of Python's. Use another name."),
    ("return-equals", r"\breturn\s*=", "return ", "`return` takes no `=`."),
    ("print", r"\bprint\s+(.*)", r"print(\1)", "`print` needs parentheses around what it prints."),
    ("comment", r"^(\s*)//", r"\1#", "a comment starts with `#`."),
    ("for-without-in", r"\bfor\s+(\w+)\s+(?!in\b)", r"for \1 in ", "the `for` lacks its `in`."),
]
# Here Python's own message is proof enough, and only needs putting plainly.
_MESSAGES = [
    ("not-closed", r"was never closed", "a bracket opens on this line, and never closes."),
    ("not-opened", r"unmatched|does not match", "this line closes a bracket that is not open."),
    ("quote", r"unterminated", "a quotation mark opens here, and never closes."),
    ("not-indented", r"outside function", "this line stands outside the function. Indent it."),
    ("not-indented", r"outside loop|not properly in loop", "this line is not inside a loop."),
    ("not-indented", r"expected an indented", "the line after a colon must be indented further."),
    ("indentation", r"unexpected indent|unindent", "this line does not line up with those above."),
    ("tabs", r"tabs and spaces", "tabs and spaces are mixed. Indent with four spaces throughout."),
]


def explain(error: SyntaxError, source: str) -> Cause | None:
    """The slip behind a syntax error, if it is a familiar one."""
    slips = (SYNTAX._replace(id=f"slip:{name}", text=text) for name, text in _slips(error, source))
    return next(slips, None)


def _slips(error: SyntaxError, source: str) -> Iterator[tuple[str, str]]:
    yield from ((name, text) for name, words, text in _MESSAGES if re.search(words, error.msg))
    lines, i = source.split("\n"), (error.lineno or 0) - 1
    if not 0 <= i < len(lines) or len(lines[i]) > 1000:
        return
    for name, wrong, right, text in _MENDS:
        mended = re.sub(wrong, right, lines[i])
        is_a_test = name != "assign-for-equals" or re.search(r"\b(if|elif|while|return)\b", mended)
        if (
            is_a_test
            and mended != lines[i]
            and _gets_past([*lines[:i], mended, *lines[i + 1 :]], i)
        ):
            yield name, text


def _gets_past(lines: list[str], i: int) -> bool:
    try:
        require_compiles("\n".join(lines))
    except SyntaxError as error:
        return (error.lineno or 0) - 1 > i and not isinstance(error, IndentationError)
    return True
