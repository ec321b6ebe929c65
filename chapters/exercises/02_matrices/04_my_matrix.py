"""Build your own matrix class.

Keep the numbers as a list of rows, each a plain list, and do without the library's Matrix.
Write the methods from the top down. None of them changes the matrix it is called on.

>>> A = MyMatrix([[1, 2], [3, 4]])
>>> A.apply([10, 1])
[12, 34]
>>> A.transpose() @ A
MyMatrix([[10, 14], [14, 20]])
"""

from __future__ import annotations


class MyMatrix:
    rows: list[list[float]]

    def __init__(self, rows: list[list[float]]) -> None:
        """Keep a copy of every row in self.rows. Raise ValueError if their lengths differ."""
        # BEGIN SOLUTION
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("all the rows of a matrix must be equally long")
        self.rows = [list(row) for row in rows]
        # END SOLUTION

    def __repr__(self) -> str:
        return f"MyMatrix({self.rows})"

    @property
    def shape(self) -> tuple[int, int]:
        """(number of rows, number of columns)"""
        # BEGIN SOLUTION
        return len(self.rows), len(self.rows[0])
        # END SOLUTION

    def transpose(self) -> MyMatrix:
        """The matrix whose rows are this one's columns."""
        # BEGIN SOLUTION
        return MyMatrix([list(column) for column in zip(*self.rows)])
        # END SOLUTION

    def apply(self, v: list[float]) -> list[float]:
        """The matrix times a vector: the dot product of each row with v."""
        # BEGIN SOLUTION
        return [sum(a * x for a, x in zip(row, v)) for row in self.rows]
        # END SOLUTION

    def __matmul__(self, other: MyMatrix) -> MyMatrix:
        """A @ B: the matrix product."""
        # BEGIN SOLUTION
        columns = [self.apply(column) for column in other.transpose().rows]
        return MyMatrix(columns).transpose()
        # END SOLUTION


# HINT: list(rows) copies only the outer list, and the rows inside are still shared. Copy each row.
# HINT: Column j is [row[j] for row in self.rows].
# HINT: Column j of A @ B is A applied to column j of B, so transpose and apply can do all the work.
