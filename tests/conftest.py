import gc

import pytest

from tests.hall import Hall


def pytest_collection_finish():
    """Otherwise every full collection walks all the imported modules, for a third of a second."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def hall(tmp_path):
    hall = Hall(tmp_path).start()
    yield hall
    hall.stop()
