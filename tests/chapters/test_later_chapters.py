"""Chapters 13 to 17: what their prose quotes is true."""

import math
import re
import subprocess
import sys

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression

from fromscratch import MeanSquaredError, Vector, descend, least_squares, load_flats, z_score
from tests.chapters.reading import ROOT, Chapter, numbers_in


@pytest.fixture
def floats(chapter_run):
    return Chapter("13_floating_point", chapter_run)


@pytest.fixture
def right_angles(chapter_run):
    return Chapter("14_orthogonality", chapter_run)


@pytest.fixture
def eigenvalues(chapter_run):
    return Chapter("15_eigenvalues", chapter_run)


@pytest.fixture
def no_formula(chapter_run):
    return Chapter("16_no_formula", chapter_run)


@pytest.fixture
def side_by_side(chapter_run):
    return Chapter("17_numpy", chapter_run)


# Chapter 13


def test_the_shortcut_gives_a_negative_variance(floats):
    [right], [wrong] = floats.line("of (4, 7, 13, 16):"), floats.line("of the same")
    assert right == np.var([4, 7, 13, 16])
    assert floats.says(f"The first answer, {right}, is right. The second is {wrong:.0f},")
    assert floats.says(f"floats of that size are {math.ulp(1e18):.0f} apart")
    assert wrong == -math.ulp(1e18)
    assert list(floats.table("shortcut   library", 5)[:, 2]) == [right] * 5


def test_the_four_digit_computer_cancels(floats):
    kept, true = floats.line("mean of squares:")
    [square] = floats.line("square of mean:")
    difference, variance = floats.line("difference:")
    assert floats.says(f"{kept:.0f} in place of {true}, wrong by only {1 - kept / true:.2%}")
    assert floats.says(f"we subtract {square:.0f}.")
    error = 1 - difference / variance
    assert floats.says(f"{difference:.0f} in place of {variance}, wrong by {error:.0%}")


def test_the_obvious_length_overflows_and_underflows(floats):
    assert re.search(r"\(3e\+200, 4e\+200\) +inf +5e\+200\n", floats.output)
    assert floats.line("(3e-200, 4e-200)") == [0, 5e-200]
    assert floats.says(f"above about 10^{{{sys.float_info.max_10_exp}}} becomes")


def test_a_constant_seems_to_lie_below_its_own_mean(floats):
    assert floats.line("z-scores") == [-1, -1, -1]
    assert floats.line("The library: mean") == [0.1, 0]


@pytest.mark.parametrize(
    ("start", "truth"), [("the mean of 1000", 0.1), ("the angle", 1e-9), ("the top", 0.1)]
)
def test_the_library_avoids_each_further_trap(floats, start, truth):
    *_, obvious, library = floats.line(start)
    assert obvious != truth == library


def test_nearly_parallel_lines_are_sensitive(floats):
    assert floats.line("x + y = 2 and x + 1.0001 y = 2.0001") == [1, 1]
    assert floats.line("x + y = 2 and x + 1.0001 y = 2.0002") == [0, 2]
    [condition] = floats.line("The condition number is")
    assert condition == round(np.linalg.cond([[1, 1], [1, 1.0001]]))
    assert floats.says(f"about {round(condition, -3):,.0f}, so")


def test_the_normal_equations_lose_twice_the_digits(floats):
    assert "normal_equations: SingularMatrixError" in floats.output
    assert floats.line("least_squares:") == [2, 3]
    conditions, direct, squared = np.array(floats.variables["results"]).T
    assert np.round(np.diff(np.log10(conditions))).tolist() == [1] * 6
    lost_per_row = [-np.polyfit(np.log10(conditions), digits, 1)[0] for digits in (direct, squared)]
    assert lost_per_row == pytest.approx([1, 2], abs=0.25)


# Chapter 14


def test_gram_schmidt_by_hand_centres_and_fits(right_angles):
    x, y = [1, 7, 9, 15], [3, 5, 9, 11]
    assert right_angles.line("The shadow of x on q0 is")[1:] == [np.mean(x)] * 4
    assert right_angles.says("it is (8, 8, 8, 8), and 8 is the mean of x")
    slope, intercept = np.polyfit(x, y, 1)
    assert right_angles.says(f"The line is y = {intercept:g} + {slope:g}x")
    assert right_angles.line("least_squares(X, y) =") == pytest.approx([intercept, slope])
    assert right_angles.line("2 * intercept")[-1] == pytest.approx(intercept)


def test_r_has_the_condition_number_of_x_and_not_its_square(right_angles):
    condition = np.linalg.cond([[1, 1], [1, 7], [1, 9], [1, 15]])
    assert right_angles.line("condition number of X:") == [round(condition, 1)] * 2
    assert right_angles.line("condition number of X.T @ X:") == [round(condition**2, 1)]


