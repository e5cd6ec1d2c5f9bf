"""The moderator's word on an army, a unit or a setting (T28)."""

from dataclasses import replace
from fractions import Fraction

from app.kernel.errors import Malformed, known
from app.kernel.hexes import parse_hex
from app.kernel.inputs import read
from app.kernel.text import _
from app.live import ruling_commands as commands
from app.live.battles import health_of
from app.live.commands import ChangeSettings
from app.live.play import Play
from app.live.scenario import Settings
from app.live.state import ChangedSettings
from app.strategic.aftermath import wound
from app.strategic.armies import unit_of
from app.strategic.decide import settle
from app.strategic.notation import read_movement
from app.strategic.state import Unit
from app.tactical import muster
from app.tactical.overruling import refit, shift_health, shifted


def set_movement(play: Play, command: commands.SetMovement) -> None:
    army = play.map.army(command.army)
    speed = play.map.speed(army, parse_hex(army.hex).map)
    movement = read_movement(command.movement or "") if command.hexes is None else Fraction(command.hexes, speed)
    if movement > 1:
        raise Malformed(_("A full move on this map is {hexes} hexes.", hexes=speed))
    computed, ruled = {"movement": str(army.movement)}, {"movement": str(movement)}
    play.map.overrule("movement", command.reason, computed, ruled, army=army.id, team=army.team, hex=army.hex)
    play.map.put(replace(army, movement=movement))
    settle(play.map)


def change_unit(play: Play, command: commands.ChangeUnit) -> None:
    """A unit that changes its type keeps its wounds, unless its health is ruled too."""
    army, full = play.map.army(command.army), play.map.world.full_health
    was, left = unit_of(play.map, army, command.unit), health_of(play.state, army)[command.unit]
    type = command.unit_type or was.type
    shift = known(full, type, _("There is no unit type “{id}”.", id=type)) - full[was.type]
    health = shifted(left, shift) if command.health is None else command.health
    if health > full[type]:
        raise Malformed(_("Unit {id} cannot have more than its full health, {full}.", id=command.unit, full=full[type]))
    computed, ruled = {"unit_type": was.type, "health": left}, {"unit_type": type, "health": health}
    subject = {"army": army.id, "team": army.team, "hex": army.hex, "unit_type": was.type}
    play.map.overrule("unit", command.reason, computed, ruled, **subject)
    army = play.map.put(
        replace(army, units={**army.units, command.unit: Unit(type=type, health=shifted(was.health, shift))})
    )
    battle = play.map.battle_of(army.id)
    if battle and (table := play.table(battle.id)).is_open:
        # The map learns of the wounds when the battle ends.
        table = refit(shift_health(table, {command.unit: shift}), play.rulebook.tables, {command.unit: type})
        play.put_table(
            battle.id, *muster.amend(table, play.rulebook.tables, health={command.unit: health}, recruits={})
        )
        if command.unit in (seating := play.state.seating(battle.id)).health:
            play.put_seating(battle.id, replace(seating, health={**seating.health, command.unit: health}))
    else:
        wound(play.map, army, {command.unit: health})
        settle(play.map)


def change_settings(play: Play, command: ChangeSettings) -> None:
    was = play.rulebook.settings.model_dump()
    settings = read(Settings, {**was, **command.settings}).model_dump()
    changes = {name: value for name, value in settings.items() if value != was[name]}
    if command.reason:
        play.map.overrule("settings", command.reason, was, settings)
    play.revise(replace(play.state, settings=ChangedSettings(values={**play.state.settings.values, **changes})))
    play.tell("settings_changed", settings=changes, reason=command.reason)
