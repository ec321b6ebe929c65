"""Checking somebody's own row reduction, step by step."""

from itertools import pairwise
from typing import NamedTuple

from fromscratch.formatting import counted
from fromscratch.worked.desk import how_far
from fromscratch.worked.verifying.labelled import fault_in_labelled
from fromscratch.worked.verifying.page import Written, read_page
from fromscratch.worked.verifying.unlabelled import Finding, examine_unlabelled

__all__ = ["Verification", "verify"]


class Verification(NamedTuple):
    """Whether every step is right, the first wrong `step` or None, and what to tell the writer."""

    correct: bool
    step: int | None
    feedback: str


def verify(text: str) -> Verification:
    r"""Check matrices written one row a line, with blank lines or operations between them.

    >>> verify("1 2\n3 4\nR2 <- R2 - 3 R1\n1 2\n0 10").step
    1

    Step 1 leads to the second matrix. Text that cannot be read is a ValueError.
    """
    page = read_page(text)
    doubts: list[str] = []
    for step, (before, after) in enumerate(pairwise(page), start=1):
        finding = _examine(before, after)
        place = f"Step {step} (to the matrix at line {after.line})"
        if finding and finding.is_fault:
            return Verification(
                False, step, "\n".join([f"{place} is wrong: {finding.words}", *doubts])
            )
        if finding:
            doubts.append(f"{place} is valid, but {finding.words}")
    summary = {
        1: f"There is just one matrix, of {counted(len(page[0].matrix), 'row')}: no step to check.",
        2: "The step is right.",
        3: "Both steps are right.",
    }.get(len(page), f"All {len(page) - 1} steps are right.")
    end = how_far(page[-1].matrix, page[-1].bar or page[0].bar).replace("It", "The last matrix", 1)
    return Verification(True, None, "\n".join([f"{summary} {end}", *doubts]))


def _examine(before: Written, after: Written) -> Finding | None:
    A, B = before.matrix, after.matrix
    if B.shape[1] != A.shape[1] or len(B) > len(A):
        return Finding(
            True,
            f"it has {counted(len(B), 'row')} of {B.shape[1]}, and the one before has {len(A)} of "
            f"{A.shape[1]}, but row operations keep the shape. Likely slip: an entry, or the blank "
            "line between two matrices, is missing.",
        )
    if not after.operations:
        return examine_unlabelled(A, B)
    fault = fault_in_labelled(A, B, after.operations)
    return Finding(True, fault) if fault else None
