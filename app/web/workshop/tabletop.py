"""What the editor of a tabletop scenario starts from."""

from typing import Any

from app.kernel.text import _
from app.tabletop.field import Area, Battlefield
from app.tabletop.scenario import Scenario, Settings
from app.tabletop.tables import Tables
from app.web.atlas.teams import COLOURS
from app.web.language import Translator


def blank(translate: Translator) -> dict[str, Any]:
    teams = [{"id": f"team{number}", "name": translate(_("Team {number}", number=number))} for number in (1, 2)]
    return {"format": 1, "ruleset": "tabletop", "name": translate(_("A new scenario")), "teams": teams}


def default_settings() -> dict[str, Any]:
    return Settings().model_dump()


def palette() -> dict[str, Any]:
    """With the longest that each list may be, since a draft of the wrong shape cannot be saved."""
    shapes = (shape.model_json_schema()["properties"] for shape in (Scenario, Battlefield, Area))
    return {
        "colours": COLOURS,
        "field": Battlefield().model_dump(),
        "traps": [trap.model_dump() for trap in Tables().traps],
        "most": {name: each["maxItems"] for fields in shapes for name, each in fields.items() if "maxItems" in each},
    }
