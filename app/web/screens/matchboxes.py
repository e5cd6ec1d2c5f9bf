"""The phone of an assistant who referees a real table, and its clash calculator."""

from dataclasses import dataclass
from typing import Any

from app.kernel.errors import known
from app.kernel.inputs import Input, read
from app.kernel.text import _
from app.live.matchboxes import Matchbox, roster, side_to_come
from app.tactical.calculator import Combatant, Meeting, calculate, may_charge, may_counter_charge
from app.tactical.ground import Ground
from app.tactical.side import SIDES, Side
from app.web.language import by_name
from app.web.page import Page
from app.web.routing import Screens

screens = Screens()


class Sum(Input):
    """The calculator's form. A combatant is `unit:ID`, of the battle, or `type:ID`."""

    attacker: str
    defender: str
    attacker_ground: Ground = "field"
    defender_ground: Ground = "field"
    first_clash: bool = True
    charge: bool = False
    counter_charge: bool = False
    flank: bool = False


@dataclass(frozen=True, slots=True)
class Pick:
    combatant: Combatant
    matchbox: Matchbox | None = None


@screens.screen("/", "matchboxes/list.html", "assistant")
def battles(page: Page) -> dict[str, Any]:
    return {}


@screens.screen("/matchboxes/{battle}", "matchboxes/battle.html", "assistant", "moderator")
def battle(page: Page) -> dict[str, Any]:
    """The page outlives its battle, which the next round clears away."""
    fixture = page.view.fixtures.get(page.param("battle"))
    return {
        **calculator(page),
        "fixture": fixture,
        "rosters": _rosters(page),
        "side_to_come": fixture and side_to_come(fixture.table, fixture.seating),
    }


@screens.screen("/calculator", "matchboxes/calculator.html", "assistant", "moderator", live=False)
def calculator(page: Page) -> dict[str, Any]:
    named = ((page.say(type.name), type) for type in page.view.rulebook.tables.unit_types.values())
    return {"types": by_name(named)}


@screens.screen("/calculator/reckoning", "matchboxes/reckoning.html", "assistant", "moderator", live=False)
def reckoning(page: Page) -> dict[str, Any]:
    form = read(Sum, {name: value for name, value in page.params.items() if name in Sum.model_fields})
    attacker = _pick(page, form.attacker, form.attacker_ground)
    defender = _pick(page, form.defender, form.defender_ground)
    meeting = Meeting(
        attacker=attacker.combatant,
        defender=defender.combatant,
        first_clash=form.first_clash,
        charge=form.charge,
        counter_charge=form.counter_charge,
        flank=form.flank,
    )
    rules = page.view.rulebook.tables
    return {
        "fixture": page.view.fixtures.get(page.params.get("battle", "")),
        "attacker": attacker,
        "defender": defender,
        "outcome": calculate(rules, meeting),
        "possible": {"charge": may_charge(rules, meeting), "counter_charge": may_counter_charge(rules, meeting)},
    }


def _rosters(page: Page) -> dict[Side, list[Matchbox]]:
    state, id = page.view.state, page.params.get("battle", "")
    if id not in state.tables:
        return {}
    return {side: roster(state.tables[id], page.view.rulebook.tables, state.seating(id), side) for side in SIDES}


def _pick(page: Page, choice: str, ground: Ground) -> Pick:
    kind, _colon, id = choice.partition(":")
    if kind == "type":
        type = known(page.view.rulebook.tables.unit_types, id, _("There is no unit type “{id}”.", id=id))
        return Pick(Combatant(type=id, health=type.health, ground=ground))
    boxes = {box.unit.id: box for side in _rosters(page).values() for box in side}
    box = known(boxes, id, _("There is no unit “{unit}” in this battle.", unit=id))
    return Pick(Combatant(type=box.unit.type, health=box.health, ground=ground), box)
