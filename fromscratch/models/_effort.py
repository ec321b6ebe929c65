"""How long an estimator may descend, and what it says when that was not enough."""

import math
import warnings

from fromscratch.errors import ConvergenceWarning
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix

WORK = 200_000_000  # Multiplications, by steps x rows x columns: some seconds.
# A short gradient can hide one entry that is far from its best, so a fit checks each by itself.
# An entry may be this many tolerances off: the gradient's length spreads unevenly over them.
DOUBT = 1000


def step_budget(design: Matrix) -> int:
    """As many steps as fit in WORK, but enough for an easy problem, and not too many to keep."""
    return max(100, min(WORK // math.prod(design.shape), 2_000_000))


def warn_not_converged(steps: int, advice: str, stacklevel: int) -> None:
    """Warn, at the line that called `fit`, that the coefficients are not the best ones."""
    warnings.warn(
        f"descent had not converged after {counted(steps, 'step')}, so the coefficients may be "
        f"far from the best ones. {advice}",
        ConvergenceWarning,
        stacklevel=stacklevel,
    )
