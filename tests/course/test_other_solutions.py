"""Where an exercise leaves room, answers that take another road than the solution pass too."""

import pytest

from fromscratch.course._catalog import find
from fromscratch.course._grader import Answer, Grader

# The bodies for each stub's unwritten functions, in order
BODIES = {
    "scale_vector": ["return v.map(lambda entry: entry * c)"],
    "dot_product": ["return sum(v * w)"],
    "transpose": ["return Matrix([A.column(j) for j in range(A.shape[1])])"],
    "matrix_product": [
        "C = Matrix.zeros(len(A), B.shape[1])\n"
        "for i, j, k in itertools.product(range(len(A)), range(len(B[0])), range(len(B))):\n"
        "    C[i][j] += A[i][k] * B[k][j]\n"
        "return C"
    ],
    "variance_property": [
        "a, b = variance(1000 - 0.1 * x), variance(x) / 100\nreturn abs(a - b) < 1e-9"
    ],
    "checked_mean": [
        "bad = [i for i, v in enumerate(x) if v != v or abs(v) == math.inf]\n"
        "if bad or not x:\n"
        "    raise ValueError(f'x[{bad[0]}] is no number' if bad else 'Empty!')\n"
        "return math.fsum(x) / len(x)"
    ],
    "safe_z_score": ["try:\n    return z_score(x)\nexcept ValueError:\n    return x - x"],
    "knn_predict": [
        "pairs = sorted(((row - point) @ (row - point), label) for row, label in zip(X, labels))\n"
        "return collections.Counter(label for _, label in pairs[:k]).most_common()[0][0]"
    ],
    "solve": [
        "M = Matrix([*row, c] for row, c in zip(A, b))\n"
        "for j in range(len(M)):\n"
        "    p = max(range(j, len(M)), key=lambda i: abs(M[i, j]) / max(abs(M[i, :-1])))\n"
        "    M[p], M[j] = M[j], M[p] / M[p, j]\n"
        "    for i in set(range(len(M))) - {j}:\n"
        "        M[i] -= M[i, j] * M[j]\n"
        "return M.column(-1)"
    ],
    "fit_line": [
        "n, sx, sy = len(x), sum(x), sum(y)\n"
        "m = (n * (x @ y) - sx * sy) / (n * (x @ x) - sx * sx)\n"
        "return (sy - m * sx) / n, m"
    ],
    "normal_equations": ["return fs.inverse(X.T @ X) @ X.T @ y"],
    "residual_property": [
        "theta, cost = fit(X, y), fs.MeanSquaredError(X, y).cost\n"
        "nudges = Matrix.identity(len(theta)) / 1000\n"
        "return all(cost(theta) < min(cost(theta + d), cost(theta - d)) for d in nudges)"
    ],
    "minimize": [
        "while max_steps and abs(d := derivative(start)) >= tolerance:\n"
        "    start -= d * learning_rate\n"
        "    max_steps -= 1\n"
        "return start"
    ],
    "gradient_property": [
        "nudges = 1e-6 * fs.Matrix.identity(len(theta))\n"
        "slopes = Vector.of((cost(theta + d) - cost(theta)) * 1e6 for d in nudges)\n"
        "return slopes.is_close(gradient(theta), abs_tol=1e-4)"
    ],
    "steps_to_target": [
        "J, start = MeanSquaredError(X, y), 0 * X[0]\n"
        "path = itertools.chain([start], fs.descend(J.gradient, start, learning_rate))\n"
        "return next(n for n, theta in enumerate(path) if J.cost(theta) <= target)"
    ],
    "orthogonal_property": ["return project(v, u).is_close(u * (u @ v) / (u @ u), abs_tol=1e-6)"],
    "saved_model": [
        "scaler = fs.StandardScaler()\n"
        "theta = fs.least_squares(scaler.fit_transform(X).with_intercept(), y)\n"
        "with open(path, 'w') as file:\n"
        "    json.dump([v.elements for v in (scaler.mean_, scaler.scale_, theta)], file)",
        "m, s, t = map(Vector.of, json.loads(Path(path).read_text()))\n"
        "return t[0] + t[1:] @ ((row - m) / s)",
    ],
}


def filled_in(name):
    source = find(name).stub
    for body in BODIES[name]:
        source = source.replace("raise NotImplementedError", body.replace("\n", "\n    "), 1)
    return ("import collections, itertools\nimport fromscratch as fs\n" + source).encode()


@pytest.fixture(scope="module")
def results(grading_cache):
    with Grader(grading_cache) as grader:
        return dict(zip(BODIES, grader.grade(Answer(find(n), filled_in(n)) for n in BODIES)))


@pytest.mark.parametrize("name", BODIES)
def test_another_road_passes(name, results):
    assert results[name].passed, results[name].feedback
