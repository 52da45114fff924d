import pytest

from tests.site.serving import Site


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("demo"), "--demo") as site:
        yield site
