"""Properties are seeded and quick. `--hypothesis-profile=deep` runs 50 times as many, unseeded."""

import pytest
from hypothesis import HealthCheck, Phase, settings

from fromscratch.practice.topics import TABLE, TITLES, TOPICS

EXAMPLES = 50

settings.register_profile(
    "quick",
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.register_profile(
    "deep", settings.get_profile("quick"), max_examples=50 * EXAMPLES, derandomize=False
)
settings.register_profile(  # Thousands of runs, which need a failure and not the smallest one.
    "mutation",
    settings.get_profile("quick"),
    max_examples=12,
    phases=[Phase.explicit, Phase.generate],
)


def pytest_configure(config):
    settings.load_profile(config.getoption("--hypothesis-profile") or "quick")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test reads or writes the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module", autouse=True)
def _only_built_in_topics():
    """A pack's topics last as long as the process. Here they last for one file of tests."""
    yield
    for name in set(TABLE) - set(TOPICS):
        del TABLE[name], TITLES[name]
