"""Building an army (M25)."""

from collections.abc import Iterable
from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.inputs import Fault, Faulty
from app.kernel.text import _
from app.tabletop.card import Card, card_faults, cost, leader_faults, skills_over
from app.tabletop.commands import PutUnit, RemoveUnit
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import figure
from app.tabletop.scenario import MOST_CARDS, within
from app.tabletop.state import Unit


def points(position: Position, team: str) -> float:
    """Of the army as it stands, without its dead."""
    living = (unit for unit in position.army(team) if unit.hits)
    cards = (unit.card if unit.card.is_hero else unit.card.model_copy(update={"hits": unit.hits}) for unit in living)
    return sum(cost(card, position.tables) for card in cards)


def faults_of(position: Position, team: str, card: Card) -> list[Fault]:
    """What is wrong with the card, as one of this army's."""
    army = {unit.id: unit.card for unit in position.army(team) if unit.hits} | {card.id: card}
    faults = [*card_faults(card, position.tables), *leader_faults(card, army)]
    faults += skills_over(card, position.state.settings.skill_cap)
    if any(other.leader == card.id for other in army.values()) and not (card.is_hero and card.command):
        faults.append(Fault("command", _("a hero who leads a unit needs the command skill")))
    if (was := position.state.units.get(card.id)) and was.team != team:
        faults.append(Fault("id", _("the id “{id}” is used more than once", id=card.id)))
    return faults


def require_within_limit(position: Position, team: str) -> None:
    limit, spent = position.state.settings.points_limit, points(position, team)
    if limit is not None and spent > limit:
        text = _("The army costs {points} points, and the limit is {limit}.", points=figure(spent), limit=limit)
        raise Refusal("M25", text)


def require_room(position: Position, team: str) -> None:
    if len(position.army(team)) >= MOST_CARDS:
        raise Refusal("M25", _("An army has at most {most} cards.", most=MOST_CARDS))


def put_unit(play: Play, command: PutUnit) -> None:
    """An army that is over the limit may always be made cheaper. Between battles a unit keeps its losses."""
    play.require("M25", "setup", "between")
    team, card = play.team(command.team), command.card
    if faults := faults_of(play, team, card):
        raise Faulty(within("card", faults))
    before, was = points(play, team), play.state.units.get(card.id)
    if not was:
        require_room(play, team)
    lost = was.card.hits - was.hits if was and not card.is_hero else 0
    play.put(Unit.fresh(card, team, max(1, card.hits - lost) if was and was.hits else None))
    if play.state.phase == "setup" and points(play, team) > before:
        require_within_limit(play, team)
    play.tell("unit_put", team=team, unit=card.id, new=was is None, points=cost(card, play.tables))


def remove_unit(play: Play, command: RemoveUnit) -> None:
    play.require("M25", "setup", "between")
    unit = play.unit(command.unit)
    if led := next((each for each in play.army(unit.team) if each.card.leader == unit.id and each.hits), None):
        raise Refusal("M1", _("He leads “{unit}”. Give it a commander first.", unit=led.name))
    strike_off(play, [unit])
    play.tell("unit_removed", team=unit.team, unit=unit.id)


def strike_off(play: Play, gone: Iterable[Unit]) -> None:
    names = {unit.id: unit.name for unit in gone}
    units = {id: unit for id, unit in play.state.units.items() if id not in names}
    play.change(units=units, former={**play.state.former, **names})
    for unit in units.values():
        if unit.card.leader in names:
            play.put(replace(unit, card=unit.card.model_copy(update={"leader": None, "command": 1})))
