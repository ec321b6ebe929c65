"""Matching a name as it was typed to a name as it was saved."""

import difflib
import unicodedata
from collections.abc import Sequence


def find_name(name: str, names: Sequence[str], what: str = "column") -> int:
    """The index of name in names, whatever its case, spacing and Unicode form."""
    for key in (str, _spelling, _folded):  # `X` and `x` may both be there: try the closest first.
        matches = [j for j, candidate in enumerate(names) if key(candidate) == key(name)]
        if len(matches) == 1:
            return matches[0]
        if matches:
            choices = " or ".join(repr(names[j]) for j in matches)
            raise ValueError(f"{name!r} could be {choices}: type it exactly.")
    folded = [_folded(candidate) for candidate in names]
    close = difflib.get_close_matches(_folded(name), folded, n=1)
    close += [candidate for candidate in folded if candidate.startswith(_folded(name))]
    hint = f" Did you mean {names[folded.index(close[0])]!r}?" if close else ""
    listed = ", ".join(map(repr, names[:20])) + (", ..." if len(names) > 20 else "")
    raise ValueError(f"there is no {what} {name!r}.{hint} The {what}s are {listed}.")


def unused_name(name: str, taken: set[str]) -> str:
    """The name, with a count after it if an earlier column has it too."""
    if name not in taken:
        return name
    return next(f"{name} ({k})" for k in range(2, len(taken) + 2) if f"{name} ({k})" not in taken)


def _spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def _folded(name: str) -> str:
    return _spelling(_spelling(name).casefold())
