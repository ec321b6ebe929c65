"""The care that floats need, kept here so that the formulas elsewhere can be plain.

    sums        adding without losing digits
    units       squaring without overflow
    rounding    "is this number only rounding error?"
    pivots      the same question, part-way through elimination

No lesson depends on reading this room. Chapter 13 shows what goes wrong without it.
"""
