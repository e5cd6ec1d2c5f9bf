"""Health, and what becomes of a unit that has none."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from app.kernel.events import event
from app.tactical.battle import Battle
from app.tactical.change import Change
from app.tactical.unit import Unit, UnitStatus


def wound(battle: Battle, losses: Iterable[tuple[str, int]]) -> Change:
    """Take these losses all together."""
    health: dict[str, int] = {}
    for id, loss in losses:
        health[id] = max(0, health.get(id, battle.units[id].health) - loss)
    return set_health(battle, health)


def set_health(battle: Battle, health: Mapping[str, int]) -> Change:
    changed = [battle.units[id] for id in health if health[id] != battle.units[id].health]
    if not changed:
        return battle, []
    fallen = [unit for unit in changed if health[unit.id] == 0]
    battle = replace(
        battle.with_units(*(_with_health(battle, unit, health[unit.id]) for unit in changed)),
        fights=tuple(fight for fight in battle.fights if not any(fight.involves(unit.id) for unit in fallen)),  # T13
        last_blood=battle.round if any(health[unit.id] < unit.health for unit in changed) else battle.last_blood,
    )
    return battle, [event("unit_destroyed", unit=unit.id, side=unit.side) for unit in fallen]


def newcomer_status(battle: Battle) -> UnitStatus:
    """A unit that turns up after deployment takes no part (T6)."""
    return "unplaced" if battle.status in ("waiting", "deploying") else "absent"


def _with_health(battle: Battle, unit: Unit, health: int) -> Unit:
    if health == 0:
        return replace(unit.off_board("destroyed"), health=0)
    return replace(unit, health=health, status=newcomer_status(battle) if unit.status == "destroyed" else unit.status)
