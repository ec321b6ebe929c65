"""The words in an answer: `there is no solution`, `x2 is free`, `for any t`."""

import re

from fromscratch.notation.tokens import plain

_LONGEST = 2000  # Characters.
_OPENING = r"(?i)^(there (is|are)|it is|they are|(it|a|the system) (has|is)) "
_NONE = (
    r"no|none|dne|empty|empty set|\{ ?\}|\u2205|inconsistent|singular|no[nt][- ]?invertible|"
    r"none exists?|impossible|not possible|no such \w+( exists?)?|"
    r"no (solutions?|inverse)( exists?)?|does not exist|only (the )?zero( vector)?"
)
_LETTERS = r"[^\W\d]\w*(?:(?:,? and |, ?| )[^\W\d]\w*){0,7}?"  # "t", or "x2 and x3"
_REMARK = (
    rf"(?:^|[,;:|(\n]| and) ?{_LETTERS}(?: is| are| ?=)? ?"
    r"(?:free|arbitrary|real|in R|\u2208 ?R)\b\)?|[,;]? (?:for|where|with) [^=]*$"
)


def words(text: str) -> str:
    """The answer in plain characters, without a full stop or an opening such as 'it is'."""
    if len(text) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST:,} characters")
    return re.sub(_OPENING, "", plain(text).rstrip(".!"))


def phrase(text: str) -> str:
    """The words in lower case, with single gaps."""
    return " ".join(words(text).lower().split())


def says_none(text: str) -> bool:
    """Whether it says that there is no such thing."""
    return bool(re.fullmatch(_NONE, phrase(text)))


def says_many(text: str) -> bool:
    """Whether it says only that there are infinitely many."""
    return bool(re.fullmatch(r"(infinite(ly many)?|many)( solutions)?", phrase(text)))


def without_remarks(text: str) -> str:
    """Without saying that a letter may have any value, which every parameter may."""
    text = re.sub(_REMARK, "", re.sub(" +", " ", words(text)))
    return re.sub(r" (?:where|with) ", ", ", text)
