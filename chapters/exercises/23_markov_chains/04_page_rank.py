"""Rank the pages of a small web.

The pages are numbered from 0, and links[j] lists the pages that page j links to, each at most once.
At each step, a reader follows one of the page's links with the chance `damping`, and otherwise
jumps to any page at random. From a page with no links, the reader always jumps. A jump may land on
the same page.

Build the chain's matrix, and find its steady state. You may use the library's steady_state, or
take 100 steps.
"""

from fromscratch import Matrix, Vector


def page_rank(links: list[list[int]], damping: float) -> Vector:
    """The share of the time that the reader spends on each page. The damping is at most 0.85.

    >>> print(f"{page_rank([[1], [0, 2], [0]], 0.85):.3f}")
    (0.397, 0.388, 0.215)
    """
    # BEGIN SOLUTION
    n = len(links)
    S = Matrix.zeros(n, n)
    for j in range(n):
        targets = links[j] or list(range(n))
        for i in targets:
            S[i, j] = 1 / len(targets)
    G = damping * S + (1 - damping) / n
    ranks = Vector.ones(n) / n
    for _ in range(100):
        ranks = G @ ranks
    return ranks
    # END SOLUTION


# HINT: First build the matrix of the clicks alone. Column j shares 1 equally among the pages that
#   j links to, or among all pages if it has no links.
# HINT: Multiply that matrix by the damping. What is missing from each column is then shared equally
#   among all its entries.
# HINT: Check that every column adds up to 1. Then start from equal shares, and multiply.
