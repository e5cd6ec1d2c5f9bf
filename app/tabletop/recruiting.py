"""Places and their recruits (M26). A season is the rulebook's round between battles."""

from dataclasses import replace

from app.kernel.errors import Refusal, known
from app.kernel.text import _
from app.tabletop.card import Card
from app.tabletop.commands import NextSeason, RaiseLevies, Recruit
from app.tabletop.muster import require_room
from app.tabletop.play import Play
from app.tabletop.position import Position, free_id
from app.tabletop.state import Holding, Unit

_LEVIES = {"en": "Levies", "ru": "Ополчение", "pl": "Pospolite ruszenie"}


def holding_of(position: Position, id: str) -> Holding:
    return known(position.state.places, id, _("There is no place “{id}”.", id=id))


def begin_season(play: Play) -> None:
    places = {id: replace(holding, recruited=0) for id, holding in play.state.places.items()}
    play.change(season=play.state.season + 1, places=places)
    play.tell("phase_began", phase="between", season=play.state.season)


def next_season(play: Play, command: NextSeason) -> None:
    play.require("M26", "between")
    begin_season(play)


def room_in(unit: Unit) -> int:
    """The men that it may take in."""
    return unit.card.hits - unit.hits if unit.hits and not unit.card.is_hero else 0


def recruit(play: Play, command: Recruit) -> None:
    _draw(play, command)
    unit = play.unit(command.unit)
    if unit.team != command.team:
        raise Refusal("M26", _("“{unit}” is in another army.", unit=unit.name))
    if command.men > room_in(unit):
        raise Refusal("M26", _("“{unit}” has room for {men} more.", unit=unit.name, men=room_in(unit)))
    play.change_unit(unit.id, hits=unit.hits + command.men)
    play.tell("recruited", team=unit.team, place=command.place, unit=unit.id, men=command.men, rule="M26")


def raise_levies(play: Play, command: RaiseLevies) -> None:
    _draw(play, command)
    require_room(play, command.team)
    card = Card(
        id=free_id("levies", {*play.state.units, *play.state.former}),
        name=command.name or _LEVIES,
        hits=command.men,
        **dict.fromkeys(("move", "proficiency", "general", "magic", "command"), 1),
        weapon=min(play.tables.weapons, key=lambda weapon: (weapon.kind == "missile", weapon.cost)).id,
    )
    play.put(Unit.fresh(card, command.team))
    play.tell("levies_raised", team=command.team, place=command.place, unit=card.id, men=command.men, rule="M26")


def _draw(play: Play, command: Recruit | RaiseLevies) -> None:
    play.require("M26", "between")
    holding = holding_of(play, command.place)
    if holding.holder != play.team(command.team):
        raise Refusal("M26", _("Only the holder of a place recruits there."))
    if command.men > holding.left:
        raise Refusal("M26", _("Recruits left there this season: {left}.", left=holding.left))
    play.change(
        places={**play.state.places, command.place: replace(holding, recruited=holding.recruited + command.men)}
    )
