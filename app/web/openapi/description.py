"""FastAPI sees the API's routes and queries. It cannot see bodies, keys or errors, which the routes read themselves."""

import re
from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from app.web.openapi.components import Schema, named, schemas

_ERRORS = {
    401: "No valid key",
    403: "Not this key's to do",
    404: "No such game or scenario",
    409: "Refused by a rule, or stale, or the game is paused",
    413: "Over a limit of size",
    422: "Malformed, or naming something that does not exist",
    429: "Too many requests from this key on this device",
    507: "The disk would not take it",
}


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}


def _list_of(name: str) -> Schema:
    return _json({"type": "array", "items": named(name)})


_BYTES = {"schema": {"type": "string", "format": "binary"}}
_ZIP = {"application/zip": _BYTES}


@dataclass(frozen=True, slots=True)
class _Operation:
    summary: str
    answer: Schema
    errors: tuple[int, ...] = ()
    """Beyond those that any route with a key may give."""
    body: Schema | None = None


_OPERATIONS = {
    "GET /api/scenarios": _Operation("The bundled scenarios and the drafts (admin)", _list_of("ScenarioListed")),
    "GET /api/scenarios/{id}": _Operation(
        "One scenario (admin). A draft may have faults",
        _json({"anyOf": [named("AnyScenario"), {"type": "object", "title": "Draft"}]}),
        (404,),
    ),
    "POST /api/games": _Operation(
        "Make a game (admin)", _json(named("GameCreated")), (409, 413, 422, 507), _json(named("NewGame"))
    ),
    "POST /api/games/import": _Operation(
        "Import a game (admin)",
        _json(named("GameCreated")),
        (413, 422, 507),
        {**_ZIP, "application/octet-stream": _BYTES},
    ),
    "GET /api/games/{game}": _Operation("The state, as far as the key may see it", _json(named("AnyState")), (404,)),
    "POST /api/games/{game}/commands": _Operation(
        "Give a command. It is answered once it is on disk",
        _json(named("Accepted")),
        (404, 409, 413, 422, 507),
        _json(named("AnyCommand")),
    ),
    "GET /api/games/{game}/journal": _Operation("The journal (moderator)", _list_of("JournalEntry"), (404, 422)),
    "GET /api/games/{game}/export": _Operation("The whole game as a zip (moderator)", _ZIP, (404,)),
}
_OPEN_ANSWERS: dict[str, Schema] = {
    "GET /healthz": {"200": {"description": "The server is up", "content": {"text/plain": {}}}},
    "GET /api/schemas/{ruleset}.json": {
        "200": {"description": "The JSON Schema of that ruleset's scenarios", "content": _json({"type": "object"})}
    },
    "GET /join/{key}": {"303": {"description": "To the key's screen, with its cookie"}},
}


def describe(app: FastAPI) -> dict[str, Any]:
    """Pages and their helpers are internal, and are left out."""
    description = get_openapi(title=app.title, version=app.version, routes=app.routes)
    paths: dict[str, Schema] = {}
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            if path.startswith("/api/") or f"{method.upper()} {path}" in _OPEN_ANSWERS:
                paths.setdefault(path, {})[method] = _completed(f"{method.upper()} {path}", operation)
    components = {"schemas": schemas(), "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}
    return {**description, "paths": paths, "components": components, "security": [{"key": []}]}


def _completed(route: str, operation: Schema) -> Schema:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
        for name in re.findall(r"{(\w+)}", route)
    ]
    in_query = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
    operation = {**operation, "parameters": [*in_path, *in_query]}
    if route in _OPEN_ANSWERS:
        return {**operation, "security": [], "responses": {**_OPEN_ANSWERS[route], **_errors(401, 404, 429)}}
    known = _OPERATIONS[route]
    success = {min(operation["responses"]): {"description": "Done", "content": known.answer}}
    body = {"requestBody": {"required": True, "content": known.body}} if known.body else {}
    return {**operation, **body, "summary": known.summary, "responses": success | _errors(401, 403, 429, *known.errors)}


def _errors(*statuses: int) -> Schema:
    return {str(each): {"description": _ERRORS[each], "content": _json(named("Error"))} for each in sorted(statuses)}
