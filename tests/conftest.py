import gc

import pytest

from tests import lag
from tests.hall import Hall


def pytest_addoption(parser):
    parser.addoption("--lag", choices=lag.KINDS, help="hold back this traffic to browsers, to bring out races")


def pytest_collection_finish():
    """Otherwise every full collection walks all the imported modules, for a third of a second."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def hall(tmp_path, pytestconfig):
    hall = Hall(tmp_path, pytestconfig.getoption("lag")).start()
    yield hall
    hall.stop()
