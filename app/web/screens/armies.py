"""What can be done with one army, for its dialog on the desk and on a phone."""

from typing import Any

from app.kernel.errors import Forbidden
from app.kernel.text import _
from app.strategic.options import may_act
from app.strategic.reorganising import within_reach
from app.web.page import Page


def army_tools(page: Page) -> dict[str, Any]:
    position = page.view.position
    army = position.army(page.param("army"))
    if page.role.team not in (None, army.team):
        raise Forbidden(_("That is not this key's to see."))
    acts = may_act(position, army) and (page.role.moderates or page.view.rulebook.settings.team_control == "play")
    neighbours = [
        other
        for other in position.armies_of(army.team)
        if acts and other.id != army.id and may_act(position, other) and within_reach(position, army, other)
    ]
    battle = position.battle_of(army.id)
    table = page.view.state.tables[battle.id] if battle else None
    at_table = table.units if table and table.is_open else {}
    health = {id: at_table[id].health if id in at_table else unit.health for id, unit in army.units.items()}
    return {"army": army, "acts": acts, "neighbours": neighbours, "health": health}
