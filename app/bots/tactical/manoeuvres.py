"""The bot's orders: the best attacks first, then the rest of the line, the archers and the reserves."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from app.bots.tactical.deployment import bring_up_reserves
from app.bots.tactical.judgement import Judge, gain_of_attack, urgency
from app.bots.tactical.melee import Piece
from app.bots.tactical.sketch import Sketch, Way
from app.tactical.cell import Cell, distance


class Plan(NamedTuple):
    worth: float
    cell: Cell
    way: Way
    target: Piece | None = None
    shoots: bool = False
    """At the target, from the cell. What it does afterwards is planned again, since the target may fall."""


def give_orders(sketch: Sketch) -> None:
    haste, waiting = urgency(sketch), list(sketch.commanded)
    while sketch.enemies and (free := [piece for piece in waiting if not sketch.bouts_of(piece)]):
        piece = max(free, key=lambda each: _precedence(sketch, each))
        plan = max(_plans(sketch, piece, Judge(sketch, piece, haste)), key=attrgetter("worth"))
        if plan.shoots and plan.target:
            sketch.advance(piece, plan.cell, plan.way)
            sketch.shoot(piece, plan.target)
        else:
            sketch.advance(piece, plan.cell, plan.way, plan.target)
            waiting.remove(piece)
    if not sketch.is_won:
        bring_up_reserves(sketch)


def own_ways(sketch: Sketch, piece: Piece) -> dict[Cell, Way]:
    if piece.responded:
        return {piece.cell: sketch.standing(piece)}
    return sketch.ways(piece, piece.cell, sketch.standing(piece), sketch.contact(sketch.enemies), sketch.taken(piece))


def _precedence(sketch: Sketch, piece: Piece) -> tuple[bool, bool, float, int]:
    """Archers go last, when it is known who needs a volley and who is held."""
    away = [distance(piece.cell, enemy.cell) for enemy in sketch.enemies]
    near = [enemy for enemy, steps in zip(sketch.enemies, away, strict=True) if steps <= piece.profile.speed + 1]
    gains = (gain_of_attack(sketch, piece, piece.cell, enemy) for enemy in near if not piece.profile.range)
    return piece.has_shot, not piece.profile.range, max(0, max(gains, default=0)), -min(away)


def _plans(sketch: Sketch, piece: Piece, judge: Judge) -> Iterator[Plan]:
    ways, contact = own_ways(sketch, piece), sketch.contact(sketch.enemies)
    endings: dict[Cell, Plan] = {}
    for cell, way in ways.items():
        targets = sketch.targets_from(piece, cell) if cell in contact else ()
        if attacks := [Plan(judge.attack(cell, target), cell, way, target) for target in targets]:
            endings[cell] = max(attacks, key=attrgetter("worth"))
        elif cell not in contact or not way.route:
            endings[cell] = Plan(judge.post(cell), cell, way)
    yield from endings.values()
    if not piece.profile.range or piece.has_shot or piece.responded:
        return
    taken = sketch.taken(piece)
    for cell, way in ways.items():
        if sketch.points_left(piece, way) < 1 or (way.route and cell in contact):
            continue
        fire = sketch.terrain.fire_from(cell, piece.profile)
        if target := max((enemy for enemy in sketch.enemies if enemy.cell in fire), key=judge.shot, default=None):
            onward = sketch.ways(piece, cell, way._replace(spent=way.spent + 1), contact, taken)
            afterwards = max(endings[end].worth for end in onward if end in endings)
            yield Plan(judge.shot(target) + afterwards, cell, way, target, shoots=True)
