"""A step whose operations are written down: the next matrix must be what they give."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.limits import MOST_DIGITS, digits, too_long
from fromscratch.worked.typeset import listed
from fromscratch.worked.verifying._slips import Recipe, Term, compare
from fromscratch.worked.verifying.operations import Operation, Swap, why_not_allowed
from fromscratch.worked.verifying.unlabelled import is_routine

_MOST_READINGS = 16  # Each label such as R1 + R2 doubles them.


def fault_in_labelled(A: Matrix, B: Matrix, labels: list[list[Operation]]) -> str | None:
    """What is wrong with the step from A to B, or None if any reading of the labels gives B."""
    faults = [_fault(A, B, E) for E in _readings(labels, len(A))]
    if not faults:
        return f"{next(filter(None, (why_not_allowed(first) for first, *_ in labels)))}."
    count, fault = min(faults, key=lambda each: each[0])
    if not count:
        return None
    at_once = _combine([first for first, *_ in labels], len(A), in_turn=False)
    if at_once @ A == B:
        return (
            "the operations were all worked from the old rows. Do one, and use its result in the "
            "next: otherwise a row can be lost for good."
        )
    return fault


def _readings(labels: list[list[Operation]], height: int) -> Iterator[Matrix]:
    """Each invertible E for which the labels could mean E @ A: done in turn, or all at once."""
    for operations in islice(product(*labels), _MOST_READINGS):
        if not any(map(why_not_allowed, operations)):
            yield _combine(operations, height, in_turn=True)
        if len(operations) > 1 and len({each.row for each in operations}) == len(operations):
            E = _combine(operations, height, in_turn=False)
            if rank(E) == height:
                yield E


def _combine(operations: Sequence[Operation], height: int, in_turn: bool) -> Matrix:
    """The operations, done to the identity."""
    E = Matrix.identity(height).exact()
    source = E if in_turn else E[:]
    for operation in operations:
        i = operation.row
        if isinstance(operation, Swap):
            E[i], E[operation.other] = E[operation.other], E[i]
        else:
            terms = (weight * source[k] for k, weight in operation.weights.items())
            E[i] = sum(terms, start=Vector.zeros(height))
            if digits(E[i].elements) > MOST_DIGITS:
                raise too_long("these operations")
    return E


def _fault(A: Matrix, B: Matrix, E: Matrix) -> tuple[int, str]:
    """How many entries of B are not those of E @ A, and what is wrong with the first."""
    recipes = [_recipe(weights, A, i) for i, weights in enumerate(E)]
    if len(B) < len(A):  # Rows of zeros may be left out.
        recipes.sort(key=lambda recipe: not any(recipe.value))
        B = Matrix([*B, *Matrix.zeros(len(A) - len(B), A.shape[1])])
    wrong = [i for i, recipe in enumerate(recipes) if recipe.misses(B[i])]
    if not wrong:
        return 0, ""
    if all(recipes[i].is_copy() and is_routine(A, B, i) for i in wrong) and (
        rank(A) == rank(B) == rank(Matrix([*A, *B]))
    ):
        named = [i for i, recipe in enumerate(recipes) if recipe.terms[0].name != f"R{i + 1}"]
        if not set(named) & set(wrong):
            return 0, ""  # Some more of the usual operations, which were not written down.
    i = wrong[0]
    recipe = recipes[i]
    if str(recipe) == f"R{i + 1}":
        rule = f"no operation changes row {i + 1}"
    else:
        rule = f"the new row {i + 1} is {'the old ' * recipe.is_copy()}{recipe}"
    count = sum(len(recipes[k].misses(B[k])) for k in wrong)
    if sorted(map(list, B)) == sorted(list(each.value) for each in recipes):
        return count, (
            f"{rule}, which is {listed(recipe.value)}. Likely slip: a swap, since the rows are "
            "right but their order is not the one that the operations give."
        )
    if B[i] == A[i] and recipe.value in list(B):
        k = list(B).index(recipe.value)
        if B[k] != A[k]:
            return count, (
                f"{rule}, but you put that in row {k + 1}. Likely slip: the operation names the "
                "wrong row as the one that changes."
            )
    return count, f"{rule}, so {compare(B[i], recipe, i)}"


def _recipe(weights: Vector, A: Matrix, i: int) -> Recipe:
    order = sorted(range(len(A)), key=lambda k: (k != i, weights[k] != 1))
    return Recipe(*(Term(weights[k], f"R{k + 1}", A[k]) for k in order if weights[k]))
