"""The API's description of itself."""

import re

from jsonschema_rs import Draft202012Validator

from app.referee import clocks, undo
from app.scenarios.library import bundled, bundled_ids
from app.scenarios.rulesets import ruleset_for
from tests.browser.table_kit import battle_under_way


def test_the_description_has_every_command_and_fits_real_scenarios_and_states(hall):
    text = hall.call("GET", "/openapi.json", key=None)
    description = text.json()
    schemas = description["components"]["schemas"]

    def fits(name, value):
        return Draft202012Validator({**description, "$ref": f"#/components/schemas/{name}"}).is_valid(value)

    def types_of(name):
        return set(schemas[f"{name.title()}Command"]["discriminator"]["mapping"])

    assert set(re.findall(r'"#/components/schemas/([^"]+)"', text.text)) <= set(schemas)
    assert not [path for path in description["paths"] if path.startswith(("/home", "/games"))]
    assert description["components"]["securitySchemes"] == {"key": {"type": "http", "scheme": "bearer"}}
    assert types_of("referee") == {*clocks.COMMANDS, *undo.COMMANDS}
    for scenario in map(bundled, bundled_ids()):
        assert types_of(scenario["ruleset"]) == set(ruleset_for(scenario).commands)
        assert fits("AnyScenario", scenario)
        assert not fits("AnyScenario", {**scenario, "teems": []})
    assert fits("AnyCommand", {"type": "move", "army": "a", "to": "south:1,0"})
    assert not any(fits("AnyCommand", each) for each in ({}, {"type": "move"}, {"type": "pause", "for": 5}))
    state = battle_under_way(hall, {"a1": "foot"}, {"a10": "foot"}).state()
    assert fits("LiveState", state)
    assert not fits("LiveState", {**state, "phase": "lunch"})
