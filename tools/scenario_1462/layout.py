"""JSON laid out for diffs: a line for each province, army, row of hexes or stretch of coast."""

import json

from app.live.scenario import Scenario

_ALWAYS_OPEN = ("maps", "boards", "rows", "art", "towns")


def lay_out(scenario: Scenario) -> str:
    return _lay_out(scenario.model_dump(mode="json", exclude_defaults=True), "", depth=0)


def _lay_out(value: object, key: str, depth: int) -> str:
    if not _is_open(value, key, depth):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":") if depth > 3 else None)
    indent = "\n" + " " * (depth + 1)
    if isinstance(value, dict):
        members = (f'"{name}": {_lay_out(member, name, depth + 1)}' for name, member in value.items())
        return "{" + indent + f",{indent}".join(members) + indent[:-1] + "}"
    assert isinstance(value, list)
    return "[" + indent + f",{indent}".join(_lay_out(item, key, depth + 1) for item in value) + indent[:-1] + "]"


def _is_open(value: object, key: str, depth: int) -> bool:
    if isinstance(value, dict):
        return depth == 0 or key in _ALWAYS_OPEN
    if isinstance(value, list):
        is_art = depth == 4 and key not in ("compass", "peaks")
        return depth == 1 or key == "rows" or is_art
    return False
