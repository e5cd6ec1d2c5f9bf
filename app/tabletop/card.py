"""The card of a unit or a hero (M1, M2), what may be written on it, and its cost (M25)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.kernel.inputs import Fault, Id, Input, Named
from app.kernel.text import Name, _
from app.tabletop.formation import Formation
from app.tabletop.tables import Entry, Tables, unlisted

Level = Annotated[int, Field(strict=True, ge=0, le=30)]
Men = Annotated[int, Field(strict=True, ge=1, le=200)]
Experience = Annotated[float, Field(strict=True, ge=0, le=10_000, multiple_of=0.5)]
Ids = Annotated[tuple[Id, ...], Field(max_length=40)]
Items = Annotated[tuple[Named, ...], Field(max_length=20)]

BASIC_SKILLS = ("move", "proficiency", "general", "magic", "command")
SUBTERFUGE = ("stealth", "locks", "traps")
_SPELL_LIST_COST = 25


class Card(Input):
    id: Id
    name: Named
    kind: Literal["unit", "hero"] = "unit"
    hits: Men
    """A unit's men at full strength, its commander among them, or the wounds that a hero can take."""
    ranks: Men = 2
    formation: Formation = "rectangle"
    """The one that it deploys in."""
    move: Level = 6
    proficiency: Level = 4
    general: Level = 4
    magic: Level = 0
    command: Level = 0
    """The commander's, or the hero's own."""
    experience: Experience = 0
    commander: Named | None = None
    leader: Id | None = None
    """The hero who leads the unit in place of a commander."""
    skills: Annotated[dict[Id, Level], Field(max_length=20)] = Field(default_factory=dict)
    """Extra skills. The rules use those of `SUBTERFUGE`."""
    weapon: Id
    armour: Ids = ()
    mount: Id | None = None
    engine: Id | None = None
    spell_lists: Ids = ()
    traps: Ids = ()
    items: Items = ()
    commander_items: Items = ()

    @property
    def is_hero(self) -> bool:
        return self.kind == "hero"


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a card's bill."""

    kind: str
    id: str | None
    name: Name | None
    """Of what comes from a table."""
    count: int
    each: float

    @property
    def points(self) -> float:
        return self.count * self.each


def bill(card: Card, tables: Tables) -> list[Line]:
    """M25. Everything on the card must be in the tables."""
    men = 1 if card.is_hero else card.hits
    basic = (*BASIC_SKILLS, "hits") if card.is_hero else BASIC_SKILLS
    lines = [Line("warriors", None, None, men, 1)]
    lines += [Line("basic_skill", id, None, 1, level) for id in basic if (level := getattr(card, id))]
    lines += [Line("extra_skill", id, None, 1, max(0, level - 2)) for id, level in card.skills.items()]
    lines += [Line("spell_list", id, tables.spell_list[id].name, 1, _SPELL_LIST_COST) for id in card.spell_lists]
    lines += [Line("experience", None, None, 1, card.experience)] if card.experience else []
    for kind, rows, ids, count in (
        ("weapon", tables.weapon, [card.weapon], men),
        ("armour", tables.piece, card.armour, men),
        ("mount", tables.animal, [card.mount], men),
        ("engine", tables.engine, [card.engine], 1),
        ("trap", tables.trap, card.traps, 1),
    ):
        lines += [Line(kind, id, rows[id].name, count, rows[id].cost) for id in ids if id]
    return lines


def cost(card: Card, tables: Tables) -> float:
    return sum(line.points for line in bill(card, tables))


def card_faults(card: Card, tables: Tables) -> Iterator[Fault]:
    yield from unlisted_on(card, tables)
    slots = [tables.piece[id].slot for id in card.armour if id in tables.piece]
    if len(set(slots)) < len(slots):
        yield Fault("armour", _("a man wears only one piece of each kind"))
    if len(set(card.spell_lists)) < len(card.spell_lists):
        yield Fault("spell_lists", _("a spell list is bought only once"))
    if card.spell_lists and not card.magic:
        yield Fault("magic", _("must be at least {ge}", ge=1))
    if card.mount and card.engine:
        yield Fault("mount", _("an engine's crew goes on foot"))
    if card.is_hero:
        for field in ("commander", "leader", "engine", "commander_items"):
            if getattr(card, field):
                yield Fault(field, _("is only for a unit"))
        if card.formation != "rectangle":
            yield Fault("formation", _("is only for a unit"))
        return
    if card.traps or any(skill in card.skills for skill in SUBTERFUGE):
        yield Fault("traps" if card.traps else "skills", _("only heroes use stealth, locks and traps"))
    if card.leader and (card.command or card.commander or card.experience):
        yield Fault("leader", _("a unit that a hero leads has no commander, command or experience of its own"))
    if not card.leader and not card.command:
        yield Fault("command", _("a unit needs a commander with command 1 or more, or a hero to lead it"))


def leader_faults(card: Card, army: Mapping[str, Card]) -> Iterator[Fault]:
    if not card.leader:
        return
    hero = army.get(card.leader)
    if not hero or not hero.is_hero or not hero.command:
        yield Fault("leader", _("must be a hero of the same army who has the command skill"))
    elif any(other.leader == hero.id for other in army.values() if other.id != card.id):
        yield Fault("leader", _("a hero leads only one unit"))


def skills_over(card: Card, cap: int) -> Iterator[Fault]:
    levels = {id: getattr(card, id) for id in BASIC_SKILLS} | {f"skills.{id}": n for id, n in card.skills.items()}
    levels |= {"hits": card.hits} if card.is_hero else {}
    return (Fault(id, _("must be at most {le}", le=cap)) for id, level in levels.items() if level > cap)


def unlisted_on(card: Card, tables: Tables) -> Iterator[Fault]:
    chosen: tuple[tuple[str, str, Mapping[str, Entry], tuple[str | None, ...]], ...] = (
        ("weapon", "weapons", tables.weapon, (card.weapon,)),
        ("armour", "armour", tables.piece, card.armour),
        ("mount", "animals", tables.animal, (card.mount,)),
        ("engine", "engines", tables.engine, (card.engine,)),
        ("spell_lists", "spell_lists", tables.spell_list, card.spell_lists),
        ("traps", "traps", tables.trap, card.traps),
    )
    for field, table, rows, ids in chosen:
        yield from (unlisted(field, id, table) for id in ids if id and id not in rows)
