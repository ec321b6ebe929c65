"""Cross-validate with one row in each fold.

With very few rows, hide just one at a time. Fit a linear model with an intercept to all the other
rows, and predict the hidden one. This is called leave-one-out cross-validation.

You may use the library's LinearRegression, whose method "qr" is the quickest, or least_squares.
"""

from fromscratch import LinearRegression, Matrix, Vector


def leave_one_out(X: Matrix, y: Vector) -> float:
    """The mean squared error of the hidden rows. X has no column of ones.

    >>> X, y = Matrix([[0], [1], [2]]), Vector(0, 3, 0)  # The three lines miss by 6, 3 and 6.
    >>> round(leave_one_out(X, y), 6)
    27.0
    """
    # BEGIN SOLUTION
    total = 0.0
    for hidden in range(len(y)):
        seen = [i for i in range(len(y)) if i != hidden]
        model = LinearRegression("qr")
        model.fit(Matrix(X[i] for i in seen), Vector.of(y[i] for i in seen))
        total += (y[hidden] - model.predict(X[hidden])) ** 2
    return total / len(y)
    # END SOLUTION


# HINT: There are as many fits as there are rows. Each one starts from nothing.
# HINT: For each row, first list the numbers of all the other rows. Make a Matrix and a Vector of
#   those rows, and fit to them. Given one row as a Vector, predict returns one number.
