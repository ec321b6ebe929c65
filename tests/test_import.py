import subprocess
import sys

import pytest

import fromscratch


def test_the_worked_steps_are_imported_only_when_they_are_used():
    program = """
import sys, fromscratch
assert "fromscratch.worked.explain" not in sys.modules
assert set(fromscratch.__all__) <= set(dir(fromscratch))
from fromscratch import *
assert isinstance(explain(det, Matrix([[2]])), Explanation)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_misspelt_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="explian"):
        _ = fromscratch.explian
