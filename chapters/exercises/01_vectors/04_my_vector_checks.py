from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import numbers, vector_pairs, vectors

FORBIDDEN = [Vector]

lists = vectors().map(list)
pairs = vector_pairs().map(lambda pair: (list(pair[0]), list(pair[1])))
ONE_PAIR = [([5], [3]), ([1, 2], [10, 30])]

CHECKS = [
    Check("MyVector(a).elements", lambda a: a, examples=[([1, 2],)]),
    Check(
        "a = [1, 2]\nv = MyVector(a)\na[0] = 99\nv.elements",
        lambda: [1, 2],
        about="Changing the list afterwards must not change the vector.",
    ),
    Check("len(MyVector(a))", lambda a: len(a), examples=[([7],), ([1, 5, 2],), ([0, 0],)]),
    Check(
        "(MyVector(a) + MyVector(b)).elements",
        lambda a, b: list(Vector.of(a) + Vector.of(b)),
        examples=ONE_PAIR,
        inputs=pairs,
    ),
    Check(
        "MyVector(a) + MyVector(b)",
        lambda a, b: Raises(ValueError),
        examples=[([1, 2], [3]), ([1], [2, 3])],
    ),
    Check(
        "v = MyVector(a)\n(v * c).elements, (c * v).elements",
        lambda a, c: (list(Vector.of(a) * c),) * 2,
        examples=[([2], 3), ([1, 2], 3)],
        inputs=st.tuples(lists, numbers),
    ),
    Check(
        "(MyVector(a) - MyVector(b)).elements",
        lambda a, b: list(Vector.of(a) - Vector.of(b)),
        examples=ONE_PAIR,
        inputs=pairs,
    ),
    Check(
        "MyVector(a) @ MyVector(b)",
        lambda a, b: Vector.of(a) @ Vector.of(b),
        examples=ONE_PAIR,
        inputs=pairs,
    ),
    Check(
        "MyVector(a).norm()",
        lambda a: Vector.of(a).norm(),
        examples=[([-2],), ([3, 4],)],
        inputs=st.tuples(lists),
    ),
    # One at a time, or v - w could undo what v + w did to v.
    *(
        Check(
            f"v, w = MyVector([1, 2]), MyVector([5, 9])\n{operation}\nv.elements, w.elements",
            lambda: ([1, 2], [5, 9]),
            about="Operators must leave their operands as they were.",
        )
        for operation in ("v + w", "v * 3", "2 * v", "v - w", "v @ w", "v.norm()")
    ),
]

SUMS = "[a + b for a, b in zip(self.elements, other.elements)]"
MISTAKES = [
    Mistake(
        "the vector shares its list with the caller. Assignment gives a list a second name; "
        "it does not copy it.",
        {"list(elements)": "elements"},
        id="shared-list",
    ),
    Mistake(
        "+ on two lists joins them end to end. Vectors add entry by entry.",
        {
            "a + b for a, b in zip(self.elements, other.elements)": (
                "*self.elements, *other.elements"
            )
        },
        id="joins-lists",
    ),
    Mistake(
        "the longer vector is cut short, as by zip(). Compare the lengths first.",
        {"len(self) != len(other)": "False"},
        id="zip-truncates",
    ),
    Mistake(
        "the subtraction is reversed: it gives w - v.",
        {"self + -1 * other": "other + -1 * self"},
        id="reversed-subtraction",
    ),
    Mistake(
        "the norm's square root is missing.",
        {"math.sqrt(self @ self)": "self @ self"},
        id="no-root",
    ),
    Mistake(
        "the norm is the length of the arrow, as in Pythagoras' theorem, and not the number of "
        "entries.",
        {"math.sqrt(self @ self)": "len(self.elements)"},
        id="norm-counts",
    ),
    Mistake(
        "@ returns the products as a vector. The dot product adds them up to one number.",
        {
            "sum(a * b for a, b in zip(self.elements, other.elements))": (
                "MyVector([a * b for a, b in zip(self.elements, other.elements)])"
            )
        },
        id="dot-not-summed",
    ),
    Mistake(
        "* changes the vector itself. It must return a new one.",
        {
            "return MyVector([c * a for a in self.elements])": (
                "self.elements = [c * a for a in self.elements]\n        return self"
            )
        },
        id="scales-itself",
    ),
    Mistake(
        "+ changes the vector on its left. It must return a new one, and leave both as they were.",
        {f"return MyVector({SUMS})": f"self.elements = {SUMS}\n        return self"},
        id="adds-to-itself",
    ),
]
