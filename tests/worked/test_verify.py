import re
from fractions import Fraction as F
from random import Random

import pytest

import fromscratch as fs
from fromscratch import Matrix
from fromscratch.linalg.elimination import RowOperation
from fromscratch.worked.typeset import written
from fromscratch.worked.verify import verify
from tests.support import refused


def checked(text):
    """' / ' ends a line, and ' // ' leaves a blank one."""
    return verify(text.replace(" // ", "\n\n").replace(" / ", "\n"))


def page(*items):
    return "\n\n".join(map(str, items))


def any_matrix(random, m, n):
    return Matrix([random.randint(-5, 6) for _ in range(n)] for _ in range(m)).exact()


def any_operation(random, m):
    kind = random.choice(["swap", "scale", "subtract", "subtract"])
    return RowOperation(kind, *random.sample(range(m), 2), random.choice([-3, -1, 2, 5, F(1, 2)]))


SHAPES = [(2, 2), (2, 3), (3, 3), (3, 4), (4, 3), (4, 4)]


@pytest.mark.parametrize("shape", SHAPES)
def test_any_valid_route_is_right_with_or_without_labels(shape):
    random = Random(sum(shape))
    for _ in range(20):
        A = B = any_matrix(random, *shape)
        operations = [any_operation(random, len(A)) for _ in range(random.randint(1, 4))]
        for operation in operations:
            B = operation.apply(B)
        labels = random.choice([", ", "; ", "\n"]).join(written(each).text for each in operations)
        assert verify(page(A, labels, B))[:2] == verify(page(A, B))[:2] == (True, None)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_elimination_is_right_in_strides_of_any_length(shape):
    random = Random(sum(shape))
    for _ in range(8):
        worked = fs.explain(fs.rref, any_matrix(random, *shape))
        matrices = [step.matrix for step in worked.steps if step.matrix]
        strides = [A for A in matrices if random.random() < 0.5]
        for text in (str(worked), page(matrices[0], *strides, matrices[-1])):
            correct, _, feedback = verify(text)
            assert correct
            assert "is in reduced row echelon form" in feedback


@pytest.mark.parametrize("shape", SHAPES)
def test_a_labelled_slip_is_always_located(shape):
    random = Random(sum(shape))
    for _ in range(10):
        items = [A := any_matrix(random, *shape)]
        step, i, j = random.randint(1, 3), *map(random.randrange, shape)
        for k in (1, 2, 3):
            operation = any_operation(random, len(A))
            A = operation.apply(A)
            A[i, j] += F(1, 7) * (k == step)
            items += [written(operation).text, A]
        outcome = verify(page(*items))
        assert outcome[:2] == (False, step)
        assert f"row {i + 1}, column {j + 1} should be" in outcome.feedback


def test_an_unlabelled_slip_in_a_system_is_located():
    random = Random(1)
    for _ in range(30):
        A = any_matrix(random, 3, 4)
        if A[0, 0] and fs.rank(A) == 3 and all(fs.null_space(A).column(0)):
            B = Matrix([A[0], *(row - row[0] / A[0, 0] * A[0] for row in A[1:])])
            i, j = random.randint(1, 2), random.randint(1, 3)
            B[i, j] += 1
            outcome = verify(page(A, B))
            assert outcome[:2] == (False, 1)
            assert f"row {i + 1}, column {j + 1} should be" in outcome.feedback


def test_an_unlabelled_slip_between_invertible_matrices():
    caught = checked("1 2 3 / 4 5 6 / 7 8 10 // 1 2 3 / 0 -3 -5 / 0 -6 -11")
    assert caught[:2] == (False, 1)
    assert "row 2, column 3 should be 6 - 4 * 3 = -6, not -5" in caught.feedback
    assert checked("1 2 3 / 4 5 6 / 7 8 10 / R2 <- -R2 - 3 R1 + R3 / 1 2 3 / 0 -3 -5 / 7 8 10")[0]
    doubted = checked("1 2 / 3 4 // 1 2 / 0 -3")  # A multiple of the right row.
    assert doubted.correct
    assert "row 2, column 2 should be 4 - 3 * 2 = -2, not -3" in doubted.feedback


