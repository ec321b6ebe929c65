"""A ratio means something only if the contenders do the same work."""

import numpy as np
import pytest

from benchmarks.workloads import WORKLOADS


def entries(result):
    if hasattr(result, "flatten"):
        return np.array(result.flatten(), dtype=float)
    for attribute in ("values", "grid"):
        result = getattr(result, attribute, result)
    return np.array(result.tolist() if hasattr(result, "tolist") else result, dtype=float).ravel()


@pytest.mark.parametrize("work", WORKLOADS)
def test_all_contenders_give_the_same_answer(work):
    build, _ = WORKLOADS[work]
    answers = {name: entries(call()) for name, call in build().items()}
    for name, answer in answers.items():
        np.testing.assert_allclose(answer, answers["NumPy"], rtol=1e-8, err_msg=name)
