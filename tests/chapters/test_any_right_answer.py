"""Where the mathematics allows many answers, the exercises of chapters 18 to 24 take them all."""

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.judge.judge import Judge

CATALOG = Catalog.load()
LAWS = "return keeps_sums and keeps_multiples"

# The exercise, a piece of its solution, and what takes its place
OTHER_ANSWERS = [
    ("find_dependence", "return weights", "return -weights / weights.norm()"),
    ("null_basis", "return basis", "return [-2 * v for v in reversed(basis)]"),
    ("null_basis", "return basis", "return [v + basis[0] for v in basis]"),
    ("column_basis", "return basis", "return [v + basis[0] for v in reversed(basis)]"),
    ("column_basis", "return basis", "return [row for row in rref(A.T) if any(row)]"),
    ("two_eigenvalues", "- root) / 2, (trace + root", "+ root) / 2, (trace - root"),
    ("find_eigenvector", "null_space(shifted).column(0)", "sum(null_space(shifted).T) / -3"),
    ("linearity_property", LAWS, "return (T(c * v + w) - c * T(v) - T(w)).norm() < 1e-6"),
    ("linearity_property", LAWS, "return T(v + c * w).is_close(T(v) + c * T(w))"),
    ("linearity_property", LAWS, "return keeps_sums and T(c * w).is_close(c * T(w))"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "old", "new"), OTHER_ANSWERS)
def test_another_right_answer_passes(name, old, new):
    exercise = CATALOG.find(name)
    assert exercise.solution.count(old) == 1
    verdict = Judge(exercise).verdict(exercise.solution.replace(old, new))
    assert verdict.status == "passed", verdict