@pytest.mark.parametrize(
    "label",
    [
        "R2 = R2 - 3R1",
        "R2 \u2192 R2 \u2212 3R1",
        "-3R1 + R2 -> R2",
        "-3 R1 + R2 = R2",
        "-3R1 + R2",
        "r_2 -= 3 r_1",
        "II - 3\u00b7I",
        "R\u2082 \u2190 R\u2082 + (\u22123)R\u2081",
        r"R_{2} \to R_{2} - 3R_{1}",
        r"R_{2} \leftarrow R_{2} - \frac{6}{2} R_{1}",
        "R2 <- R2 + 3/-1 R1",
        "Add -3 times row 1 to row 2.",
        "subtract 3 R1 from R2",
        "--R2-3R1-->",
        "~ L2 := L2 - 3*L1  # as in the lecture",
        "Step 1: R2' = R2 - 3R1",
        "1. (R2 - 3R1)",
        "R2 <- R2 - R1 / R2 <- R2 - 2R1",
    ],
)
def test_notations(label):
    assert checked(f"1 2 / 3 4 / {label} / 1 2 / 0 -2").correct
    assert checked(f"1 2 / 3 4 / {label} / 1 2 / 0 1").step == 1


@pytest.mark.parametrize(
    "text",
    [
        "Problem 2 // A = [1 2 | 3] /     [4 5 | 6] / ~ / [1 2 | 3] / [0 -3 | -6] / So x = -1.",
        "1 2 : 3 / 4 5 : 6 // 1 2 : 3 / 0 -3 : -6",
        "1,2,3 / 4,5,6 / ----- / 1,2,3 / 0,-3,-6",
        pytest.param(f"1 2 3 / 4 5 6 / {'-' * 100_000} / 1 2 3 / 0 -3 -6", id="a long rule"),
        "1 2 3 / 4 5 6 // 1 2 3 / 0 (-3) (-6)",
        "1\t2\t3\r\n4\t5\t6\r\n \r\n1\t2\t3\r\n# a remark\r\n0\t-3\t-6\r\n",
        "1 2 3 / 4 5 6   -4R1 + R2 // 1 2 3 / 0 -3 -6",
        "1 2 3 / 4 5 6 // 1 2 3 / 0 -3 -6 R2 - 4R1",
        "R1: 1 2 3 / R2: 4 5 6 // R1: 1 2 3 / R2: 0 -3 -6",
        "1 2 3; 4 5 6 / [[1, 2, 3], [0, -3, -6]]",
    ],
)
def test_layouts(text):
    assert checked(text).feedback.startswith("The step is right. The last matrix is in echelon")
    assert checked(text.replace("-6", "-7"))[:2] == (False, 1)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 / 3 4 / R1 + R2 / 1 2 / 4 6",
        "1 2 / 3 4 / R1 + R2 / 4 6 / 3 4",
        "2 4 / 3 4 / R1 <- R1/2, R2 <- R2 - 3 R1 / 1 2 / 0 -2",  # In turn.
        "2 4 / 3 4 / R1 <- R1/2, R2 <- R2 - 3/2 R1 / 1 2 / 0 -2",  # Both from the old rows.
        "1 2 / 2 4 / 3 7 / R2 <- R2 - 2 R1 / 1 2 / 0 0 / 0 1",  # R3's goes without saying.
        "1 2 / 2 4 / 3 7 / R2 <- R2 - 2 R1 / 1 2 / 3 7",
        "1 2 / 2 4 // 1 2",
        "1 2 / 3 4 // 1 0 / 0 1",
    ],
)
def test_liberties(text):
    assert checked(text)[:2] == (True, None)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("1 2 | 1 / 3 4 | 2 / R2 - 3R1 / 1 2 | 1 / 0 -2 | 2", "applies to the whole row"),
        ("1 -2 / 3 4 / R2 - 3R1 / 1 -2 / 0 -2", "subtracting a negative number adds"),
        ("1 2 / 3 4 / R2 - 3R1 / 1 2 / 0 10", "added, not subtracted"),
        ("1 3 / 3 4 / R2 - 3R1 / 1 3 / 0 1", "R1 was not multiplied by 3"),
        ("1 2 / 3 4 / R2 - 2R1 / 1 2 / 0 -2", "what you wrote is R2 - 3 R1"),
        ("1 2 / 3 4 / R2 - 3R1 / 1 2 / 3 4", "not carried out"),
        ("1 2 / 3 4 / R2 - 3R1 / 1 -2 / 0 -2", "as the row was copied"),
        ("1 2 / 3 4 / R1 <- R2 - 3R1 / 1 2 / 0 -2", "names the wrong row"),
        ("2 4 / R1/2 / 4 8", "multiplying by 2 in place of dividing"),
        ("3 1 / R1/3 / 1 0.33", "rounding"),
        ("1 2 / 3 4 / R1 <-> R2 / 1 2 / 3 4", "a swap"),
        ("1 2 / 3 4 / R1 <- 0 R1 / 0 0 / 3 4", "by 0"),
        ("1 2 / 3 4 / R2 <- R1 / 1 2 / 1 2", "lost for good"),
        ("1 2 / 3 4 / R1 <- R1 - R2, R2 <- R2 - R1 / -2 -2 / 2 2", "from the old rows"),
        ("1 2 3 / 4 5 6 // 1 2 3 / 0 13 18", "added, not subtracted"),
        ("1 2 3 / 4 5 6 // 1 2 3 / 9 1 7", "has -7 in column 3, not 7"),
        ("1 2 3 / 4 5 6 // 1 2 3 / 0 0 0", "the rank fell from 2 to 1"),
        ("1 2 / 3 4 // 1 2 / 0 0", "row 2, column 2 should be"),
        ("1 2 / 3 4 // 1 2", "a row is missing"),
        ("1 2 / 3 4 // 1 2 0 / 3 4 0", "keep the shape"),
    ],
)
def test_named_slips(text, phrase):
    correct, step, feedback = checked(text)
    assert (correct, step) == (False, 1)
    assert phrase in feedback


