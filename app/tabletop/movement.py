"""Moves (M8, M9) and changes of formation (M10)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tabletop import stats, traps
from app.tabletop.commands import Move, Reform
from app.tabletop.geometry import Point, bearing, between, contains, crossings
from app.tabletop.ground import PRICE, Route, route
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import figure
from app.tabletop.state import Turn, Unit


@dataclass(frozen=True, slots=True)
class March:
    unit: Unit
    """As it will stand."""
    points: tuple[Point, ...]
    route: Route
    cost: float


def plot(position: Position, unit: Unit, command: Move) -> March:
    """Whether or not it is allowed, so that a screen can show a route that is too long."""
    if position.battle.miniatures:
        return March(unit, (), Route(()), sum(PRICE[going] * inches for going, inches in command.ground.items()))
    points = (unit.footprint.at, *([command.to] if command.to else command.path))
    headings = [unit.facing, *(bearing(start, end) for start, end in pairwise(points) if start != end)]
    facing = headings[-1] if command.facing is None else command.facing % 360
    way = route(position.state.field, points)
    return March(replace(unit, at=points[-1], facing=facing), points, way, way.cost)


def require_free(position: Position, unit: Unit, half: bool) -> None:
    if position.has_half_moved(unit):
        raise Refusal("M9", _("“{unit}” has already made a half move.", unit=unit.name))
    if position.contacts(unit) and not half:
        raise Refusal("M12", _("A unit in contact leaves only by a half move."))


def check(position: Position, march: March, command: Move) -> None:
    unit = march.unit
    require_free(position, unit, command.half)
    if march.route.is_barred or command.ground.get("impassable"):
        raise Refusal("M5", _("Impassable ground cannot be entered."))
    if march.cost > (most := stats.move(position, unit, half=command.half)):
        text = _("The route costs {cost} inches, and the unit has {most}.", cost=figure(march.cost), most=most)
        raise Refusal("M9" if command.half else "M8", text)
    if position.battle.miniatures:
        return
    if not all(map(position.state.field.holds, march.points)):
        raise Refusal("M5", _("That is off the table."))
    if refusal := in_the_way(position.enemies(unit), march.points) or position.obstacle(unit):
        raise refusal


def in_the_way(enemies: Sequence[Unit], points: Sequence[Point]) -> Refusal | None:
    """Friends let a unit through. An enemy that it already overlaps does not keep it from getting clear."""
    for enemy in enemies:
        outline = enemy.footprint.outline
        if contains(outline, points[0]):
            continue
        for start, end in pairwise(points):
            shares = pairwise(sorted({0, 1, *crossings(start, end, outline)}))
            if any(contains(outline, between(start, end, (near + far) / 2)) for near, far in shares):
                return Refusal("M1", _("“{unit}” stands in the way.", unit=enemy.name))
    return None


def move(play: Play, unit: Unit, command: Move) -> None:
    march = plot(play, unit, command)
    check(play, march, command)
    held = [] if play.battle.miniatures else play.contacts(unit)
    play.part(unit.id)
    for id in held:
        if not play.distance(march.unit, play.unit(id)):
            play.join(unit.id, id)
    if command.half:
        play.change_battle(turn=Turn(unit.team, unit.id))
    walk(play, march.unit, march.points, "M9" if command.half else "M8", march.cost)


def walk(play: Play, unit: Unit, points: Sequence[Point], rule: str, cost: float) -> None:
    """Puts the unit where it has come to, and springs the traps that it trod on."""
    play.put(unit)
    play.tell("moved", unit=unit.id, path=[list(point) for point in points], facing=unit.facing, cost=cost, rule=rule)
    for trap in traps.on_the_way(play, unit, points) if points else ():
        traps.spring(play, trap, unit.id)


def reform(play: Play, unit: Unit, command: Reform) -> None:
    if unit.card.is_hero:
        raise Refusal("M10", _("A lone hero has no formation."))
    ranks = command.ranks or unit.ranks
    if (command.formation, ranks) == (unit.formation, unit.ranks):
        raise Refusal("M10", _("That is how things already stand."))
    play.change_unit(unit.id, formation=command.formation, ranks=ranks)
    play.tell("reformed", unit=unit.id, formation=command.formation, ranks=ranks, rule="M10")
