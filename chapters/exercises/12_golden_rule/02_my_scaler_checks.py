from hypothesis import strategies as st

from fromscratch import Matrix, MinMaxScaler, RobustScaler, StandardScaler
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [StandardScaler, MinMaxScaler, RobustScaler]

TRAIN, NEW = Matrix([[40], [80]]), Matrix([[100], [120]])
pairs = st.integers(1, 3).flatmap(
    lambda n: st.tuples(matrices((2, 4), n, varied=True), matrices((2, 3), n, varied=True))
)

CHECKS = [
    Check(
        "scaler = MyScaler()\nscaler.fit(train)\nscaler.mean_, scaler.scale_",
        lambda train: (StandardScaler().fit(train).mean_, StandardScaler().fit(train).scale_),
        examples=[(TRAIN,), (Matrix([[7], [7]]),), (Matrix([[1, 0.1], [2, 0.1], [6, 0.1]]),)],
        inputs=st.tuples(matrices((2, 4), (1, 3), varied=True)),
    ),
    Check(
        "scaler = MyScaler()\nscaler.fit(train) is scaler",
        lambda train: True,
        examples=[(TRAIN,)],
        about="fit must return self.",
    ),
    Check(
        "MyScaler().fit(train).transform(new)",
        lambda train, new: StandardScaler().fit(train).transform(new),
        examples=[
            (TRAIN, NEW),
            (Matrix([[1, 10], [2, 40], [6, 25]]), Matrix([[-5, 0], [4, 30]])),
        ],
        inputs=pairs,
    ),
    Check(
        "MyScaler().fit(train).inverse_transform(Z)",
        lambda train, Z: StandardScaler().fit(train).inverse_transform(Z),
        examples=[
            (TRAIN, Matrix([[2]])),
            (Matrix([[1, 10], [2, 40], [6, 25]]), Matrix([[-5, 0], [1, -3]])),
        ],
        inputs=pairs,
    ),
    Check(
        "first, second = MyScaler().fit(train), MyScaler().fit(other)\nfirst.transform(row)",
        lambda train, other, row: StandardScaler().fit(train).transform(row),
        examples=[(TRAIN, NEW, Matrix([[85]]))],
        about="Each scaler keeps its own statistics.",
    ),
]

MISTAKES = [
    Mistake(
        "a constant column gets the scale 0, and it should get 1.",
        {"x: 1 if": "x: 0 if"},
        id="zero-scale",
    ),
    Mistake(
        "your standard deviation divides by N - 1, not by N.",
        {"std(x)": "std(x, 1)"},
        id="sample-divisor",
    ),
    Mistake(
        "scale_ holds the variance: the square root is missing.",
        {"std(x)": "std(x) ** 2"},
        id="no-root",
    ),
    Mistake(
        "the scaler is refitted on the new data. transform must use what fit kept.",
        {"return (X - self.mean_)": "return (X - self.fit(X).mean_)"},
        id="refitted",
    ),
    Mistake(
        "the steps are undone in the wrong order. Multiply first, then add the mean.",
        {"Z * self.scale_ + self.mean_": "(Z + self.mean_) * self.scale_"},
        id="inverse-order",
    ),
]
