"""Users' text, made safe to show."""

import re

# Control codes, the marks that break a line or turn its direction, and what no encoder takes.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str, keep: str = "") -> str:
    r"""The text with its control codes spelled out, except for those in `keep`.

    >>> printable("\x1b[2J\n"), printable("\x1b[2J\n", keep="\n")
    ('\\x1b[2J\\n', '\\x1b[2J\n')
    """
    return _UNSAFE.sub(lambda code: code[0] if code[0] in keep else ascii(code[0])[1:-1], text)