def test_only_plain_gram_schmidt_loses_its_right_angles(right_angles):
    _, by_hand, twice, mirrors = np.array(right_angles.variables["table"]).T
    assert right_angles.says("twelve columns, two of our")
    assert by_hand[-1] > 0.9
    assert max(*twice, *mirrors) < 1e-14
    assert "column 2 equals 1 * column 0 + 2 * column 1" in right_angles.output


def test_a_mirror_puts_a_column_on_the_first_axis(right_angles):
    assert right_angles.line("A mirror")[-4:] == [3, 4, -5, 0]


def test_qr_keeps_more_digits_on_longley(right_angles):
    [normal], [by_qr], [polished] = right_angles.table("on Longley's data", 3)
    assert right_angles.says("at least four more digits")
    assert normal + 4 <= by_qr < polished
    assert len(right_angles.variables["longley"].y) == 16


@pytest.mark.parametrize("name", ["14_orthogonality", "15_eigenvalues", "16_no_formula"])
def test_every_printed_comparison_holds(name, chapter_output):
    assert set(re.findall(r": (True|False)$", chapter_output(name), re.MULTILINE)) == {"True"}


# Chapter 15


def test_power_iteration_finds_the_larger_eigenvalue_unless_it_is_unlucky(eigenvalues):
    low, high = np.linalg.eigvalsh([[2, 1], [1, 2]])
    assert eigenvalues.says(f"the eigenvalues {high:g} and {low:g}")
    assert eigenvalues.table("estimate of the eigenvalue", 9)[-1, -1] == pytest.approx(high)
    assert eigenvalues.line("Power iteration on A from (1, -1)") == pytest.approx([low, high])


def test_the_eigenvalues_explain_the_valley(eigenvalues):
    X = np.array(load_flats().X.with_intercept())
    values = np.linalg.eigvalsh(2 / len(X) * X.T @ X)
    table = eigenvalues.table("the distance is multiplied by", 3)
    assert table[:, 0] == pytest.approx(values, abs=5e-4)
    assert -1 < table[2, -1] < 0
    limit = [round(2 / values[-1], 9)]
    assert eigenvalues.line("2 / largest eigenvalue") == limit
    assert eigenvalues.line("max_learning_rate()") == limit
    assert eigenvalues.says(f"That ratio, {values[-1] / values[0]:,.0f}, is")
    assert eigenvalues.line("(2/N) * s ** 2") == list(table[::-1, 0])
    [halving] = eigenvalues.line("Along the flattest axis")
    assert (1 - 0.0001 * values[0]) ** halving == pytest.approx(0.5, abs=1e-5)
    assert eigenvalues.says(f"over {halving // 1000 * 1000:,.0f} steps")


def test_five_layers_hold_the_house(eigenvalues):
    house, drawing, pictures = map(eigenvalues.variables.get, ["house", "drawing", "pictures"])
    assert eigenvalues.says("its rank is five")
    assert np.linalg.matrix_rank(np.array(house)) == len(pictures) == 5
    assert pictures[0] != drawing == pictures[-1]


def test_the_shares_of_variance_match_scikit_learn(eigenvalues):
    birds = np.array(eigenvalues.variables["measurements"])
    scaled, raw = PCA().fit((birds - birds.mean(0)) / birds.std(0)), PCA().fit(birds)
    assert eigenvalues.says(f"keep {scaled.explained_variance_ratio_[:2].sum():.0%} of")
    assert eigenvalues.says(f"with {raw.explained_variance_ratio_[0]:.2%} of")
    table = eigenvalues.table("on z-scores", 4)
    assert table[:, -1] == pytest.approx(100 * scaled.explained_variance_ratio_, abs=0.5)
    assert list(np.sign(table[0, 1:5])) == [1, -1, 1, 1]  # Long, thin bill; long flippers; heavy.
    assert eigenvalues.table("Forgetting to scale ---\n", 1)[0, 4] == 1  # Only the mass.


def test_the_first_component_sets_the_gentoos_apart(eigenvalues):
    first = np.array(eigenvalues.variables["coordinates"])[:, 0]
    is_gentoo = np.array(eigenvalues.variables["penguins"].labels) == "Gentoo"
    assert np.mean((first > 0.7) == is_gentoo) > 0.98


# Chapter 16


