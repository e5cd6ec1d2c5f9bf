"""What the moderator changes in a running game: the house tables, the settings and the field."""

from typing import Any

from app.kernel.errors import Malformed
from app.kernel.inputs import Fault, Faulty, read
from app.kernel.text import _
from app.tabletop import commands as c
from app.tabletop.card import card_faults
from app.tabletop.field import Battlefield
from app.tabletop.play import Play
from app.tabletop.scenario import Settings, within
from app.tabletop.tables import Tables

_DRAWN = ("area", "lock", "trap")


def set_tables(play: Play, command: c.SetTables) -> None:
    """Refused while a card or a trap needs a row that would go."""
    original = play.scenario.tables.model_dump()
    rows = {name: original.get(name) if rows is None else rows for name, rows in command.tables.items()}
    tables = read(Tables, play.tables.model_dump() | rows)
    faults = [*tables.faults(), *play.state.field.faults(tables)]
    for unit in play.state.units.values():
        faults += within(f"units.{unit.id}", card_faults(unit.card, tables))
    if faults:
        raise Faulty(faults)
    play.tables = tables
    play.tell("tables_changed", tables=list(command.tables))


def change_settings(play: Play, command: c.ChangeSettings) -> None:
    was = play.state.settings.model_dump()
    settings = read(Settings, was | command.settings)
    play.change(settings=settings)
    play.tell(
        "settings_changed", settings={name: new for name, new in settings.model_dump().items() if new != was[name]}
    )


def set_field(play: Play, command: c.SetField) -> None:
    play.require("M5", "setup", "between")
    field = play.state.field.model_copy(update={"width": command.width, "depth": command.depth})
    cut = [area.name or area.id for area in field.areas if not all(map(field.holds, area.points))]
    cut += [lock.name or lock.id for lock in field.locks if lock.at and not field.holds(lock.at)]
    cut += [play.tables.trap[trap.kind].name for trap in field.traps if trap.at and not field.holds(trap.at)]
    if cut:
        raise Faulty([Fault("", _("First move or erase what would be off the table: {things}.", things=cut))])
    _put_field(play, width=command.width, depth=command.depth)
    play.tell("field_resized", width=command.width, depth=command.depth)


def draw(play: Play, command: c.Draw) -> None:
    for kind, new in _named(command):
        there = {each.id: each for each in getattr(play.state.field, f"{kind}s")}
        _put_field(play, **{f"{kind}s": tuple((there | {new.id: new}).values())})
        play.tell("drawn", kind=kind, id=new.id)
    if command.trap and command.trap.team:
        play.team(command.trap.team)


def erase(play: Play, command: c.Erase) -> None:
    """An area's locks go with it."""
    for kind, id in reversed(_named(command)):
        field = play.state.field
        there = getattr(field, f"{kind}s")
        if all(each.id != id for each in there):
            raise Malformed(_("There is no “{id}” on the field.", id=id))
        locks = tuple(lock for lock in field.locks if kind != "area" or lock.area != id)
        _put_field(play, **{"locks": locks, f"{kind}s": tuple(each for each in there if each.id != id)})
        play.tell("erased", kind=kind, id=id)


def finish_game(play: Play, command: c.FinishGame) -> None:
    play.change(finished=command.finished)
    play.tell("game_finished", finished=command.finished)


def _named(command: c.Draw | c.Erase) -> list[tuple[str, Any]]:
    if named := [(kind, each) for kind in _DRAWN if (each := getattr(command, kind))]:
        return named
    raise Faulty([Fault("", _("Name an area, a lock or a trap."))])


def _put_field(play: Play, **fields: Any) -> None:
    field = read(Battlefield, dict(play.state.field) | fields)
    if faults := list(field.faults(play.tables)):
        raise Faulty(faults)
    play.change(field=field)
