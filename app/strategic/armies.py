"""The moderator raises, edits, relocates and disbands armies, at any time (S2, S5, S6)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from app.kernel import limits
from app.kernel.errors import Malformed, Refusal, known
from app.kernel.text import Name, _
from app.strategic import commands
from app.strategic.arrival import require_room
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.routes import require_land
from app.strategic.state import Army, Unit


def raise_army(draft: Draft, command: commands.RaiseArmy) -> None:
    team = draft.world.team(command.team).id
    army = levy(draft, team, command.hex, command.name, command.units)
    require_land(draft.world, command.hex)
    require_room(draft, command.hex, team)
    draft.put_at(army, command.hex)


def levy(draft: Draft, team: str, hex: str, name: Name | None, types: Sequence[str]) -> Army:
    """A new army of these unit types, for the caller to put on the map."""
    army = _with_recruits(draft, new_army(draft, team, hex, name), types)
    require_size(draft, army)
    draft.tell_of(army, "army_raised", hex=army.hex, units=_types(army.units))
    return army


def edit_army(draft: Draft, command: commands.EditArmy) -> None:
    before = draft.army(command.army)
    health = {**command.health, **dict.fromkeys(command.remove, 0)}
    for id, left in health.items():
        if left > (full := draft.world.full_health[unit_of(draft, before, id).type]):
            raise Malformed(_("Unit {id} cannot have more than its full health, {full}.", id=id, full=full))
    kept = {
        id: replace(unit, health=left) for id, unit in before.units.items() if (left := health.get(id, unit.health))
    }
    army = _with_recruits(draft, replace(before, units=kept), command.add)
    require_size(draft, army, had=len(before.units))
    if command.name:
        draft.state = replace(draft.state, names={**draft.state.names, army.id: command.name})
    if not army.units:
        disband_army(draft, commands.DisbandArmy(army=army.id))
        return
    draft.put(army)
    draft.tell_of(
        army,
        "army_edited",
        added=_types({id: unit for id, unit in army.units.items() if id not in before.units}),
        removed=_types({id: unit for id, unit in before.units.items() if id not in army.units}),
        health={id: left for id, left in health.items() if left},
    )


def disband_army(draft: Draft, command: commands.DisbandArmy) -> None:
    army = draft.army(command.army)
    draft.remove(army)
    draft.tell_of(army, "army_disbanded", removed=_types(army.units))


def relocate_army(draft: Draft, command: commands.RelocateArmy) -> None:
    army = draft.army(command.army)
    require_land(draft.world, command.to)
    if draft.battle_of(army.id):
        raise Refusal("S16", _("{army} is in a battle and cannot move.", army=draft.army_name(army.id)))
    require_room(draft, command.to, army.team, army.id)
    if draft.state.march and draft.state.march.army == army.id:
        draft.state = replace(draft.state, march=None)
    if command.reason:
        subject = {"army": army.id, "team": army.team, "hex": command.to}
        draft.overrule("relocation", command.reason, {"hex": army.hex}, {"hex": command.to}, **subject)
    draft.put_at(army, command.to)
    draft.tell_of(army, "army_relocated", start=army.hex, hex=command.to, reason=command.reason)


def new_army(draft: Draft, team: str, hex: str, name: Name | None) -> Army:
    """An empty army, not yet on the map, with an id that no army of this game has had."""
    if len(draft.state.armies) >= limits.ARMIES:
        raise Refusal(None, _("The game is at its limit of {limit} armies.", limit=limits.ARMIES))
    taken = draft.world.army_names.keys() | draft.state.names.keys()
    first = 1 + (draft.state.raised.get(team) or sum(army.team == team for army in draft.world.scenario.armies))
    number = next(number for number in count(first) if f"{team}-{number}" not in taken)
    id = f"{team}-{number}"
    names = {**draft.state.names, id: name} if name else draft.state.names
    draft.state = replace(draft.state, names=names, raised={**draft.state.raised, team: number})
    return Army(id=id, team=team, hex=hex, units={}, units_raised=0)


def unit_of(position: Position, army: Army, id: str) -> Unit:
    return known(army.units, id, _("{army} has no unit “{id}”.", army=position.army_name(army.id), id=id))


def require_size(position: Position, army: Army, *, had: int = 0) -> None:
    """S2. An army that a lowered limit has left too large may do anything but grow."""
    limit = position.world.army_limit(army.team)
    if len(army.units) > max(limit, had):
        name, size = position.army_name(army.id), len(army.units)
        raise Refusal(
            "S2",
            _("{army} would have too many units: {size}, and the limit is {limit}.", army=name, size=size, limit=limit),
        )


def _with_recruits(position: Position, army: Army, types: Sequence[str]) -> Army:
    recruits = {
        f"{army.id}.{number}": Unit(
            type=type, health=known(position.world.full_health, type, _("There is no unit type “{id}”.", id=type))
        )
        for number, type in enumerate(types, army.units_raised + 1)
    }
    return replace(army, units={**army.units, **recruits}, units_raised=army.units_raised + len(recruits))


def _types(units: Mapping[str, Unit]) -> dict[str, str]:
    return {id: unit.type for id, unit in units.items()}