def test_logistic_regression_by_hand_matches_newtons_method(no_formula):
    assert no_formula.line("by our formula:") == no_formula.line("by nudging theta:")
    assert no_formula.line("step   0:")[-1] == round(math.log(2), 4)
    assert no_formula.says(f"log 2 = {math.log(2):.4f}")
    printed = no_formula.line("Six birds:")
    X, y, best = np.c_[np.ones(6), printed[:6]], np.array(printed[6:]), np.zeros(2)
    for _ in range(20):
        p = 1 / (1 + np.exp(-X @ best))
        best -= np.linalg.solve(X.T * (p * (1 - p)) @ X, X.T @ (p - y))
    theta = pytest.approx(list(best), abs=5e-5)
    assert no_formula.line("step 500:")[:2] == theta
    assert no_formula.line("LogisticRegression(C=1e9):") == theta


def test_momentum_helps_until_there_is_too_much(no_formula):
    steps = dict(no_formula.table("of its least value", 4))
    assert no_formula.says(
        f"needs {steps[0.9]:,.0f} steps where plain descent needs {steps[0]:,.0f}"
    )
    assert steps[0.9] < steps[0.99]
    assert max(np.diff(no_formula.variables["curves"]["momentum 0.99"])) > 0


def test_z_scores_beat_momentum(no_formula):
    flats = load_flats()
    X = flats.X.map_columns(z_score).with_intercept()
    problem = MeanSquaredError(X, flats.y)
    goal = 1.01 * problem.cost(least_squares(X, flats.y))
    path = enumerate(descend(problem.gradient, Vector.zeros(3), 0.1), 1)
    steps = next(step for step, theta in path if problem.cost(theta) <= goal)
    assert no_formula.says(f"z-scores solved this problem in {steps} steps")


def test_small_batches_arrive_sooner_and_shake_more(no_formula):
    whole, medium, small = no_formula.table("mean of last 10", 3)
    assert no_formula.says(f"(one batch of {whole[0]:.0f})")
    assert no_formula.says(f"batches of {medium[0]:.0f} we have taken {medium[1]:.0f} steps")
    assert medium[2] < 1.1 < 10 < whole[2]
    assert no_formula.line("With the library's mini_batches")[-1] == medium[2]
    runs = no_formula.variables["runs"]
    assert max(np.diff(runs[whole[0]])) < 0 < max(np.diff(runs[medium[0]]))
    assert np.std(runs[small[0]][-10:]) > np.std(runs[medium[0]][-10:])


def test_separable_birds_need_a_penalty(no_formula):
    assert "by the plain formula: OverflowError" in no_formula.output
    _, slopes, losses = no_formula.table("easy to separate", 4).T
    assert min(np.diff(slopes)) > 1
    assert max(np.diff(losses)) < 0
    model = LogisticRegression().fit(np.c_[no_formula.variables["xs"]], no_formula.variables["ys"])
    assert no_formula.line("With the penalty, C=1:") == [round(model.coef_[0, 0], 2)]


# Chapter 17


def test_both_sides_print_the_same_numbers(side_by_side):
    for heading, rows, columns in [
        ("first flat (area, age)", 3, 2),
        ("on z-scores", 4, 3),
        ("85 m^2, 20 years", 2, 4),
        ("name correctly", 2, 1),
    ]:
        lines = side_by_side.output.split(heading)[1].splitlines()[1 : rows + 1]
        assert len({tuple(numbers_in(line)[-columns:]) for line in lines}) == 1, lines
    [scaled] = side_by_side.line("scikit-learn, pipeline")
    [unscaled] = side_by_side.line("scikit-learn, with no scaler")
    assert unscaled < scaled - 10


def test_broadcasting_spoils_the_cost(side_by_side):
    *shape, wrong = side_by_side.line("NumPy:")
    _, right = side_by_side.line("after ravel():")
    flats = load_flats()
    X, y = flats.X.with_intercept().exact(), flats.y.exact()
    assert right == round(float(MeanSquaredError(X, y).cost(least_squares(X, y))), 2)
    assert side_by_side.says(f"a table of {math.prod(shape):.0f} differences")
    assert side_by_side.says(f"more than a thousand times the true cost of {right}.")
    assert wrong > 1000 * right


def test_numpy_has_the_three_surprises(side_by_side):
    assert "fromscratch (1, 2, 3), NumPy (99, 2, 3)" in side_by_side.output
    assert "fromscratch (0.9, 2, 3), NumPy (0, 2, 3)" in side_by_side.output
    assert "fromscratch ValueError, NumPy (nan, nan, nan)" in side_by_side.output


def test_without_numpy_the_library_side_still_runs(side_by_side):
    command = [sys.executable, "-S", "-m", "chapters.17_numpy"]  # -S hides installed packages.
    bare = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert bare.count('python -m pip install ".[course]"') == 1
    results = [line for line in bare.splitlines() if line.startswith("  ")]
    assert sum(line.startswith("  fromscratch") for line in results) == 6
    assert set(results) < set(side_by_side.output.splitlines())
