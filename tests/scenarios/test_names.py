"""The bundled scenarios speak every language of the product."""

import pytest

from app.scenarios.library import bundled, bundled_ids
from app.scenarios.rulesets import ruleset_for
from app.web.language import LANGUAGES

NAMING = {"name", "code", "about", "text", "caption", "commander", "items", "commander_items"}


def names(value, field=None):
    """Those given by language, and those given as one string for all."""
    if isinstance(value, list):
        for item in value:
            yield from names(item, field)
    elif isinstance(value, dict) and not value.keys() & LANGUAGES.keys():
        for key, item in value.items():
            yield from names(item, key)
    elif isinstance(value, dict) or (isinstance(value, str) and field in NAMING):
        yield value


@pytest.mark.parametrize("id", bundled_ids())
def test_every_name_has_every_language(id):
    with_house_tables = ruleset_for(bundled(id)).scenario.model_dump(mode="json")
    found = list(names(with_house_tables))
    assert bundled(id)["name"] in found
    assert [name for name in found if isinstance(name, str) or name.keys() != LANGUAGES.keys()] == []
