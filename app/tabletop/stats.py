"""A unit's stats as they stand: its card, its leader (M3), its formation (M10), its mount and any spells on it."""

import math
from typing import Literal

from app.tabletop.formation import PROFICIENCY
from app.tabletop.position import Position
from app.tabletop.reckoning import Term, halved, plus, times, worked_out
from app.tabletop.state import Unit
from app.tabletop.tables import Effect


def stat(position: Position, unit: Unit, name: Literal["move", "proficiency", "general", "magic"]) -> list[Term]:
    bonus = plus("command_bonus", "M3", command_bonus(position, unit))
    return [Term(name, "M2", "+", getattr(unit.card, name)), *bonus]


def command(position: Position, unit: Unit) -> list[Term]:
    return [Term("command", "M1", "+", position.leader(unit).card.command)]


def command_bonus(position: Position, unit: Unit) -> int:
    return 0 if unit.card.is_hero else position.tables.bonus_of_command(position.leader(unit).card.command)


def move(position: Position, unit: Unit, *, half: bool = False) -> int:
    card, inches = unit.card, worked_out(stat(position, unit, "move"))
    if card.mount:
        inches += position.tables.animal[card.mount].move
    if card.engine:
        inches = min(inches, position.tables.engine[card.engine].move)
    return math.floor(inches / 2 if half else inches)


def proficiency(position: Position, unit: Unit) -> list[Term]:
    terms = stat(position, unit, "proficiency")
    terms += plus("spell", "M16", max(_charm(unit, "bless") - _charm(unit, "curse"), -worked_out(terms)))
    terms += times(unit.formation, "M10", PROFICIENCY[unit.formation])
    return terms + halved("unsteady", "M17", unit.unsteady)


def defence(position: Position, unit: Unit, *, melee: bool) -> list[Term]:
    card, tables = unit.card, position.tables
    return [
        Term("armour", "M12", "+", sum(tables.piece[id].defence for id in card.armour)),
        *plus("mount", "M12", tables.animal[card.mount].defence if card.mount else 0),
        *plus("spell", "M16", _charm(unit, "ward")),
        *halved(unit.formation, "M10", unit.formation == "wedge" or (melee and unit.formation == "scattered")),
    ]


def half_move(position: Position, unit: Unit) -> list[Term]:
    return halved("half_move", "M9", position.has_half_moved(unit))


def light(position: Position) -> list[Term]:
    """M6: what the time of day leaves of shooting."""
    hour = position.battle.minutes // 60
    if 6 <= hour < 18:
        return []
    return times("dusk", "M6", 0.75) if 18 <= hour < 22 else times("night", "M6", 0.5)


def shoots(position: Position, unit: Unit) -> bool:
    return position.tables.weapon[unit.card.weapon].kind == "missile"


def _charm(unit: Unit, effect: Effect) -> int:
    """Spells of one kind do not add up."""
    return max((charm.strength for charm in unit.charms if charm.effect == effect), default=0)
