"""What the editor of a campaign starts from."""

from typing import Any

from app.campaign.scenario import TERRAIN
from app.campaign.settings import Settings
from app.kernel.text import _
from app.web.campaign.settings import CHAPTERS
from app.web.language import Translator
from app.web.workshop.editor import map_palette


def blank(translate: Translator) -> dict[str, Any]:
    map = {"id": "map1", "name": translate(_("Map {number}", number=1)), "rows": ["." * 20] * 14}
    teams = [{"id": f"team{number}", "name": translate(_("Player {number}", number=number))} for number in (1, 2)]
    name = translate(_("A new campaign"))
    return {"format": 1, "ruleset": "campaign", "name": name, "maps": [map], "teams": teams, "unit_types": []}


def default_settings() -> dict[str, Any]:
    return Settings().model_dump()


def palette() -> dict[str, Any]:
    """With the settings that are lists, since the editor changes one place in them at a time."""
    lists = {name: value for name, value in default_settings().items() if isinstance(value, tuple)}
    return {**map_palette(TERRAIN), "lists": lists}


def context() -> dict[str, Any]:
    """Each setting's field takes its limits from the model, so that the two cannot differ."""
    return {"chapters": CHAPTERS, "limits": Settings.model_json_schema()["properties"]}
