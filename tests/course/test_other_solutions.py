"""Where an exercise leaves room, answers that take another road than the solution pass too."""

import textwrap

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import _BLOCK
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.runners.processes import ProcessRunner

# What takes the place of each part of the solution, in order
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
    "saved_model": [
        "scaler = fs.StandardScaler()\n"
        "theta = fs.least_squares(scaler.fit_transform(X).with_intercept(), y)\n"
        "with open(path, 'w') as file:\n"
        "    json.dump([v.elements for v in (scaler.mean_, scaler.scale_, theta)], file)",
        "m, s, t = map(Vector.of, json.loads(Path(path).read_text()))\n"
        "return t[0] + t[1:] @ ((row - m) / s)",
    ],
    "stable_variance": [
        "centre = squares = 0.0\n"
        "for n, value in enumerate(x, 1):\n"
        "    step = value - centre\n"
        "    centre += step / n\n"
        "    squares += step * (value - centre)\n"
        "return squares / len(x)"
    ],
    "safe_norm": [
        "exponent = math.frexp(max(abs(v)))[1]\n"
        "return math.ldexp(sum(math.ldexp(x, -exponent) ** 2 for x in v) ** 0.5, exponent)"
    ],
    "orthogonal_property": [
        "p = project(v, u)\n"
        "return abs((v - p) @ u) < 1e-6 and abs((p @ u) ** 2 - (p @ p) * (u @ u)) < 1e-6"
    ],
    "orthogonal_property, by comparing": [
        "return project(v, u).is_close(u * (u @ v) / (u @ u), abs_tol=1e-6)"
    ],
    "gram_schmidt": [
        "found: list[Vector] = []\n"
        "for w in A.T:\n"
        "    for _ in range(2):\n"
        "        w = w - sum((w @ q) * q for q in found)\n"
        "    found.append(w / w.norm())\n"
        "return Matrix(found).T"
    ],
    "power_iteration": [
        "v = start / start.norm()\n"
        "while True:\n"
        "    w = -(A @ v) / (A @ v).norm()\n"
        "    if min((w - v).norm(), (w + v).norm()) < 1e-6:\n"
        "        return w @ A @ w, w\n"
        "    v = w"
    ],
    "first_component": [
        "from fromscratch import eigh\n"
        "Z = X.map_columns(center)\n"
        "values, vectors = eigh(Z.T @ Z / (len(X) - 1))\n"
        "return -vectors.column(-1), values[-1] / sum(values)"
    ],
    "sigmoid": ["return (1 + math.tanh(z / 2)) / 2"],
    "mini_batches": [
        "order = random.Random(seed).sample(range(len(y)), len(y))\n"
        "A, b = Matrix(X[i] for i in order), Vector.of(y[i] for i in order)\n"
        "starts = range(0, len(y), batch_size)\n"
        "return [(A[i : i + batch_size], b[i : i + batch_size]) for i in starts]"
    ],
}


def answer(name):
    exercise = Catalog.load().find(name.partition(",")[0])
    source = exercise.source.read_text(encoding="utf-8")
    for body in BODIES[name]:
        source, found = _BLOCK.subn(textwrap.indent(f"{body}\n", "    "), source, count=1)
        assert found
    assert not _BLOCK.search(source), "a part of the solution is left"
    imports = "import collections, itertools\nimport fromscratch as fs\n"
    return Answer(exercise, (imports + source).encode())


@pytest.fixture(scope="module")
def results(grading_cache):
    with Grader(ProcessRunner(grading_cache)) as grader:
        return dict(zip(BODIES, grader.grade(map(answer, BODIES))))


@pytest.mark.slow
@pytest.mark.parametrize("name", BODIES)
def test_another_road_passes(name, results):
    assert results[name].passed, results[name].feedback
