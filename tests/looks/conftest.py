import pytest


@pytest.fixture(scope="module")
def demo(prepared, tmp_path_factory):
    with prepared.site(tmp_path_factory.mktemp("demo"), "--demo") as site:
        yield site
