from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from hypothesis import strategies as st

from fromscratch import models
from fromscratch.course import Check, Mistake

FORBIDDEN = [models]


def try_no_labels(vote: Callable[[list[str]], object]) -> None:
    """Any error will do, and any str. The grader watches whether `-> str` stays true."""
    with suppress(Exception):
        vote([])


CHECKS = [
    Check(
        "majority_vote(labels)",
        lambda labels: Counter(labels).most_common(1)[0][0],
        examples=[
            (list(labels),)
            for labels in (
                "ab",
                "ba",
                "abb",
                "abba",
                "cbaab",
                "a",
                "aab",
                "abbcc",
                "abbbcc",
                "aabbb",
            )
        ]
        + [(["cat", "dog", "dog", "emu"],)],
        inputs=st.tuples(st.lists(st.sampled_from("abc"), min_size=1, max_size=7)),
    ),
    Check("try_no_labels(majority_vote)", lambda: None, helpers={"try_no_labels": try_no_labels}),
]

MISTAKES = [
    Mistake(
        "a tie goes to the last label in the list, not to the first.",
        {"> most": ">= most"},
        id="tie-to-last",
    ),
    Mistake(
        "a tie is decided by the alphabet, not by the order of the list.",
        {"in labels:": "in sorted(labels):"},
        id="tie-by-alphabet",
    ),
    Mistake(
        "the first label wins, whatever the count.",
        {"return winner": "return labels[0]"},
        id="first-label",
    ),
]
