from hypothesis import strategies as st

from fromscratch import Matrix, Vector, solve
from fromscratch.course import Check, Mistake


def expected(links: list[list[int]], damping: float) -> Vector:
    """The ranks r obey r = damping * S @ r + (1 - damping) / n, which is a linear system."""
    n = len(links)
    S = Matrix.from_columns(
        [(i in out) / len(out) if out else 1 / n for i in range(n)] for out in links
    )
    return solve(Matrix.identity(n) - damping * S, Vector.ones(n) * (1 - damping) / n)


webs = st.lists(st.sets(st.integers(0, 3)).map(sorted), min_size=4, max_size=4)
CHECKS = [
    Check(
        "page_rank(links, damping)",
        expected,
        examples=[
            ([[1], [0, 2], [0]], 0.85),
            ([[1, 2], [2], [0]], 0.6),
            ([[1, 2, 3], [0], [0, 1], [3]], 0.85),
        ],
        absolute=1e-5,
    ),
    Check(
        "page_rank(links, damping)",
        expected,
        examples=[([[1], []], 0.85), ([[1, 2], [], [1]], 0.6)],
        inputs=st.tuples(webs, st.sampled_from([0.85, 0.5])),
        absolute=1e-5,
        about="From a page with no links, the reader jumps to any page.",
    ),
]

MIX, NO_LINKS, RESULT = "damping * S + (1 - damping) / n", " or list(range(n))", "return ranks"
BY_LIBRARY = {RESULT: "return steady_state(G)", "import Matrix,": "import steady_state, Matrix,"}
MISTAKES = [
    Mistake(
        "the links run backwards. A link from j to i belongs in column j and row i.",
        {"S[i, j]": "S[j, i]"},
        id="transposed",
    ),
    Mistake(
        "the reader never jumps to another page, so the damping has no effect.",
        {MIX: "S"},
        id="no-damping",
    ),
    Mistake(
        "the damping is always 0.85. Use the one that you are given.",
        {MIX: "0.85 * S + 0.15 / n"},
        id="fixed-damping",
    ),
    Mistake(
        "the two chances have changed places. The damping is the chance of following a link.",
        {MIX: "(1 - damping) * S + damping / n"},
        id="damping-reversed",
    ),
    Mistake(
        "each page gets the whole chance of a jump. Share it among the n pages.",
        {MIX: "damping * S + (1 - damping)"},
        id="jump-not-shared",
    ),
    Mistake(
        "each link gets the whole of its page's rank. Share it among the page's links.",
        {"1 / len(targets)": "1"},
        id="links-not-shared",
    ),
    Mistake(
        "the ranks add up to the number of pages. Start from shares that add up to 1.",
        {"Vector.ones(n) / n": "Vector.ones(n)"},
        id="not-scaled",
    ),
    Mistake(
        "the ranks have not settled after ten steps. Take 100.",
        {"range(100)": "range(10)"},
        id="too-few-steps",
    ),
    Mistake(
        "only one step has any effect. Each step must go on from the latest ranks.",
        {"range(100)": "range(1)"},
        id="one-step",
    ),
    Mistake(
        "readers vanish at a page with no links, because its column does not add up to 1.",
        {NO_LINKS: ""},
        id="readers-vanish",
    ),
    Mistake(
        "a page with no links keeps its readers. They should jump to any page.",
        {NO_LINKS: " or [j]"},
        id="readers-stay",
    ),
    Mistake(
        "a jump from a page with no links may also land on that page itself.",
        {NO_LINKS: " or [i for i in range(n) if i != j]"},
        id="jumps-elsewhere",
    ),
    Mistake(
        "a page with no links makes you divide by 0. Its reader jumps to any page.",
        {
            NO_LINKS: "",
            "        for i in targets:": "        share = 1 / len(targets)\n"
            "        for i in targets:",
        },
        id="divides-by-no-links",
    ),
    Mistake(
        "the column of a page with no links does not add up to 1. Its reader jumps to any page.",
        {NO_LINKS: "", **BY_LIBRARY},
        id="column-too-small",
    ),
    Mistake(
        'your matrix has "from" in the rows. A link from j to i belongs in column j and row i.',
        {"S[i, j]": "S[j, i]", **BY_LIBRARY},
        id="from-in-rows",
    ),
    Mistake(
        "the share of a jump is added only where there is a link. A jump can land on any page.",
        {MIX: "damping * S + (1 - damping) / n * S.map(lambda x: int(x > 0))"},
        id="jumps-along-links",
    ),
]
