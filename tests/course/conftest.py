import pytest


@pytest.fixture(scope="session")
def grading_cache(tmp_path_factory):
    """One cache for all the tests, so that mypy starts cold only once."""
    cache = tmp_path_factory.getbasetemp() / "grading-cache"
    cache.mkdir(exist_ok=True)
    return cache
