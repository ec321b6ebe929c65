"""How `verify` judges steps that have no operations written down: `python benchmarks/verify.py`.

For each shape, random integer matrices give three kinds of step:

- elimination: from one matrix of `explain(rref, A)` to any later one;
- mixed: one to five row operations chosen at random, with no aim;
- slip: one or two steps of elimination, with one computed entry changed by 1 or 2, or negated.
"""

from collections import Counter
from fractions import Fraction
from random import Random

from fromscratch import Matrix, explain, rref
from fromscratch.linalg.elimination import RowOperation
from fromscratch.worked.verify import Verification, verify

MATRICES = 1000
SHAPES = [(2, 3), (3, 4), (2, 2), (3, 3), (4, 4), (4, 3)]
MULTIPLES = [1, -1, 2, -2, 3, -3, 4, 5, Fraction(1, 2), Fraction(-1, 3), Fraction(3, 2)]


def step(A: Matrix, B: Matrix) -> Verification:
    return verify(f"{A}\n\n{B}")


def mixed(random: Random, A: Matrix) -> Matrix:
    for _ in range(random.randint(1, 5)):
        kind = random.choice(["swap", "scale", "subtract", "subtract", "subtract"])
        rows = random.sample(range(len(A)), 2)
        A = RowOperation(kind, *rows, random.choice(MULTIPLES)).apply(A)
    return A


def tally(m: int, n: int) -> Counter[str]:
    random, counts = Random(m * 10 + n), Counter[str]()
    for _ in range(MATRICES):
        size = random.choice([2, 4, 8])
        A = Matrix([random.randint(-size, size) for _ in range(n)] for _ in range(m))
        route = [each.matrix for each in explain(rref, A).steps if each.matrix]
        k = random.randrange(max(1, len(route) - 1))
        start, later = route[k], route[k + 1 :] or route
        counts["refused"] += not step(start, random.choice(later)).correct
        counts["mixed refused"] += not step(start, mixed(random, start)).correct

        B = random.choice(later[:2]).copy()
        changed = [i for i in range(m) if B[i] not in list(start)]
        if computed := [(i, j) for i in changed for j in range(n) if B[i, j] not in (0, 1)]:
            i, j = random.choice(computed)
            B[i, j] += random.choice([1, -1, 2, -2 * B[i, j]])
            correct, _, feedback = step(start, B)
            counts["slips"] += 1
            counts["wrong"] += not correct
            counts["named"] += f"row {i + 1}, column {j + 1}" in feedback
    return counts


if __name__ == "__main__":
    print("| Shape | Elimination refused | Mixed refused | Slips called wrong | Entry named |")
    print("|---|---|---|---|---|")
    for m, n in SHAPES:
        c = tally(m, n)
        slips = f"{c['wrong'] / c['slips']:.0%} of {c['slips']} | {c['named'] / c['slips']:.0%}"
        print(f"| {m} x {n} | {c['refused']} | {c['mixed refused']} | {slips} |")
