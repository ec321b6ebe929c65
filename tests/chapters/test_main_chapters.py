"""Chapters 1 to 12 print the right figures, and their prose quotes what they print."""

import re
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.chapters.reading import NUMBER, Chapter, row

CHAPTERS = Path(__file__).parents[2] / "chapters"

AREA = np.array([40, 50, 55, 65, 70, 80, 90, 100, 110, 120])
AGE = np.array([20, 45, 25, 40, 10, 30, 15, 35, 20, 40])
PRICE = np.array([105, 120, 140, 150, 175, 185, 210, 225, 255, 265])
RAW = np.column_stack([AREA, AGE])
Z_SCORES = (RAW - RAW.mean(axis=0)) / RAW.std(axis=0)

# Numbers in the prose that the chapter does not print: settings, and arithmetic shown in full.
NOT_PRINTED = {
    "01_vectors": set(),
    "02_matrices": set(),
    "03_statistics": set(),
    "04_scaling": set(),
    "05_distance": {"15"},  # The neighbours in the figure.
    "06_linear_systems": {"16"},  # The digits of a float.
    "07_least_squares": set(),
    "08_descent": set(),
    "09_gradient": set(),
    "10_valley": {"50", "78"},  # 2 * 25, and the mean area, from chapter 3.
    "11_learning_rate": {"0.2", "0.3", "1000"},  # Examples of poor choices.
    "12_golden_rule": set(),
}


def with_ones(features):
    return np.column_stack([np.ones(len(features)), features])


def hessian(features):
    X = with_ones(features)
    return 2 * X.T @ X / len(X)


def printed(values, decimals):
    """Equal to the values, as far as that many decimals can show."""
    return pytest.approx(list(values), abs=0.5001 * 10**-decimals)


@pytest.mark.parametrize("name", NOT_PRINTED)
def test_each_figure_in_the_prose_is_printed(name, chapter_output):
    """The prose may round a figure, or say its sign in words. Single digits are tested below."""
    source = (CHAPTERS / f"{name}.py").read_text(encoding="utf-8")
    prose = " ".join(line[2:] for line in source.splitlines()[2:] if line.startswith("# "))
    prose = re.sub(r"[Cc]hapters? \d+((,| and| to) \d+)*", "", prose)
    results = [Decimal(text.replace(",", "")) for text in NUMBER.findall(chapter_output(name))]

    def is_printed(text):
        figure = Decimal(text.replace(",", ""))
        half_a_digit = Decimal(5).scaleb(figure.as_tuple().exponent - 1)
        shown = results if figure < 0 else map(abs, results)
        return any(abs(x - figure) < half_a_digit for x in shown)

    quoted = {text for text in NUMBER.findall(prose) if len(text.lstrip("-")) > 1}
    assert {text for text in quoted if not is_printed(text)} == NOT_PRINTED[name]


def test_01_the_loop_the_class_and_the_library_agree_on_the_bill(chapter_output):
    output = chapter_output("01_vectors")
    assert "so far = 24" in output
    assert row(output, "(mine + yours) @ prices") == row(output, "basket @ cost") == [24]
    assert row(output, "the bill by our class") == [21]
    assert row(output, "squares =") + row(output, "norm =") == [25, 5]
    assert [row(output, f"(3, 1) {w:>10}") for w in ("(1, 2)", "(-1, 3)")] == [[5], [0]]


def test_02_the_three_loops_are_the_matrix_product(chapter_run):
    chapter = chapter_run("02_matrices").variables
    product = np.array(chapter["lists"]) @ np.array(chapter["prices"])
    assert chapter["bills"] == product.tolist()
    assert product.argmin(axis=1).tolist() == [1, 0, 1]  # Each person's cheaper shop.


def test_02_a_double_star_is_not_the_power_of_a_matrix(chapter_run):
    turn = np.array([[0, -1], [1, 0]])
    chapter = Chapter("02_matrices", chapter_run)
    assert (chapter.value("matrix_power(turn, 2)") == turn @ turn).all()
    assert (chapter.value("turn ** 2") == turn**2).all()


def test_02_the_guess_is_always_too_low(chapter_run):
    assert all(with_ones(RAW) @ np.array(chapter_run("02_matrices").variables["theta"]) < PRICE)


def test_03_centre_and_spread(chapter_output):
    output = chapter_output("03_statistics")
    assert row(output, "x        mean") == [2, 4, 2]
    assert row(output, "x + 100") == [102, 4, 2]
    assert row(output, "3 * x") == [6, 36, 6]
    assert row(output, "area (m^2)") == [78, 641, 25.3180]
    assert row(output, "age (years)") == [28, 126, 11.2250]
    assert row(output, "500")[2:] == row(output, "5    2.0")[1:] == [2, 3]


