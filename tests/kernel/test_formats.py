from dataclasses import dataclass

import pytest

from app.kernel.errors import Malformed
from app.kernel.formats import Formats
from app.kernel.ruleset import Untimed


@dataclass(frozen=True)
class Purse(Untimed):
    coins: int


FORMATS = Formats(
    {"purse": Purse}, [lambda tag, value: {"coins": value["gold"]}, lambda tag, value: {"coins": value["coins"] * 10}]
)


def test_a_part_is_saved_with_its_tag_and_format():
    assert FORMATS.dump(Purse(3)) == {"type": "purse", "format": 3, "value": {"coins": 3}}


@pytest.mark.parametrize(("format", "value"), [(1, {"gold": 3}), (2, {"coins": 3}), (3, {"coins": 30})])
def test_an_old_format_is_upgraded_step_by_step(format, value):
    assert FORMATS.load({"type": "purse", "format": format, "value": value}) == Purse(30)


@pytest.mark.parametrize("change", [{"format": 4}, {"type": "chest"}, {"value": {"coins": "many"}}])
def test_a_newer_format_or_a_wrong_shape_is_malformed(change):
    with pytest.raises(Malformed):
        FORMATS.load({**FORMATS.dump(Purse(3)), **change})
