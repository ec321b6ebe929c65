"""`explore`: a figure to drag, with a chapter's own numbers. site/web/src/figures/ draws it."""

from fromscratch.display import outlet
from fromscratch.display._blocks import Piece
from fromscratch.display._explorables import FIGURES, WORDS


def explore(figure: str, *, question: str, answer: str = "", **numbers: object) -> None:
    """Place a figure to drag on the course's site. Elsewhere, one line says that it is there.

    >>> explore("map", A=[[2, 1], [0, 1]], question="Can you flatten the plane?")
    (The course's site has a figure to drag here: the plane under a linear map.)

    The answer stays folded until it is asked for. docs/writing-chapters.md lists the figures.
    """
    if not isinstance(figure, str) or figure not in FIGURES:
        raise ValueError(f"there is no figure {figure!r:.60}. There are: {', '.join(FIGURES)}")
    shows, arguments, needs, is_met = FIGURES[figure]
    if numbers.keys() != arguments.keys():
        raise TypeError(
            f"the figure {figure!r} takes {', '.join(arguments)}, question and answer, "
            f"but got {', '.join([*numbers, 'question'])}"
        )
    given = {}
    for name, (wanted, read) in (arguments | {"question": WORDS, "answer": WORDS}).items():
        value = (numbers | {"question": question, "answer": answer})[name]
        try:
            given[name] = read(value)
        except (TypeError, ValueError):
            raise ValueError(
                f"in the figure {figure!r}, {name} must be {wanted}, but is {value!r:.80}"
            ) from None
    if not is_met(given):
        raise ValueError(f"the figure {figure!r} needs {needs}")
    words = f"(The course's site has a figure to drag here: {shows}.)"
    output = {"kind": "explorable", "text": words, "figure": figure, "given": given}
    outlet.send(output, Piece(words).markdown)
