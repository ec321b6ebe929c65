from hypothesis import strategies as st

from fromscratch.course import Check, Mistake


def expected(birds: list[str], folds: int) -> list[list[int]]:
    order = list(dict.fromkeys(birds))
    return [[i for i, bird in enumerate(birds) if bird in order[k::folds]] for k in range(folds)]


BIRDS = st.lists(st.sampled_from(["Ada", "Bo", "Kit", "Moe", "Pip"]), min_size=3, max_size=9)
CHECKS = [
    Check(
        "group_folds(birds, folds)",
        expected,
        examples=[
            (["Moe", "Moe", "Kit", "Pip", "Kit", "Ada"], 2),
            (["Pip", "Bo", "Pip", "Ada", "Kit", "Bo", "Moe", "Pip"], 3),
            (["Bo", "Ada"], 2),
        ],
        inputs=st.tuples(BIRDS.filter(lambda birds: len(set(birds)) >= 3), st.integers(2, 3)),
    ),
]

TURN = "len(fold_of) % folds"
MISTAKES = [
    Mistake(
        "the rows are given to the folds in turn, so one bird can be in several folds.",
        {"rows[fold_of[bird]]": "rows[i % folds]"},
        id="rows-in-turn",
    ),
    Mistake(
        "a bird's fold comes from the number of its first row. Count the birds, and not the rows.",
        {TURN: "i % folds"},
        id="counts-rows",
    ),
    Mistake(
        "the birds are taken in alphabetical order. Take them as they first appear.",
        {TURN: "sorted(set(birds)).index(bird) % folds"},
        id="alphabetical",
    ),
    Mistake(
        "every fold has all the rows. Perhaps the folds are one list: [[]] * n repeats the same "
        "list n times.",
        {"[[] for _ in range(folds)]": "[[]] * folds"},
        id="shared-list",
    ),
    Mistake(
        "only the first row of each bird is kept. Every row must be in a fold.",
        {"        rows[fold_of": "            rows[fold_of"},
        id="first-rows-only",
    ),
]
