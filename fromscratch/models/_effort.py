"""How long an estimator may descend, and what it says when that was not enough."""

import math
import warnings

from fromscratch.errors import ConvergenceWarning
from fromscratch.formatting import counted
from fromscratch.matrix import Matrix


def step_budget(design: Matrix) -> int:
    """As many steps as keep steps x rows x columns near 2e8: some seconds of work."""
    return max(100, min(200_000_000 // math.prod(design.shape), 2_000_000))


def warn_not_converged(steps: int, advice: str, stacklevel: int) -> None:
    """Warn, at the line that called `fit`, that the coefficients are not the best ones."""
    warnings.warn(
        f"descent had not converged after {counted(steps, 'step')}, so the coefficients may be "
        f"far from the best ones. {advice}",
        ConvergenceWarning,
        stacklevel=stacklevel,
    )
