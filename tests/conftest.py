import pytest

from tests.hall import Hall


@pytest.fixture
def hall(tmp_path):
    hall = Hall(tmp_path).start()
    yield hall
    hall.stop()
