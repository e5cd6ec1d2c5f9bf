"""The Rulings dialog: the one door to all that a moderator can overrule."""

from typing import Any

from app.kernel.errors import Malformed
from app.strategic.notation import read_hex
from app.tactical.overruling import coming_clashes, past_clashes
from app.web.page import Page
from app.web.routing import Screens
from app.web.screens.armies import army_tools
from app.web.table.board import Board

screens = Screens()


@screens.screen("/dialogs/rulings", "desk/dialogs/rulings.html", "moderator", live=False)
def rulings(page: Page) -> dict[str, Any]:
    """`on` chooses what the ruling is about, and the parameter of that name which one."""
    subjects = {"army": _army, "battle": battle_ruling, "hex": _hex, "unit_type": _unit_type}
    on = page.params.get("on", "")
    on = on if on in subjects else "army"
    return {"on": on, **subjects[on](page)}


@screens.screen("/dialogs/battle-ruling", "rulings/at_table.html", "moderator", live=False)
def battle_ruling(page: Page) -> dict[str, Any]:
    tables = page.view.state.tables
    id = page.params.get("battle") or next((id for id, table in tables.items() if not table.winner), "")
    if id not in tables:
        return {"board": None}
    table, rules = tables[id], page.view.rulebook.tables
    return {
        "board": Board(page, id),
        "table": table,
        "past": past_clashes(table),
        "coming": coming_clashes(table, rules),
    }


def _army(page: Page) -> dict[str, Any]:
    return army_tools(page) if page.params.get("army") in page.view.state.map.armies else {"army": None}


def _hex(page: Page) -> dict[str, Any]:
    world, typed = page.view.position.world, page.params.get("hex")
    try:
        return {"hex": typed and read_hex(world, typed, near=f"{next(iter(world.maps))}:0,0"), "fault": None}
    except Malformed as error:
        return {"hex": None, "fault": error.text}


def _unit_type(page: Page) -> dict[str, Any]:
    return {"type": page.view.rulebook.tables.unit_types.get(page.params.get("unit_type", ""))}
