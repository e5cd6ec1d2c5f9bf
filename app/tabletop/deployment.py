"""Opening a battle, and setting the armies out along their edges."""

from collections.abc import Iterator
from dataclasses import replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.tabletop import commands as c
from app.tabletop.muster import require_within_limit, strike_off
from app.tabletop.play import Play
from app.tabletop.position import Position, needed
from app.tabletop.reckoning import figure
from app.tabletop.recruiting import holding_of
from app.tabletop.state import Battle, Unit, minutes_at

_ELBOW_ROOM = 1


def zone(position: Position, team: str) -> tuple[float, float]:
    """The least and the greatest y at which the team deploys."""
    depth = position.state.field.depth
    deep = min(position.state.settings.deployment_depth, depth / 2)
    return (depth - deep, depth) if team == position.battle.teams[0] else (0, deep)


def open_battle(play: Play, command: c.OpenBattle) -> None:
    play.require("M7", "setup", "between")
    state, settings = play.state, play.state.settings
    south, north = teams = tuple(map(play.team, command.teams or state.teams[:2]))
    if south == north:
        raise Malformed(_("A battle needs two different teams."))
    if command.place and holding_of(play, command.place).holder not in (None, *teams):
        raise Refusal("M26", _("That place is held by a team that is not in this battle."))
    for team in teams:
        if not any(unit.hits for unit in play.army(team)):
            raise Refusal("M7", _("Both armies need at least one unit or hero."))
        if state.phase == "setup":
            require_within_limit(play, team)
    strike_off(play, [unit for unit in state.units.values() if not unit.hits])
    battle = Battle(
        number=state.battle.number + 1 if state.battle else 1,
        teams=(south, north),
        place=command.place,
        miniatures=settings.miniatures if command.miniatures is None else command.miniatures,
        minutes=minutes_at(command.time or settings.start_time),
    )
    units = {id: Unit.fresh(unit.card, unit.team, unit.hits) for id, unit in play.state.units.items()}
    play.change(phase="deploying", battle=battle, units=units)
    for team in teams:
        _line_up(play, team)
    facts = {"teams": list(teams), "place": battle.place, "miniatures": battle.miniatures, "time": battle.time}
    play.tell("battle_opened", number=battle.number, **facts)
    play.tell("phase_began", phase="deploying", season=state.season)


def deployed(position: Position, command: c.Deploy) -> Unit:
    """As it would stand, whether or not it may."""
    position.require("M7", "deploying")
    unit = position.unit(command.unit)
    position.side(unit.team)
    if unit.status not in ("reserve", "on_table") or any(each.card.leader == unit.id for each in position.on_table()):
        raise Refusal("M7", _("“{unit}” is not on the table.", unit=unit.name))
    if unit.card.is_hero and command.formation not in (None, "rectangle"):
        raise Refusal("M10", _("A lone hero has no formation."))
    return replace(
        unit,
        status="on_table",
        at=None if position.battle.miniatures else needed(command.to or unit.at, "to"),
        facing=unit.facing if command.facing is None else command.facing % 360,
        formation=command.formation or unit.formation,
        ranks=command.ranks or unit.ranks,
    )


def deploy(play: Play, command: c.Deploy) -> None:
    unit = deployed(play, command)
    if refusal := unit.at and _misplaced(play, unit):
        raise refusal
    stand(play, unit)
    play.change_battle(ready=tuple(team for team in play.battle.ready if team != unit.team))
    play.tell("deployed", unit=unit.id, at=unit.at and list(unit.at), facing=unit.facing, formation=unit.formation)


def stand(play: Play, unit: Unit) -> None:
    play.put(replace(unit, status="on_table"))
    if unit.card.leader and play.leader(unit).hits:
        play.part(unit.card.leader)
        play.put(play.leader(unit).off_table("leading"))


def ready(play: Play, command: c.Ready) -> None:
    play.require("M7", "deploying")
    play.change_battle(ready=tuple(dict.fromkeys((*play.battle.ready, play.side(command.team)))))
    play.tell("ready", team=command.team)


def start_round(play: Play, command: c.StartRound) -> None:
    play.require("M7", "deploying")
    if {unit.team for unit in play.on_table()} != set(play.battle.teams):
        raise Refusal("M7", _("Both armies need somebody on the table."))
    play.change(phase="fighting", units={id: replace(unit, began=unit.hits) for id, unit in play.state.units.items()})
    play.tell("phase_began", phase="fighting", season=play.state.season)


def _misplaced(position: Position, unit: Unit) -> Refusal | None:
    north, south = zone(position, unit.team)
    if not all(position.state.field.holds((x, y)) and north <= y <= south for x, y in unit.footprint.outline):
        return Refusal(
            "M7", _("A unit deploys wholly within {depth} inches of its own edge.", depth=figure(south - north))
        )
    return position.obstacle(unit)


def _line_up(play: Play, team: str) -> None:
    """From the middle of the front line outwards. A unit that finds no room waits in reserve."""
    army = play.army(team)
    leaders = {unit.card.leader for unit in army}
    for unit in (replace(unit, facing=play.battle.forward(team)) for unit in army if unit.id not in leaders):
        places = (place for place in _places(play, unit) if _is_roomy(play, place))
        if place := unit if play.battle.miniatures else next(places, None):
            stand(play, place)
        else:
            play.put(unit)


def _places(position: Position, unit: Unit) -> Iterator[Unit]:
    (north, south), width = zone(position, unit.team), position.state.field.width
    depth = replace(unit, at=(0, 0)).footprint.depth
    for back in range(int(south - north - depth) + 1):
        y = south - depth / 2 - back if unit.facing else north + depth / 2 + back
        for aside in sorted(range(-width // 2, width // 2 + 1), key=abs):
            yield replace(unit, at=(width / 2 + (aside if unit.facing else -aside), y))


def _is_roomy(position: Position, unit: Unit) -> bool:
    x, y = unit.footprint.at
    beside = (replace(unit, at=(x + aside, y)) for aside in (-_ELBOW_ROOM, _ELBOW_ROOM))
    return not _misplaced(position, unit) and not any(map(position.obstacle, beside))