def test_03_n_minus_one_is_larger_and_right_on_average(chapter_output):
    output = chapter_output("03_statistics")
    assert row(output, "dividing by N - 0") == [2]
    assert row(output, "dividing by N - 1") == [4]
    assert row(output, "flats, area") == [10, 641, 712.22, 11.1]
    assert row(output, "flats, age") == [10, 126, 140, 11.1]


def test_04_each_scaling_keeps_its_promise(chapter_output):
    output, centred = chapter_output("04_scaling"), AREA - AREA.mean()
    expected = {
        "center": centred,
        "z_score": Z_SCORES[:, 0],
        "min_max": (AREA - 40) / 80,
        "minmax_scale, -1 to 1": (AREA - 80) / 40,
        "Pareto: sqrt(std)": centred / np.sqrt(AREA.std()),
        "range: max - min": centred / 80,
        "level: mean": centred / 78,
    }
    for name, x in expected.items():
        assert row(output, name) == printed([x.mean(), x.std(), x.min(), x.max()], 3), name
    assert row(output, "40      -38") == [-1.50]
    assert row(output, "the first flat's age")[-1:] == printed(Z_SCORES[:1, 1], 2)


def test_04_an_outlier_hurts_min_max_most_and_for_good(chapter_output):
    output = chapter_output("04_scaling")
    few, many = row(output, "10 "), row(output, "1000 ")
    assert few[0] == many[0] == round(100 * 80 / (2000 - 40)) == 4
    assert few[0] < few[1] < many[1] < few[2]


def test_05_the_vote_depends_on_the_units(chapter_output):
    votes = re.findall(r"vote in .*: +(\w+)", chapter_output("05_distance"))
    assert votes == ["Adelie", "Chinstrap", "Chinstrap"]


def test_05_scaling_raises_the_accuracy(chapter_run):
    output, chapter, *_ = chapter_run("05_distance")
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(5))
    model.fit(np.array(chapter["X_train"]), chapter["y_train"])
    accuracy = model.score(np.array(chapter["X_test"]), chapter["y_test"])
    assert row(output, "z-scores     accuracy") == printed([100 * accuracy, 1], 1)
    assert row(output, "as measured  accuracy") == [77.9, 19]
    assert len(chapter["X"]) == 342


def test_05_a_threshold_picks_the_same_birds_on_any_scale(chapter_run):
    chapter = chapter_run("05_distance").variables
    picks = [
        tuple(np.array(values) > chapter["best_threshold"](values, chapter["is_gentoo"]))
        for values in chapter["versions"].values()
    ]
    assert len(picks) == 3
    assert len(set(picks)) == 1


def test_06_elimination_finds_the_prices(chapter_output):
    output, A = chapter_output("06_linear_systems"), [[2, 1, 1], [4, 3, 3], [2, 3, 5]]
    prices = printed(np.linalg.solve(A, [12, 30, 32]), 6)
    assert row(output, "back substitution:") == row(output, "inverse(A) @ b") == prices
    assert "[0  1  1   6]\n[0  0  2   8]" in output
    assert row(output, "the three receipts:") == printed([3, 3, np.linalg.det(A)], 6)


def test_06_a_tiny_pivot_fails_until_the_rows_are_swapped(chapter_output):
    output = chapter_output("06_linear_systems")
    assert row(output, "rows as they come:") == [0, 1]
    assert row(output, "rows swapped:") == row(output, "the library:") == [1, 1]


def test_07_the_best_fit(chapter_output):
    output = chapter_output("07_least_squares")
    line = printed(np.polyfit([1, 2, 3], [1, 5, 6], 1)[::-1], 6)
    assert row(output, "solution:") == row(output, "from statistics:") == line
    clean, typo = re.findall(r"theta \(intercept, area, age\) = \((.*)\)", output)
    assert clean == "32.594894, 2.069105, -0.392325"
    assert "(2101295/64467, 14821/7163, -25292/64467)" in output
    assert row(output, "the least possible cost:") == [4.277150]
    assert row(output, "R squared by hand:") == row(output, "LinearRegression scores:")
    assert row(output, "R squared by hand:") == [0.998442]
    assert row(output, "and predicts:") == [200.62]
    assert float(typo.split(", ")[1]) < 0  # Larger flats seem to be cheaper.


def test_08_each_step_multiplies_the_distance_from_the_mean_by_one_factor(chapter_output):
    output = chapter_output("08_descent")
    for rate in (0.05, 0.25, 0.5, 0.9, 1.0, 1.1):
        factor = 1 - 2 * rate
        assert row(output, f"{rate} ") == printed([factor, *3 + 8 * factor ** np.arange(1, 6)], 2)


def test_08_the_start_decides_which_valley_is_found(chapter_output):
    output = chapter_output("08_descent")
    left, _, right = sorted(np.roots([4, 0, -4, 0.5]))
    ends = [row(output, "from t = -2")[0], row(output, "from t =  2")[0]]
    assert ends == printed([left, right], 2)


