"""What a class report calls each slip. A title is true of every answer that has one of its IDs."""

_FAMILIES = {
    "slip": {
        "`^` is written for a power.": "caret",
        "a power or a root is written wrongly.": "root-as-fraction times-for-power",
        "an elementwise operator is used for an operation on whole matrices.": (
            "elementwise-power divided-by-matrix"
        ),
        "`*` and `@` are confused.": "star-for-at at-for-star",
        "a value is rounded, and digits are lost.": "floor-division rounded",
        "a position or a count is not a whole number.": "float-position",
        "a plain list is treated as a Vector, or a Vector as a list.": (
            "list-repeated lists-joined plus-for-concat list-arithmetic plus-for-append"
        ),
        "a Vector or a Matrix is built from the wrong kind of argument.": (
            "vector-of-list vector-of-numbers nested-entries flat-rows"
        ),
        "the code counts on a certain size of input.": "fixed-size",
        "`max` compares the wrong thing.": "largest-for-commonest largest-key value-for-key",
        "a value is not stored on the object, or not read from it.": (
            "class-attribute no-self not-stored no-self-parameter"
        ),
        "a condition does not test what it seems to test.": (
            "equals-nan is-for-equals bare-or late-parenthesis"
        ),
        "rows and columns are confused.": "columns-for-rows rows-for-columns shape-order",
        "two names share one list, or an input is changed.": (
            "shared-rows alias shallow-copy in-place changed-input"
        ),
        "a `range` has the wrong ends.": "range-short range-long range-shifted range-empty",
        "positions and entries are confused.": (
            "position-for-entry entry-for-position enumerate-order"
        ),
        "two sequences are not gone through side by side.": "no-zip all-pairs",
        "a value is overwritten while it is still needed.": (
            "reused-name overwritten overwritten-early hidden-function"
        ),
        "an update is written wrongly.": "reversed-update counted-twice equals-for-assign",
        "the result is not returned.": "print-for-return no-return",
        "an error is raised where it should not be, or not raised.": (
            "print-for-raise assert not-raised not-an-exception"
        ),
        "`return` is inside a loop, and ends it too early.": "return-in-loop one-for-all",
        "a new value is not kept.": "thrown-away assigned-none best-not-updated loop-variable",
        "a line is in the wrong block.": (
            "indented-too-far not-indented reset-in-loop not-reset misplaced-def"
        ),
        "a name is used that does not exist, or that has no value yet.": (
            "undefined misspelt out-of-scope no-import global no-start unassigned no-attribute"
        ),
        "a function or a class is called wrongly, or not called.": (
            "not-called method-as-function class-for-object called-value no-star round-brackets "
            "square-brackets missing-argument extra-argument unknown-keyword not-fitted"
        ),
        "a value is used as if it had another type.": (
            "wrong-kind range-of-values list-position-pair one-number-only "
            "text-and-number not-json tuple-is-fixed own-class none "
            "loop-over-number entry-of-number not-a-list compared-vectors "
            "matrix-for-vector wrong-argument"
        ),
        "the code asks for an entry that does not exist.": (
            "past-the-end empty-list empty not-in-list no-key"
        ),
        "the sizes or the types of two values do not fit together.": "shapes operands unpacking",
        "values are lost in a set, or in an iterator that is used up.": "set used-up",
        "a file is opened wrongly, or not opened.": "read-only-file path-for-file",
        "a `while` loop never ends.": "skipped-update",
        "a calculation has no result, as in a division by zero.": (
            "zero-divisor negative-root overflow"
        ),
        "a function calls itself without end.": "recursion",
        "a part of the stub is left in, or renamed.": (
            "under-raise defined-twice raise-left renamed"
        ),
    },
    "edit": {
        "one line has a small slip.": "line",
        "a formula has a wrong operator.": "operator",
        "a condition is wrong.": "comparison and-or condition",
        "the parentheses of a formula are wrong.": "parentheses",
        "two things have changed places.": "places order",
        "rows and columns are confused.": "row-for-column",
        "positions and entries are confused.": "entry-for-position",
        "a wrong variable, number, function or keyword is used.": (
            "name unread-name number start function break"
        ),
        "one value in a formula lacks a step.": "missing-operation missing-term",
        "the code has a step too many, or in the wrong place.": "extra line-order",
    },
    "law": {
        "a property demands that floats are exactly equal.": "rounding",
        "a property tests a law that is false.": "false",
        "a property lets a wrong function through.": "blind cancels some-entries one-sided",
    },
    "loop": {"a `while` loop never ends.": "unchanged diverges circles"},
    "refusal": {
        "bad input is not refused in the way that the exercise asks.": (
            "message wrong-error no-raise missed"
        )
    },
    "relation": {"the values are right, but in the wrong kind of container.": "container"},
}
_TITLES = {
    f"{group}:{name}": title
    for group, families in _FAMILIES.items()
    for title, names in families.items()
    for name in names.split()
}


def title(slip: str) -> str:
    """The slips that are not listed are the patterns in a wrong result."""
    return _TITLES.get(slip, "the result differs from the right one in a regular way.")
