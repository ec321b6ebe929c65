from fromscratch import Matrix, Vector, null_space, solution_set
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses
from fromscratch.course.strategies import matrices

FORBIDDEN = [null_space, solution_set]


def giving(*columns: list[float]) -> Function:
    return Function(f"lambda A: Matrix.from_columns({list(columns)})")


def with_right_basis(A: Matrix) -> tuple[Function, Matrix]:
    return giving(*map(list, null_space(A).T)), A


FLAT = Matrix([[1, 2, 3], [2, 4, 6]])
WIDE = Matrix([[1, 0, 2, 1], [0, 1, -1, 3]])
FIRST, SECOND = Vector(-2, 1, 1, 0), Vector(-1, -3, 0, 1)
NEARLY = [
    *near_misses(f"lambda A: Matrix([{FIRST!r} + error, {SECOND!r}]).T", 4, by=0.01),
    *near_misses(f"lambda A: Matrix([{FIRST!r}, {SECOND!r} + error]).T", 4, by=0.01),
]
CHECKS = [
    Check(
        "basis_property(find_basis, A)",
        lambda find_basis, A: True,
        examples=[
            (giving([-2, 1]), Matrix([[1, 2]])),
            (giving([-2, 1, 0], [-3, 0, 1]), FLAT),
            (giving([1, 1, -1], [4, -2, 0]), FLAT),
            (giving([1, 1]), Matrix([[1, -1], [-2, 2]])),
            (giving([3, -1]), Matrix([[1, 3], [2, 6], [-1, -3]])),
            (giving([-2, 1, 1, 0], [-1, -3, 0, 1]), WIDE),
            (giving([1, 1, -1], [2, -1, 0]), Matrix([[0.1, 0.2, 0.3]])),
        ],
        inputs=matrices((1, 2), (3, 4)).map(lambda A: with_right_basis(A.map(round))),
        about="This is a basis of the null space, so the property must hold.",
    ),
    Check(
        "basis_property(find_basis, A)",
        lambda find_basis, A: False,
        examples=[
            (giving([2, 1]), Matrix([[1, 2]])),
            (giving([0, 0]), Matrix([[1, 2]])),
            (giving([-2, 1, 0]), FLAT),
            (giving([-2, 1, 0], [4, -2, 0]), FLAT),
            (giving([-2, 1, 0], [-3, 0, 1], [1, 1, -1]), FLAT),
            (giving([-2, 1, 0], [3, 0, 1]), FLAT),
            (giving([-1, 1, 0, 0], [0, -1, 1, 0], [-1, 0, 1, 0]), Matrix([[1, 1, 1, 1]])),
            *((wrong, WIDE) for wrong in NEARLY),
        ],
        about="This is not a basis of the null space, so the property must fail.",
    ),
]

ALL, COUNT = "are_solutions and are_independent and are_enough", "A.shape[1] - rank(A)"
MISTAKES = [
    Mistake(
        "every impostor obeys your laws too, so they tell nothing apart.",
        {ALL: "True"},
        id="too-weak",
    ),
    Mistake(
        "any solutions get through. They must also be independent, and there must be enough.",
        {ALL: "are_solutions"},
        id="solutions-only",
    ),
    Mistake(
        "you do not test that A sends the vectors to zero.",
        {ALL: "are_independent and are_enough"},
        id="not-solutions",
    ),
    Mistake(
        "dependent vectors get through, if their number is right.",
        {ALL: "are_solutions and are_enough"},
        id="not-independent",
    ),
    Mistake(
        "too few vectors get through. Compare their number with the nullity.",
        {ALL: "are_solutions and are_independent"},
        id="too-few",
    ),
    Mistake(
        "vectors that span the null space get through, even with one to spare.",
        {ALL: f"are_solutions and rank(N) == {COUNT}"},
        id="one-to-spare",
    ),
    Mistake(
        "only the first vector is multiplied by A. Test them all.",
        {"in N.T)": "in N.T[:1])"},
        id="first-vector",
    ),
    Mistake(
        "the nullity is the number of columns minus the rank. You start from the rows.",
        {COUNT: "len(A) - rank(A)"},
        id="rows-minus-rank",
    ),
    Mistake(
        "the nullity is the number of columns minus the rank, and the rank can be less than the "
        "number of rows.",
        {COUNT: "A.shape[1] - len(A)"},
        id="columns-minus-rows",
    ),
    Mistake(
        "you ask for as many vectors as the rank. The nullity is the number of columns minus the "
        "rank.",
        {COUNT: "rank(A)"},
        id="rank-for-nullity",
    ),
    Mistake(
        "you multiply A by the rows of the basis Matrix. Its vectors are the columns, which are "
        "the rows of its transpose.",
        {"in N.T)": "in N)"},
        id="rows-of-basis",
    ),
    Mistake(
        "any solutions get through, unless all are zero. They must be independent, and there must "
        "be enough.",
        {ALL: "are_solutions and rank(N) > 0"},
        id="not-zero-only",
    ),
]
