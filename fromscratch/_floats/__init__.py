"""The care that floats need, kept here so that the formulas elsewhere can be plain.

    sums        adding and multiplying without losing digits
    units       changes of unit and of origin, so that nothing overflows
    rounding    "is this number only rounding error?"
    pivots      the same question, part-way through elimination
    repeats     the same question, for the gap between two eigenvalues
    kinds       answering in Fractions or in floats, as the question was asked

No lesson depends on reading this room. "Floating point" shows what goes wrong without it.
"""