def test_only_the_first_wrong_step_is_named():
    outcome = checked("2 4 6 / 1 1 1 // 1 2 3 / 1 1 1 // 1 2 3 / 0 -1 2 // 1 2 3 / 0 1 9")
    assert (outcome.step, re.findall(r"Step \d|line \d", outcome.feedback)) == (
        2,
        ["Step 2", "line 7"],
    )


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("Dear diary", ["no matrix"]),
        ("1 2 / 3 // 1 2", ["line 2", "has 1 number"]),
        ("1 2 / 3 4 // 1 2 / O -2", ["line 5", "'O' is not a number"]),
        ("1 2 / 3 4 / R2 <- R2 - 3 Q1 / 1 2 / 0 -2", ["line 3", "not a row operation"]),
        ("1 2 / 3 4 / R3 <-> R1 / 1 2 / 3 4", ["line 3", "no row 3"]),
        ("1 2 / 3 4 // 1 2 / k -2", ["line 5", "'k' is not a number"]),
        ("1 2 / √2 4", ["line 2", "only fractions"]),
        ("1 2 / i R1 / 1 2", ["line 2", "not a row operation"]),
        (fs.explain(fs.rref, Matrix([[2, 4]])).latex(), ["line 1 is LaTeX"]),
        pytest.param("1 2 / " + "R1/1, " * 2001 + " / 1 2", ["2,000 operations"], id="busy"),
        pytest.param("1 " * 51, ["25 rows and 50 columns"], id="wide"),
        ("1e600 1; 1 1e600", ["over 1,000 digits"]),
        pytest.param("1\n" * 26, ["26 rows", "limit is 25"], id="tall"),
        pytest.param("1\n\n" * 201, ["limit is 200"], id="many"),
        pytest.param(" " * 200_001, ["200,000 characters"], id="long"),
    ],
)
def test_unreadable_pages(text, phrases):
    with refused(ValueError, *phrases):
        checked(text)
