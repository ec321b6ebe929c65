"""The frame of a report or a quiz: one HTML file that runs nothing and fetches nothing."""

from html import escape

from fromscratch._text import printable

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def as_html(text: str) -> str:
    """Plain text, ready to stand in a page.

    >>> as_html("a < b")
    'a &lt; b'
    """
    return escape(printable(text, keep="\n"))


def page(title: str, style: str, body: str) -> str:
    """`title` is text, `style` is CSS, and `body` is HTML."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<link rel="icon" href="data:,">\n'
        f"<title>{as_html(title)}</title>\n<style>{style}</style>\n</head>\n"
        f"<body>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )
