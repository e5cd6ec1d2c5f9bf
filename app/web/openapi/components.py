"""The named schemas: the answers, and each ruleset's scenario and commands."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from app.kernel.inputs import Command
from app.referee import clocks, undo
from app.scenarios.library import bundled, bundled_ids
from app.scenarios.rulesets import ruleset_for
from app.web.api import NewGame
from app.web.openapi import answers

Schema = dict[str, Any]

_ANSWERS = (
    answers.Error,
    answers.ScenarioListed,
    answers.GameCreated,
    answers.Accepted,
    answers.JournalEntry,
    answers.Counted,
    answers.LiveState,
)


def named(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def schemas() -> dict[str, Schema]:
    rulesets = {bundled(id)["ruleset"]: ruleset_for(bundled(id)) for id in bundled_ids()}
    commands = {name: list(ruleset.commands.values()) for name, ruleset in rulesets.items()}
    commands["referee"] = [*clocks.COMMANDS.values(), *undo.COMMANDS.values()]
    scenarios = {name: type(ruleset.scenario) for name, ruleset in rulesets.items()}
    every_command = [command for each in commands.values() for command in each]
    refs, found = _generated([*_ANSWERS, NewGame, *scenarios.values(), *every_command])

    def one_of(shapes: Iterable[type[Command]]) -> Schema:
        mapping = {shape.model_fields["type"].default: refs[shape] for shape in shapes}
        choices = [{"$ref": ref} for ref in mapping.values()]
        return {"oneOf": choices, "discriminator": {"propertyName": "type", "mapping": mapping}}

    for command in set(every_command):
        # The model has a default for it, but a command that is sent must say what it is.
        schema = found[refs[command].rpartition("/")[2]]
        schema["required"] = ["type", *schema.get("required", ())]
    found["NewGame"]["properties"]["scenario"] = {
        "description": "The id of a bundled scenario or of a draft, or a whole scenario.",
        "anyOf": [{"type": "string", "examples": bundled_ids()}, named("AnyScenario")],
    }
    return {
        **found,
        **{f"{name.title()}Command": one_of(shapes) for name, shapes in commands.items()},
        **{f"{name.title()}ScenarioFile": {"$ref": refs[shape]} for name, shape in scenarios.items()},
        "AnyCommand": {
            "description": "A game takes its own ruleset's commands, and the referee's.",
            "anyOf": [named(f"{name.title()}Command") for name in commands],
        },
        "AnyScenario": {"oneOf": [named(f"{name.title()}ScenarioFile") for name in scenarios]},
        "AnyState": {"anyOf": [named("LiveState"), named("Counted")]},
    }


def _generated(models: Iterable[type[BaseModel]]) -> tuple[dict[type, str], dict[str, Schema]]:
    """Pydantic tells apart two rulesets' models of one name by their modules."""
    refs, top = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)], ref_template=named("{model}")["$ref"]
    )
    return {model: ref["$ref"] for (model, _mode), ref in refs.items()}, top["$defs"]
