from hypothesis import strategies as st

from fromscratch import Matrix, MeanSquaredError, Vector, train_test_split
from fromscratch.course import Check, Mistake

FORBIDDEN = [MeanSquaredError.mini_batches, train_test_split]


def numbered(n: int, batch_size: int, seed: int) -> tuple[Matrix, Vector, int, int]:
    """Rows that are easy to recognise: the target of row (i, -i) is 10 * i."""
    i = Vector.of(range(1, n + 1))
    return Matrix.from_columns([i, -i]), 10 * i, batch_size, seed


def sizes(X: Matrix, y: Vector, batch_size: int, seed: int) -> list[tuple[int, int]]:
    full, left = divmod(len(y), batch_size)
    return [(batch_size, batch_size)] * full + [(left, left)] * (left > 0)


def holds(X: Matrix, y: Vector, batch_size: int, seed: int) -> bool:
    return True


# Any shuffle is right, so these are laws. With so many rows, no law is kept or broken by luck.
MANY = [numbered(14, 4, 0), numbered(15, 5, 7)]
BATCHES = "batches = mini_batches(X, y, batch_size, seed)\n"

CHECKS = [
    Check(
        BATCHES + "[(len(rows), len(targets)) for rows, targets in batches]",
        sizes,
        examples=[numbered(3, 2, 0), numbered(4, 2, 0), numbered(2, 5, 0), numbered(7, 2, 1)],
        inputs=st.builds(numbered, st.integers(1, 9), st.integers(1, 5), st.integers(0, 9)),
        about="These are the sizes of the batches.",
    ),
    Check(
        BATCHES + "all(rows == Matrix([t / 10, -t / 10] for t in ts) for rows, ts in batches)",
        holds,
        examples=MANY,
        about="Each batch is a Matrix and a Vector, and each row must keep its own target.",
    ),
    Check(
        BATCHES + "sorted(t for rows, targets in batches for t in targets) == list(y)",
        holds,
        examples=MANY,
        about="Every row must be used exactly once.",
    ),
    Check(
        BATCHES + "any(max(ts) - min(ts) >= 10 * batch_size for rows, ts in batches)",
        holds,
        examples=MANY,
        about="A batch must mix rows from different parts of the data.",
    ),
    Check(
        BATCHES + "batches == mini_batches(X, y, batch_size, seed)",
        holds,
        examples=MANY,
        about="The same seed must give the same batches.",
    ),
    Check(
        BATCHES + "batches != mini_batches(X, y, batch_size, seed + 1)",
        holds,
        examples=MANY,
        about="Another seed must give other batches.",
    ),
]

SHUFFLE, STARTS = "random.Random(seed).shuffle(order)", "range(0, len(order), batch_size)"
MISTAKES = [
    Mistake(
        "the rows that do not fill a whole batch are lost. They form a last, smaller batch.",
        {STARTS: "range(0, len(order) - batch_size + 1, batch_size)"},
        id="remainder-lost",
    ),
    Mistake(
        "when the rows divide evenly, you add an empty batch at the end.",
        {STARTS: "range(0, len(order) + 1, batch_size)"},
        id="empty-batch",
    ),
    Mistake(
        "each batch starts one row after the last, so they overlap. Step by batch_size.",
        {STARTS: "range(len(order))"},
        id="overlap",
    ),
    Mistake(
        "the slice ends at batch_size. It should end batch_size places after its start.",
        {"start : start + batch_size": "start:batch_size"},
        id="slice-end",
    ),
    Mistake(
        "X and y are not in the same order, so rows get the targets of other rows. "
        "Use one shuffled list of row numbers for both.",
        {"Vector.of(y[i] for i in chosen)": "y[start : start + batch_size]"},
        id="separate-shuffles",
    ),
    Mistake(
        "rows are drawn again and again, so some come twice and others never. Shuffle once, "
        "and then cut.",
        {SHUFFLE: "order = random.Random(seed).choices(order, k=len(order))"},
        id="with-replacement",
    ),
    Mistake(
        "the rows are not shuffled before they are cut, so neighbours stay in the same batch.",
        {SHUFFLE: "pass"},
        id="not-shuffled",
    ),
    Mistake(
        "the shuffle does not start from the seed, so it is different on every call.",
        {SHUFFLE: "random.Random().shuffle(order)"},
        id="unseeded",
    ),
    Mistake(
        "the shuffle is the same whatever the seed is. Give the seed to the generator.",
        {SHUFFLE: "random.Random(0).shuffle(order)"},
        id="seed-ignored",
    ),
]
