"""The moderator's word on a unit, a battle or a place. A ruling sets things as told, and brings on no test."""

from dataclasses import replace
from typing import Any

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.tabletop import aftermath
from app.tabletop import commands as c
from app.tabletop.deployment import stand
from app.tabletop.losses import destroy
from app.tabletop.play import Play
from app.tabletop.position import Position, needed
from app.tabletop.recruiting import holding_of
from app.tabletop.state import Turn, Unit, minutes_at


def set_unit(play: Play, command: c.SetUnit) -> None:
    was = play.unit(command.unit)
    computed = _figures(play, was)
    if (command.hits or 0) > was.card.hits:
        raise Malformed(_("“{unit}” cannot have more than {most} Hits.", unit=was.name, most=was.card.hits))
    named = command.model_dump(
        include={"hits", "facing", "formation", "fleeing", "unsteady", "acted"}, exclude_none=True
    )
    unit = replace(was, **named)
    if unit.card.is_hero and (unit.fleeing or unit.formation != "rectangle"):
        raise Refusal("M10", _("A lone hero has no formation."))
    play.put(replace(unit, formation="scattered") if unit.fleeing else unit)
    if command.experience is not None:
        leader = play.leader(play.unit(was.id))
        play.change_unit(leader.id, card=leader.card.model_copy(update={"experience": command.experience}))
    _place(play, play.unit(was.id), command)
    unit = play.unit(was.id)
    if command.contacts is not None or unit.fleeing or unit.status != "on_table" or unit.at != was.at:
        play.part(unit.id)
    for id in command.contacts or ():
        play.require("M12", "fighting")
        play.join(play.standing(unit.id).id, play.enemy(unit, id, "M12").id)
    play.overrule("unit", command.reason, computed, _figures(play, unit), unit=unit.id)
    if unit.status == "hidden":
        play.keep_secret(unit.team)


def _place(play: Play, unit: Unit, command: c.SetUnit) -> None:
    leads = any(each.card.leader == unit.id and each.hits for each in play.army(unit.team))
    if not unit.hits and (command.to or command.status):
        raise Refusal(None, _("Give “{unit}” some Hits to bring it back.", unit=unit.name))
    if leads and (not unit.hits or command.to or command.status):
        raise Refusal("M1", _("A hero goes with the unit that he leads, and dies last."))
    if unit.card.leader and unit.hits and not play.leader(unit).hits:
        raise Refusal(None, _("Give “{unit}” some Hits to bring it back.", unit=play.leader(unit).name))
    if not unit.hits:
        if unit.status != "destroyed":
            destroy(play, unit)
        return
    status = command.status or ("on_table" if command.to and unit.status != "hidden" else None)
    if status is None and not command.to:
        if unit.status == "destroyed":
            _take_off(play, unit, "reserve")
        return
    play.require("M7", "deploying", "fighting")
    play.side(unit.team)
    if status in ("reserve", "fled"):
        _take_off(play, unit, status)
        return
    at = None if play.battle.miniatures else needed(command.to or unit.at, "to")
    if at and not play.state.field.holds(at):
        raise Refusal("M5", _("That is off the table."))
    if status == "on_table":
        stand(play, replace(unit, at=at, returns=None))
    elif unit.card.is_hero:
        play.put(replace(unit, at=at, status="hidden", returns=unit.returns or play.battle.round + 2))
    else:
        raise Refusal("M20", _("“{unit}” lacks the skill for that.", unit=unit.name))


def _take_off(play: Play, unit: Unit, status: c.OffTable) -> None:
    for each in (unit, play.leader(unit)):
        play.put(each.off_table(status))
        play.part(each.id)


def _figures(position: Position, unit: Unit) -> dict[str, Any]:
    names = ("hits", "status", "facing", "formation", "fleeing", "unsteady", "acted")
    return {name: getattr(unit, name) for name in names} | {
        "at": unit.at and list(unit.at),
        "experience": position.leader(unit).card.experience,
        "contacts": sorted(position.contacts(unit)),
    }


def set_battle(play: Play, command: c.SetBattle) -> None:
    play.require("M7", "deploying", "fighting")
    battle = play.battle
    computed = {"turn": battle.turn and battle.turn.team, "time": battle.time}
    if command.turn and command.turn != computed["turn"]:
        play.require("M7", "fighting")
        if not play.yet_to_act(play.side(command.turn)):
            raise Refusal("M7", _("That team has nobody left to act in this round."))
        if battle.turn and battle.turn.unit:
            play.change_unit(battle.turn.unit, acted=True)
        play.change_battle(turn=Turn(command.turn))
    if command.time:
        play.change_battle(minutes=minutes_at(command.time))
    play.overrule("battle", command.reason, computed, command.model_dump(include=set(computed), exclude_none=True))


def end_battle(play: Play, command: c.EndBattle) -> None:
    play.require("M7", "deploying", "fighting")
    winner = None if command.winner is None else play.side(command.winner)
    play.overrule("result", command.reason, {"over": False, "winner": None}, {"over": True, "winner": winner})
    aftermath.end_battle(play, winner, "ruling")


def set_place(play: Play, command: c.SetPlace) -> None:
    was = holding = holding_of(play, command.place)
    if "holder" in command.model_fields_set:
        holding = replace(holding, holder=None if command.holder is None else play.team(command.holder))
    if command.recruits is not None:
        holding = replace(holding, recruits=command.recruits)
    computed, ruled = ({"holder": each.holder, "recruits": each.recruits} for each in (was, holding))
    play.overrule("place", command.reason, computed, ruled, place=command.place)
    play.change(places={**play.state.places, command.place: holding})
