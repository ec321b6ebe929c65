from fromscratch import PCA, Matrix, Vector, covariance, eigh
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [PCA]


def either_sign(result: object) -> object:
    """v and -v are the same answer, so make the first entry that is clearly not zero positive."""
    match result:
        case (Vector() as v, share) if next((x for x in v if abs(x) > 1e-3), 0) < 0:
            return 0 - v, share
    return result


def spread(X: Matrix) -> tuple[Vector, Matrix]:
    """The variances along the components, from the smallest up, and the components as columns."""
    return eigh(Matrix([covariance(a, b) for b in X.T] for a in X.T))


def expected(X: Matrix) -> object:
    variances, components = spread(X)
    return either_sign((components.column(-1), variances[-1] / sum(variances)))


def with_clear_winner(X: Matrix) -> tuple[Matrix]:
    """Stretch a cloud that is nearly round, where rounding could decide the direction."""
    while (variances := spread(X)[0])[-2] > variances[-1] / 2:
        X = X * Vector(2).concat(Vector.ones(X.shape[1] - 1))
    return (X,)


CODE, HELPERS = "either_sign(first_component(X))", {"either_sign": either_sign}
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[1, 9], [4, 5]]),),
            (Matrix([[10, 1], [14, 1], [10, 3], [14, 3]]),),
            (Matrix([[1, 2, 0], [2, 5, 1], [4, 7, 5], [7, 15, 2]]),),
        ],
        helpers=HELPERS,
        absolute=1e-5,  # An answer may use power iteration, and stop when little changes.
    ),
    Check(
        CODE,
        expected,
        examples=[(Matrix([[5, 1], [5, 3]]),)],
        inputs=matrices((3, 5), (2, 3), varied=True).map(with_clear_winner),
        helpers=HELPERS,
        absolute=1e-5,
    ),
]

CENTRED, SHARE = "X.map_columns(center)", "s[0] ** 2 / sum(s**2)"
MISTAKES = [
    Mistake(
        "the data is not centred, so your direction points from zero towards the cloud.",
        {CENTRED: "X"},
        id="not-centred",
    ),
    Mistake(
        "the columns are scaled as well as centred, which changes the cloud's shape. Only centre.",
        {CENTRED: "X.map_columns(lambda x: center(x) / center(x).norm())"},
        id="scaled",
    ),
    Mistake(
        "each row is centred on its own mean. It is the columns that need centring.",
        {CENTRED: "Matrix(center(row) for row in X)"},
        id="rows-centred",
    ),
    Mistake(
        "your share compares standard deviations. Variances go with the squares, s ** 2.",
        {SHARE: "s[0] / sum(s)"},
        id="share-of-stds",
    ),
    Mistake(
        "this is the variance along the component. Divide it by the total variance.",
        {SHARE: "s[0] ** 2 / len(X)"},
        id="variance-not-share",
    ),
    Mistake(
        "this is the direction of least variance. svd puts the largest first, but eigh last.",
        {"Vt[0]": "Vt[-1]", SHARE: "s[-1] ** 2 / sum(s**2)"},
        id="least-variance",
    ),
    Mistake(
        "you take a column of Vt, but the directions are its rows.",
        {"Vt[0]": "Vt.column(0)"},
        id="column-of-vt",
    ),
    Mistake(
        "you take a row of eigh's vectors, but the eigenvectors are its columns.",
        {"center, svd": "center, eigh, svd", "Vt[0]": "eigh((Vt.T * s**2) @ Vt).vectors[-1]"},
        id="row-of-vectors",
    ),
    Mistake(
        "your direction has one entry for each point, as the columns of U do. It needs one for "
        "each column of X.",
        {"_, s, Vt": "U, s, Vt", "Vt[0]": "U.column(0)"},
        id="column-of-u",
    ),
]
