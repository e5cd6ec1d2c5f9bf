"""Horse archers ride away from foot (T24)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell
from app.tactical.change import Change
from app.tactical.contact import call_off
from app.tactical.movement import March, Route, move
from app.tactical.permission import allows, check_able, check_not_responded
from app.tactical.unit import Unit


def evade(battle: Battle, rules: Rules, unit: Unit, to: Cell) -> Change:
    _check_may_evade(battle, rules, unit)
    route = March(battle, rules, unit, evading=True).route_to(to)
    if not route:
        raise Refusal("T24", _("To evade, the unit “{unit}” must leave {cell}.", unit=rules.name_of(unit), cell=to))
    battle, moved = move(battle, replace(unit, responded_by="T24"), route, "T24")
    battle, called_off = call_off(battle, battle.fights_of(unit), "T24")
    return battle, moved + called_off


def evasions(battle: Battle, rules: Rules, unit: Unit) -> dict[Cell, Route]:
    if not allows(_check_may_evade, battle, rules, unit):
        return {}
    return March(battle, rules, unit, evading=True).routes()


def _check_may_evade(battle: Battle, rules: Rules, unit: Unit) -> None:
    check_able(battle, rules, unit)
    name, fights = rules.name_of(unit), battle.fights_of(unit)
    if battle.current_turn.step != "response":
        raise Refusal("T24", _("Evading is a response to the enemy’s orders."))
    check_not_responded(battle, rules, unit)
    if rules.type_of(unit).kind != "horse_archers":
        raise Refusal("T24", _("The unit “{unit}” cannot evade: only horse archers can.", unit=name))
    if not fights:
        raise Refusal("T24", _("Nobody is attacking the unit “{unit}”.", unit=name))
    if not all(fight.is_new for fight in fights):
        raise Refusal("T24", _("The unit “{unit}” cannot evade a fight from an earlier turn.", unit=name))
    if any(rules.type_of(battle.units[fight.attacker]).is_cavalry for fight in fights):
        raise Refusal("T24", _("The unit “{unit}” cannot evade cavalry.", unit=name))
