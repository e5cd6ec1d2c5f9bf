"""The moderator corrects the scenario itself in mid-game: a unit type, a hex or a border (T28)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from app.kernel.errors import Refusal, known
from app.kernel.inputs import Fault, Faulty, read
from app.kernel.text import _
from app.live import ruling_commands as commands
from app.live.play import Play
from app.live.state import Corrections
from app.strategic.decide import settle
from app.strategic.faults import ground_faults
from app.tactical.overruling import refit, shift_health, shifted
from app.tactical.scenario import UnitType
from app.tactical.scenario import faults as table_faults

_FIGURES = ("kind", "weight", "attack", "defence", "health", "speed", "vs_cavalry")


def correct_unit_type(play: Play, command: commands.CorrectUnitType) -> None:
    id, corrections = command.unit_type, play.state.corrections
    was = known(play.rulebook.tables.unit_types, id, _("There is no unit type “{id}”.", id=id))
    now = was.model_copy(update=command.model_dump(include=set(_FIGURES), exclude_none=True))
    # A unit that is no longer archers lays down its bow.
    bow = was.ranged.model_dump() if was.ranged and now.is_archers else {}
    bow.update(command.ranged.items())
    now = read(UnitType, {**now.model_dump(), "ranged": bow or None})
    _require_sound(Fault(fault.where.partition(".")[2], fault.what) for fault in table_faults([now], []))
    play.map.overrule("unit_type", command.reason, _figures(was), _figures(now), unit_type=id)
    _issue(play, replace(corrections, unit_types={**corrections.unit_types, id: now.model_dump(mode="json")}))
    _follow_the_type(play, id, now.health - was.health)


def correct_hex(play: Play, command: commands.CorrectHex) -> None:
    hex, corrections = play.map.world.hex(command.hex), play.state.corrections
    was = play.map.world.terrain(hex)
    play.map.overrule("hex", command.reason, {"terrain": was}, {"terrain": command.terrain}, hex=hex)
    _issue(play, replace(corrections, terrain={**corrections.terrain, hex: command.terrain}))
    world = play.map.world
    if not world.is_land(hex):
        if armies := tuple(play.map.army_name(army.id) for army in play.map.others_at(hex)):
            raise Refusal("S6", _("No army can stand on such a hex. Relocate this first: {army}.", army=armies))
        if len(world.faces(hex)) > 1:
            raise Refusal("S8", _("{hex} is a gate, so it must stay land.", hex=world.label(hex)))
    settle(play.map)


def correct_border(play: Play, command: commands.CorrectBorder) -> None:
    world, corrections = play.map.world, play.state.corrections
    hex = world.hex(command.hex)
    provinces = tuple(dict.fromkeys(world.province(id).id for id in command.provinces))
    was = world.provinces_at(hex)
    for province in (each for each in was if each.id not in provinces):
        if province.seat in world.faces(hex) or set(province.hexes) <= set(world.faces(hex)):
            raise Refusal("S25", _("{province} cannot lose its seat or its last hex.", province=province.name))
    if world.is_split(hex) and len(provinces) < 2 and len(play.map.others_at(hex)) > 1:
        raise Refusal("S3", _("Armies share this hex, so it must stay split until one has left."))
    computed, ruled = sorted(province.id for province in was), sorted(provinces)
    play.map.overrule("border", command.reason, {"provinces": computed}, {"provinces": ruled}, hex=hex)
    _issue(play, replace(corrections, borders={**corrections.borders, world.place(hex): provinces}))
    _require_sound(Fault("", fault.what) for fault in ground_faults(play.map.world))
    settle(play.map)


def _issue(play: Play, corrections: Corrections) -> None:
    play.revise(replace(play.state, corrections=corrections))


def _require_sound(faults: Iterable[Fault]) -> None:
    if found := list(faults):
        raise Faulty(found)


def _figures(type: UnitType) -> dict[str, Any]:
    return {name: figure for name, figure in type.model_dump(mode="json").items() if name in (*_FIGURES, "ranged")}


def _follow_the_type(play: Play, type: str, by: int) -> None:
    """Its units keep their wounds, on the map, at the tables and in an assistant's notes."""
    for army in play.map.state.armies.values():
        units = {id: replace(it, health=shifted(it.health, by)) for id, it in army.units.items() if it.type == type}
        play.map.put(replace(army, units={**army.units, **units}))
    for id, table in play.state.tables.items():
        shifts = {unit.id: by for unit in table.units.values() if unit.type == type}
        if table.is_open and shifts:
            play.put_table(id, refit(shift_health(table, shifts), play.rulebook.tables, {}), [])
            if (seating := play.state.seating(id)).health:
                noted = {unit: shifted(health, shifts.get(unit, 0)) for unit, health in seating.health.items()}
                play.put_seating(id, replace(seating, health=noted))
