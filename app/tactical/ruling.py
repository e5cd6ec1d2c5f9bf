"""The moderator's word on one unit (T28)."""

from app.kernel.errors import Malformed, Refusal
from app.kernel.events import event
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell, adjacent
from app.tactical.change import Change, then
from app.tactical.contact import call_off
from app.tactical.ending import check_end
from app.tactical.unit import Unit
from app.tactical.view import witnesses
from app.tactical.wounds import set_health


def set_unit(battle: Battle, rules: Rules, unit: Unit, cell: Cell | None, health: int | None, reason: str) -> Change:
    secret_to = witnesses(battle, unit.side, cell) if cell else None
    events = [event("unit_set", secret_to=secret_to, unit=unit.id, cell=cell, health=health, reason=reason, rule="T28")]
    if health is not None:
        check_health(rules, unit, health)
        battle, fallen = set_health(battle, {unit.id: health})
        events += fallen
    if cell is not None and health != 0:
        battle, parted = _put(battle, rules, battle.units[unit.id], cell)
        events += parted
    return then((battle, events), rules, check_end)


def check_health(rules: Rules, unit: Unit, health: int) -> None:
    name, full = rules.name_of(unit), rules.type_of(unit).health
    if not 0 <= health <= full:
        raise Malformed(_("The health of the unit “{unit}” must be from 0 to {full}.", unit=name, full=full))


def _put(battle: Battle, rules: Rules, unit: Unit, cell: Cell) -> Change:
    if unit.status == "destroyed":
        text = _("The unit “{unit}” has been destroyed. Give it health to bring it back.", unit=rules.name_of(unit))
        raise Refusal("T28", text)
    if battle.occupant(cell) not in (None, unit):
        raise Refusal("T28", _("Another unit stands on {cell}.", cell=cell))
    battle = battle.with_units(unit.placed(cell))
    units = battle.units
    parted = (each for each in battle.fights if not adjacent(units[each.attacker].cell, units[each.defender].cell))
    return call_off(battle, parted, "T28")
