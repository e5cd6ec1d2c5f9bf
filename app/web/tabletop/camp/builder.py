"""The army builder: a card as a form, and the form as a card with its bill (M25)."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from app.kernel.errors import known
from app.kernel.inputs import Faulty, Input, read
from app.kernel.text import Name, _, name_in
from app.tabletop.card import BASIC_SKILLS, Card
from app.tabletop.commands import PutUnit
from app.tabletop.position import free_id
from app.web.tabletop.camp.camp import Camp

_BLANK = {"unit": {"hits": 10, "command": 3}, "hero": {"hits": 3}}
_COMMANDERS = ("commander", "command", "experience")
_LONGEST_STEM = 56


class Subject(Input):
    """Whose card it is: that of `unit`, or a new one, which may begin `like` another."""

    model_config = ConfigDict(extra="ignore")

    team: str
    unit: str | None = None
    like: str | None = None
    kind: Literal["unit", "hero"] = "unit"


class Form(Input):
    """The fields that are not typed as a card has them. The rest pass through, to be judged as a card's."""

    model_config = ConfigDict(extra="allow")

    name: str = ""
    commander: str = ""
    items: str = ""
    commander_items: str = ""
    skills: dict[str, Any] = Field(default_factory=dict)
    skill_names: dict[str, str] = Field(default_factory=dict)
    skill_levels: dict[str, Any] = Field(default_factory=dict)
    traps: dict[str, Annotated[int, Field(ge=0, le=100)]] = Field(default_factory=dict)


def first_draft(camp: Camp, subject: Subject) -> Card:
    """What the form opens with."""
    state, say = camp.view.state, camp.say
    cards = camp.cards(camp.view.position.team(subject.team))
    taken = {*state.former, *(id for team in state.teams for id in camp.cards(team))}
    new_id = free_id(subject.team[:_LONGEST_STEM], taken)
    if id := subject.unit or subject.like:
        card = known(cards, id, _("There is no unit “{id}”.", id=id))
        copy = {"id": new_id, "name": say(_("{name} (a copy)", name=card.name)), "commander": None, "leader": None}
        return card if subject.unit else card.model_copy(update=copy)
    number = 1 + sum(card.kind == subject.kind for card in cards.values())
    name = _("Hero {number}", number=number) if subject.kind == "hero" else _("Unit {number}", number=number)
    blank = {"id": new_id, "name": say(name), "kind": subject.kind, "weapon": camp.view.tables.weapons[0].id}
    return read(Card, blank | _BLANK[subject.kind])


def card_from(camp: Camp, subject: Subject, fields: object) -> Card:
    """A skill that is left empty is 0."""
    was, form = first_draft(camp, subject), read(Form, fields)
    own_skills = {"_".join(name.split()): form.skill_levels.get(row, 0) for row, name in form.skill_names.items()}
    card = {
        **dict.fromkeys(BASIC_SKILLS, 0),
        **(form.model_extra or {}),
        "id": was.id,
        "kind": was.kind,
        "name": camp.renamed(was.name, form.name.strip()) if form.name.strip() else was.name,
        "commander": camp.renamed(was.commander, form.commander.strip()) or None,
        "skills": {id: level for id, level in (form.skills | own_skills).items() if id and level != 0},
        "traps": [id for id, count in form.traps.items() for _each in range(count)],
        "items": list(_items(form.items, was.items, camp.language)),
        "commander_items": list(_items(form.commander_items, was.commander_items, camp.language)),
    }
    # With a hero in the lead, the form hides the commander's fields.
    return read(Card, {key: value for key, value in card.items() if not (card.get("leader") and key in _COMMANDERS)})


def quote(camp: Camp, team: str, card: Card) -> dict[str, Any]:
    preview = camp.view.preview(PutUnit(team=team, card=card))
    return {**preview, "card": card, "stats": None if preview["faults"] else camp.figures(team, card)}


def quote_of_form(camp: Camp, subject: Subject, fields: object) -> dict[str, Any]:
    """A form that is no card yet has faults, and no bill."""
    try:
        return quote(camp, subject.team, card_from(camp, subject, fields))
    except Faulty as error:
        return {"card": None, "bill": (), "stats": None, "faults": error.faults}


def _items(typed: str, old: tuple[Name, ...], language: str) -> Iterator[Name]:
    known_items = {name_in(item, language): item for item in old}
    return (known_items.get(item, item) for each in typed.split(";") if (item := each.strip()))
