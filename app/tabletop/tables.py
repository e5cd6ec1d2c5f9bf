"""The shape of the house tables, which stand in for those that the rulebook has lost. Each is a list of flat rows."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from app.kernel.inputs import Fault, Flag, Id, Input, Named, repeated_ids
from app.kernel.text import _
from app.tabletop import house

Figure = Annotated[int, Field(strict=True, ge=0, le=1_000)]
Bonus = Annotated[int, Field(strict=True, ge=-1_000, le=1_000)]
Arc = Literal["front", "flank", "rear"]
Effect = Literal["damage", "fear", "heal", "bless", "curse", "ward"]


class Entry(Input):
    id: Id
    name: Named


class Weapon(Entry):
    kind: Literal["melee", "polearm", "missile"]
    cost: Figure
    bonus: Bonus = 0
    """A missile weapon's counts only in shooting."""
    range: Figure = 0
    table: Id
    """Its attack table among the melee results."""


class Armour(Entry):
    slot: Id
    """A man wears one piece in each."""
    cost: Figure
    defence: Figure


class Animal(Entry):
    cost: Figure
    move: Figure
    bonus: Bonus = 0
    defence: Figure = 0


class Engine(Entry):
    cost: Figure
    crew: Figure
    move: Figure
    min_range: Figure = 0
    range: Figure
    radius: Figure
    attack: Figure


class Spell(Entry):
    list: Id
    kind: Literal["area", "unit"]
    """M14 or M16. A point spell is an area spell of radius 0."""
    range: Figure
    radius: Figure = 0
    effect: Effect
    attack: Figure = 0
    """The attack value, or the strength of another effect."""
    riding: Flag = False
    """Whether M17 applies."""


class TrapType(Entry):
    cost: Figure
    radius: Figure
    attack: Figure


class MissileResult(Input):
    total: Bonus
    """The row holds from this total up to the next row's."""
    kills: Figure


class MeleeResult(MissileResult):
    table: Id


class ArcBonus(Input):
    arc: Literal["flank", "rear"]
    bonus: Bonus


class CommandBonus(Input):
    level: Figure
    bonus: Figure


E = TypeVar("E", bound=Entry)


def _rows(default: list[dict[str, Any]], least: int = 0) -> Any:
    return Field(default=default, validate_default=True, min_length=least, max_length=500)


class Tables(Input):
    """A table that a scenario leaves out is the product's own."""

    weapons: tuple[Weapon, ...] = _rows(house.WEAPONS, 1)
    melee_results: tuple[MeleeResult, ...] = _rows(house.MELEE_RESULTS, 1)
    missile_results: tuple[MissileResult, ...] = _rows(house.MISSILE_RESULTS, 1)
    armour: tuple[Armour, ...] = _rows(house.ARMOUR)
    arcs: tuple[ArcBonus, ...] = _rows(house.ARCS)
    command_bonus: tuple[CommandBonus, ...] = _rows(house.COMMAND_BONUS)
    spell_lists: tuple[Entry, ...] = _rows(house.SPELL_LISTS)
    spells: tuple[Spell, ...] = _rows(house.SPELLS)
    engines: tuple[Engine, ...] = _rows(house.ENGINES)
    animals: tuple[Animal, ...] = _rows(house.ANIMALS)
    traps: tuple[TrapType, ...] = _rows(house.TRAPS)

    @cached_property
    def weapon(self) -> Mapping[str, Weapon]:
        return _by_id(self.weapons)

    @cached_property
    def piece(self) -> Mapping[str, Armour]:
        return _by_id(self.armour)

    @cached_property
    def spell_list(self) -> Mapping[str, Entry]:
        return _by_id(self.spell_lists)

    @cached_property
    def spell(self) -> Mapping[str, Spell]:
        return _by_id(self.spells)

    @cached_property
    def engine(self) -> Mapping[str, Engine]:
        return _by_id(self.engines)

    @cached_property
    def animal(self) -> Mapping[str, Animal]:
        return _by_id(self.animals)

    @cached_property
    def trap(self) -> Mapping[str, TrapType]:
        return _by_id(self.traps)

    def melee_kills(self, table: str, total: int) -> int:
        return _look_up(((row.total, row.kills) for row in self.melee_results if row.table == table), total)

    def missile_kills(self, total: int) -> int:
        return _look_up(((row.total, row.kills) for row in self.missile_results), total)

    def bonus_of_command(self, level: int) -> int:
        return _look_up(((row.level, row.bonus) for row in self.command_bonus), level)

    def bonus_of_arc(self, arc: Arc) -> int:
        return next((row.bonus for row in self.arcs if row.arc == arc), 0)

    def faults(self) -> Iterator[Fault]:
        for table, keys in KEYS.items():
            ids = (" ".join(str(getattr(row, key)) for key in keys) for row in getattr(self, table))
            yield from repeated_ids(f"tables.{table}", ids)
        for index, weapon in enumerate(self.weapons):
            if all(row.table != weapon.table for row in self.melee_results):
                yield unlisted(f"tables.weapons[{index}].table", weapon.table, "melee_results")
            if weapon.kind == "missile" and not weapon.range:
                yield Fault(f"tables.weapons[{index}].range", _("must be more than {gt}", gt=0))
        for index, spell in enumerate(self.spells):
            if spell.list not in self.spell_list:
                yield unlisted(f"tables.spells[{index}].list", spell.list, "spell_lists")


KEYS: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(Tables.model_fields, ("id",)),
    "melee_results": ("table", "total"),
    "missile_results": ("total",),
    "arcs": ("arc",),
    "command_bonus": ("level",),
}
"""Every table, with the columns that tell its rows apart."""


def unlisted(where: str, id: str, among: str) -> Fault:
    return Fault(where, _("“{id}” is not listed in “{among}”", id=id, among=among))


def _by_id(rows: Iterable[E]) -> dict[str, E]:
    return {row.id: row for row in rows}


def _look_up(steps: Iterable[tuple[int, int]], value: int) -> int:
    return max((step for step in steps if step[0] <= value), default=(0, 0))[1]