def test_09_the_gradient_is_the_steepest_way_up(chapter_output):
    output = chapter_output("09_gradient")
    for way in ("the sum is", "the one-line formula", "the library:", "measured from the cost"):
        assert row(output, way) == [-6, -8]
    assert row(output, "along the gradient")[2:] == [10, 10]
    assert row(output, "at a right angle")[2:] == [0, 0]
    assert row(output, "100 steps at the rate 0.1") == [183.000, 52.386, -4.404]


def test_09_both_mistakes_show(chapter_output):
    output = chapter_output("09_gradient")
    steps = [row(output, name) for name in ("all at once", "theta[0] first", "theta[1] first")]
    assert steps == [[0.6, 0.8], [0.6, 0.74], [0.52, 0.8]]
    assert "The gradient disagrees with the cost" in " ".join(output.split())


def test_10_one_parameter_crawls_while_the_other_jumps(chapter_run):
    a, b = np.array([list(point) for point in chapter_run("10_valley").variables["zigzag"]]).T
    assert a[1:] / a[:-1] == pytest.approx(1 - 0.036 * 2)
    assert b[1:] / b[:-1] == pytest.approx(1 - 0.036 * 50)


@pytest.mark.parametrize(
    ("name", "features", "rate", "steps"),
    [
        ("raw ", RAW, 0.0001, 294_203),
        ("centred ", RAW - RAW.mean(axis=0), 0.001, 3_390),
        ("min-max ", (RAW - RAW.min(axis=0)) / np.ptp(RAW, axis=0), 0.1, 278),
        ("z-scores ", Z_SCORES, 0.1, 31),
    ],
    ids=["raw", "centred", "min-max", "z-scores"],
)
def test_10_the_race(name, features, rate, steps, chapter_output):
    condition, limit, *rest = row(chapter_output("10_valley"), name)
    curvatures = np.linalg.eigvalsh(hessian(features))
    assert [condition] == printed([curvatures[-1] / curvatures[0]], 2)
    assert limit == pytest.approx(2 / curvatures[-1], rel=5e-6)  # Six digits are printed.
    assert rate < limit < 10 * rate
    assert rest == [rate, steps]


def test_10_scaling_changes_the_speed_and_not_the_answer(chapter_output):
    output = chapter_output("10_valley")
    best = np.linalg.lstsq(with_ones(RAW), PRICE, rcond=None)[0]
    assert row(output, "the same, unscaled:") == printed(best, 4)
    assert "The learning rate 0.00015 is too large" in " ".join(output.split())


def test_11_the_sweep(chapter_output):
    output = chapter_output("11_learning_rate")
    finishes = re.findall(r"(\S+)  (?:good|too slow) .* after (\S+) steps", output)
    assert dict(finishes) == {
        "0.001": "3,415",
        "0.01": "339",
        "0.1": "31",
        "0.5": "2",
        "0.95": "524",
    }
    assert re.findall(r"(\S+)  diverges", output) == ["0.97", "1"]
    assert row(output, "0.97  diverges")[0] > 10  # It falls for a while first.
    [limit] = row(output, "2 / the largest:")
    assert [limit] == printed([2 / np.linalg.eigvalsh(hessian(Z_SCORES))[-1]], 6)
    assert 0.5 <= row(output, "LinearRegression chooses")[0] / limit <= 0.7501


def test_11_a_finished_cost_does_not_prove_the_coefficients(chapter_output):
    output = chapter_output("11_learning_rate")
    assert row(output, "within 1%")[-1] == 200.41
    assert row(output, "converged") == row(output, "exact answer")
    assert row(output, "converged")[-1] == 200.62
    _, intercept, _, age, _ = row(output, "stopped after")
    assert intercept < 1
    assert age > 0  # Old flats seem to cost more.
    assert "after 10,000 steps: converged? False" in output


def test_12_only_the_training_ruler_gives_the_right_prices(chapter_output):
    output, new = chapter_output("12_golden_rule"), np.array([[85, 20], [105, 10], [125, 30]])
    right = LinearRegression().fit(RAW, PRICE).predict(new)
    wrong = LinearRegression().fit(Z_SCORES, PRICE).predict(StandardScaler().fit_transform(new))
    assert row(output, "the training ruler") == printed(right, 2)
    assert row(output, "2. scaled by the new rows") == printed(wrong, 2)
    assert row(output, "3. each row by itself") == [PRICE.mean()] * 3
    assert row(output, "together:") == row(output, "the price, from the file") == [200.62]


def test_12_the_loaded_penguin_model_scores_as_scikit_learns_does(chapter_run):
    output, chapter, *_ = chapter_run("12_golden_rule")
    X_train, X_test, y_train, y_test = (
        np.array(chapter[name]) for name in ("X_train", "X_test", "y_train", "y_test")
    )
    score = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
    assert row(output, "R squared on the test birds:") == printed([score], 2)
