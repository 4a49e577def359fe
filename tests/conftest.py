import os

import pytest
from hypothesis import settings

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=60
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["EVSUM_CACHE"] = str(tmp_path_factory.mktemp("cache"))
