import pytest

from fromscratch.cli import main


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["solve", "2 1; 1 3", "3 5"], "x = (4/5, 7/5)"),
        (["solve", "[[2, 1], [1, 3]]", "(3; 5)"], "x = (4/5, 7/5)"),
        (["solve", "2 1; 1 3", "3 5", "--float"], "x = (0.8, 1.4)"),
        (["solve", "2 1; 1 3", "3 5", "--latex"], r"\frac{4}{5}"),
        (["--latex", "solve", "2 1; 1 3", "3 5"], r"\frac{4}{5}"),
        (["solve", "1 2; 2 4", "1 3"], "no solution"),
        (["det", "-1/2"], "= -1/2"),
        (["det", "--float", "-1,2;3,4"], "= -10"),
        (["rref", "1 2 | 3; 4 5 | 6"], "[1  0  |  -1]"),
        (["solve", "2 1 | 3; 1 3 | 5"], "x = (4/5, 7/5)"),
        (["solution-set", "1 2; 2 4", "3 6"], "x = (3, 0) + t (-2, 1)"),
        (["matrix_power", "1 1; 0 1", "-2"], "[1  -2]"),
        (["is_echelon", "0 1; 1 0"], "nor yet in echelon form"),
        (["is_rref", "1 0; 0 1"], "It is in reduced"),
        (["lu", "2 1; 3 4"], "[3/2  1]"),
        (["rank", "1 2; 2 4"], "rank = 1"),
        (["is_independent", "1 2; 2 4"], "C2 = 2 C1"),
        (["in_span", "2 4", "1; 2"], "v = 2 C1"),
        (["coordinates", "5 1", "1 1; 1 -1"], "c = (3, 2)"),
        (["null_space", "1 2; 3 6"], "v1 = (-2, 1)"),
        (["column_space", "1 2; 3 6"], "v1 = (1, 3)"),
        (["row_space", "1 2; 3 6"], "v1 = (1, 2)"),
        (["left_null_space", "1 2; 3 6"], "v1 = (-3, 1)"),
        (["characteristic_polynomial", "1 2; 3 4"], "lambda^2 - 5lambda - 2"),
        (["eigenvalues", "2 1; 1 2"], "lambda = 1, 3"),
        (["eigenspace", "0 1/2; 1/2 0", "-1/2"], "v1 = (-1, 1)"),
        (["eigenspace", "1 1; 1 0", "1.618033988749895"], "v1 = (1.61803, 1)"),
        (["diagonalize", "2 1; 1 2"], "A = P D P^-1"),
        (["steady_state", "0.9 0.5; 0.1 0.5"], "= (5/6, 1/6)"),
        (["project", "1 2", "1 1"], "= (3/2, 3/2)"),
        (["least_squares", "1 0 | 1; 1 1 | 2; 1 2 | 6"], "theta = (1/2, 5/2)"),
        (["det", "k 2; 8 k"], "k^2 - 16"),
        (["det", "-k,2;8,k"], "-k^2 - 16"),
        (["det", "1 2 0; 3 -1 4; 2 5 0", "--cofactors"], "det = -4 M[2,3]"),
        (["solution_set", "1 k | 1; k 1 | 1"], "When k = -1, there is no solution."),
        (["eigenspace", "1 -2; 1 3", "2+i"], "v1 = (-1 + i, 1)"),
        (["eigenspace", "0 -1; 1 0", "-i"], "v1 = (-i, 1)"),
        (["eigenspace", "1 1; 1 0", "1/2"], "1/2 is no eigenvalue"),
        (["qr", "1 1; 1 0"], "q2 = u2 / sqrt(1/2) = (sqrt(2)/2, -sqrt(2)/2)"),
        (["eigh", "2 1; 1 2"], "A = Q D Q^T"),
        (["svd", "1 1; 0 1"], "sigma1 = sqrt((3 + sqrt(5))/2) = (1 + sqrt(5))/2"),
        (["det", "sqrt(2)", "--float"], "= 1.41421"),
        (["normal_equations", "1 | 2; 1 | 3"], "theta = (5/2)"),
        (["min_max", "1 2 5"], "= (0, 1/4, 1)"),
        (["det", "0.1 \N{MINUS SIGN}2; 1e1 3"], "= 203/10"),
        (["rref", "1 2; 2 4;"], "The rank is 1"),
        (["inverse", "4"], "[1/4]"),
        (["gram-schmidt", "3 1; 4 3"], "q1 = u1 / sqrt(25) = (3/5, 4/5)"),
        (["product", "1 2; 3 4", "10 1"], "C[2,1] = 3 * 10 + 4 * 1 = 34"),
        (["product", "1; 2", "10 1"], "C[2,2] = 2 * 1 = 2"),
        (["variance", "1 2 6", "--ddof", "1"], "(3 - 1) = 7"),
        (["z_score", "1 3"], "= (-1, 1)"),
        (["step", "1 1; 1 2", "3 5", "0 0", "0.1"], "= (4/5, 13/10)"),
    ],
)
def test_topics(capsys, arguments, expected):
    assert main(["explain", *arguments]) == 0
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["det", "1,5 2"], "'1,5' could be one number or two"),
        (["det", "1 X"], "'X' is not a number"),
        (["det", "1/0"], "'1/0' is not a number"),
        (["det", "1e99999999"], "is not a number"),
        (["det", "1e400", "--float"], "too large for a float"),
        (["z_score", "1e900 1 5"], "too large for a float"),
        (["inverse", "; ".join(["1 " * 40] * 40)], "25 rows"),
        (["solve", "1 2; 3 4"], "b is missing"),
        (["solve", "1 | 2", "3"], "b is given twice"),
        (["matrix_power", "1", "1/2"], "one whole number"),
        (["gram_schmidt", "1 2; 2 4"], "column 2 is a combination of column 1"),
        (["det", "k", "--float"], "leave out --float"),
        (["inverse", "k"], "A holds a letter"),
        (["step", "i", "1", "1", "1"], "X holds i"),
        (["det", " "], "holds no numbers"),
        (["det", "1 2; 3"], "row 2 has length 1"),
        (["det", "1 2"], "square"),
        (["variance", "1 2; 3 4"], "must be a vector"),
        (["z_score", "1 1"], "constant"),
        (["step", "1", "1", "1", "1 2"], "one number"),
    ],
)
def test_a_mistake_is_one_message(capsys, arguments, expected):
    assert main(["explain", *arguments]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert expected in err
