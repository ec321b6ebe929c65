import math
from collections import Counter

from hypothesis import strategies as st

from fromscratch import Matrix, Vector, models
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices, vectors

FORBIDDEN = [models]


def expected(X: Matrix, labels: list[str], point: Vector, k: int) -> str:
    nearest = sorted(zip((math.dist(row, point) for row in X), labels))[:k]
    return Counter(label for _, label in nearest).most_common(1)[0][0]


@st.composite
def problems(draw: st.DrawFn) -> tuple[Matrix, list[str], Vector, int]:
    """No two rows are equally far from the point, so rounding cannot change their order."""
    point = draw(vectors((1, 3)))
    rows = {round(math.dist(row, point), 6): row for row in draw(matrices((2, 6), len(point)))}
    labels = [draw(st.sampled_from("abc")) for _ in rows]
    return Matrix(rows.values()), labels, point, draw(st.integers(1, len(rows)))


LINE = Matrix([[0], [3], [4]])
CHECKS = [
    Check(
        "knn_predict(X, labels, point, k)",
        expected,
        examples=[
            *((LINE[:2], list("ba"), Vector(at), k) for at in (1, 2) for k in (1, 2)),
            *((LINE, list("baa"), Vector(1), k) for k in (1, 2, 3)),
            (Matrix([[3, 0], [2, 2]]), list("ab"), Vector(0, 0), 1),
            (Matrix([[1], [2], [3], [4], [5]]), list("cbaab"), Vector(0), 5),
            # Two rows are equally far, and both vote, so their order does not matter.
            *((Matrix([[1], [2], [-2]]), list(each), Vector(0), 3) for each in ("aba", "abb")),
        ],
        inputs=problems(),
    ),
]

DISTANCES = "[(row - point).norm() for row in X]"
MISTAKES = [
    Mistake(
        "the farthest rows vote, and not the nearest.",
        {"order[:k]": "order[::-1][:k]"},
        id="farthest",
    ),
    Mistake(
        "k is ignored: only the nearest row votes.", {"order[:k]": "order[:1]"}, id="nearest-only"
    ),
    Mistake("k is ignored: all the rows vote.", {"order[:k]": "order"}, id="all-vote"),
    Mistake(
        "a tied vote is settled by the alphabet, not by the nearest neighbour.",
        {"max(votes,": "max(sorted(votes),"},
        id="tie-by-alphabet",
    ),
    Mistake(
        "the distance adds up absolute differences, not squares.",
        {".norm()": ".norm(1)"},
        id="manhattan",
    ),
    Mistake(
        "the first k rows vote, wherever they lie. The labels must follow the sorted distances.",
        {"order[:k]": "range(k)"},
        id="first-rows",
    ),
    Mistake(
        "only the k-th nearest row votes. All of the k nearest should.",
        {"order[:k]": "order[k - 1 : k]"},
        id="kth-only",
    ),
    Mistake(
        "you return the k nearest labels. Let them vote, and return the winner.",
        {"max(votes, key=votes.count)": "votes"},
        id="no-vote",
    ),
    Mistake(
        "of two rows that are equally far, one votes twice. Looking a distance up with `index` "
        "always finds the first: keep each label with its distance.",
        {"labels[i] for": f"labels[{DISTANCES}.index({DISTANCES}[i])] for"},
        id="same-distance",
    ),
    Mistake(
        "of two rows that are equally far, only one votes. A dict or a set keeps each distance "
        "once: use a list of pairs.",
        {"order[:k]": "list({(X[j] - point).norm(): j for j in order}.values())[:k]"},
        id="distance-as-key",
    ),
]
