"""The API, fuzzed by schemathesis from the description that the server gives."""

from collections import defaultdict
from copy import deepcopy

import requests
import schemathesis
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from app.scenarios.library import bundled, bundled_ids
from tests.browser.table_kit import battle_under_way
from tests.fuzzing.kit import CHANCE, places
from tests.hall import ADMIN_KEY

COMMANDS = "/api/games/{game}/commands"
CHECKS = [status_code_conformance, content_type_conformance, response_schema_conformance]


def every_route(run):
    """With requests that fit the description and with some that do not. Each answer must fit it too."""
    game, description = run.hall.game(bundled_ids()[0]), run.hall.call("GET", "/openapi.json").json()
    # Whole scenarios and commands are slow to make up, and have fuzzers of their own.
    description["components"]["schemas"]["NewGame"]["properties"]["scenario"] = {"enum": [*bundled_ids(), "", {}]}
    description["components"]["schemas"]["AnyCommand"] = {"$ref": "#/components/schemas/RefereeCommand"}
    for result in schemathesis.openapi.from_dict(description).get_all_operations():
        operation = result.ok()

        @run.each(st.one_of([operation.as_strategy(mode) for mode in GenerationMode]), CHANCE)
        def attempt(case, chance):
            real = {
                "game": game.id,
                "id": chance.choice(bundled_ids()),
                "ruleset": "live",
                "key": game.key("moderator"),
            }
            if case.path_parameters and chance.random() < 0.7:
                case.path_parameters = {name: real[name] for name in case.path_parameters}
            _send(run, case, chance.choice([ADMIN_KEY] * 4 + [*game.keys["teams"].values()][:1] + ["wrong"]))


def every_command(run, some=slice(None)):
    """Each command of each ruleset, in a game of each bundled scenario and in a battle."""
    description = run.hall.call("GET", "/openapi.json").json()
    games = defaultdict(list, live=[battle_under_way(run.hall, {"e4": "horse", "a1": "bows"}, {"e6": "spears"})])
    for id in bundled_ids():
        games[bundled(id)["ruleset"]].append(run.hall.game(id))
    for ruleset, played in games.items():
        for name in (ruleset, "referee"):
            choices = description["components"]["schemas"][f"{name.title()}Command"]["oneOf"]
            # It is tried last, since a finished game refuses nearly everything.
            for choice in sorted(choices, key=lambda each: "Finish" in each["$ref"])[some]:
                _one_command(run, description, choice, played)


def _one_command(run, description, choice, games):
    operation = deepcopy(description["paths"][COMMANDS])
    operation["post"]["requestBody"]["content"]["application/json"]["schema"] = choice
    schema = schemathesis.openapi.from_dict({**description, "paths": {COMMANDS: operation}})
    words = {game.id: _vocabulary(game.state()) for game in games}

    @run.each(schema[COMMANDS]["POST"].as_strategy(), CHANCE)
    def attempt(case, chance):
        game = chance.choice(games)
        case.path_parameters = {"game": game.id}
        if chance.random() < 0.9:
            _make_plausible(case.body, words[game.id], chance)
        _send(run, case, chance.choice([ADMIN_KEY] * 8 + [*game.keys["teams"].values()][:2]))
        for page in (game.path, game.base("moderator") + "/") if chance.random() < 0.1 else ():
            run.saw(run.hall.call("GET", page).status_code, f"{page} after {case.body}")


def _vocabulary(state):
    """The game's own ids, by the fields that hold them."""
    words = defaultdict(list)
    for holder, key in places(state):
        value = holder[key]
        found = [value] if isinstance(value, str) else value if isinstance(value, dict | list) else ()
        words[_stem(key)] += [each for each in found if isinstance(each, str)]
    for field in ("to", "path"):
        words[field] += words["hex"] + words["cell"] + words["army"]
    words["target"], words["into"] = words["unit"], words["army"]
    words["unit"] = words["unit"] + words["type"]
    return words


def _stem(field):
    return {"armies": "army", "hexes": "hex", "order": "team"}.get(field) or str(field).removesuffix("s")


def _make_plausible(command, words, chance):
    """A made-up id is refused at once, and never reaches a rule."""
    for field in ("version", "moment", "request_id"):
        command.pop(field, None)
    for field, value in command.items():
        if field != "type" and (known := words.get(_stem(field))):
            if isinstance(value, str):
                command[field] = chance.choice(known)
            elif isinstance(value, list):
                command[field] = [chance.choice(known) if isinstance(each, str) else each for each in value]


def _send(run, case, key):
    with requests.Session() as session:
        session.trust_env = False
        options = {"headers": {"Authorization": f"Bearer {key}"}, "timeout": 30, "allow_redirects": False}
        response = case.call(str(run.hall.http.base_url), session, **options)
    run.saw(response.status_code, f"{case.method} {case.formatted_path} {case.body!r}")
    if response.status_code < 500:
        case.validate_response(response, checks=CHECKS)
