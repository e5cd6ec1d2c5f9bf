"""The bot's responses (T15, T18, T19, T23, T24): the best one, for as long as any is worth the unit's next turn."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from app.bots.tactical.judgement import Judge
from app.bots.tactical.manoeuvres import own_ways
from app.bots.tactical.melee import Piece, outlook
from app.bots.tactical.sketch import Sketch
from app.tactical.cell import distance

LOST_TURN = 1.5
"""What it costs a free unit to sit out its next orders."""


class Response(NamedTuple):
    worth: float
    piece: Piece
    make: Callable[[], None]


def respond(sketch: Sketch) -> None:
    while True:
        responses = (each for piece in sketch.commanded if not piece.responded for each in _responses(sketch, piece))
        best = max(responses, key=attrgetter("worth"), default=None)
        if best is None or best.worth <= 0:
            return
        best.make()
        best.piece.responded = True


def _responses(sketch: Sketch, piece: Piece) -> Iterator[Response]:
    if sketch.bouts_of(piece):
        yield from _counter_charge(sketch, piece)
        yield from _evasions(sketch, piece)
        return
    reach = max(piece.profile.speed + 1, piece.profile.range)
    if near := [
        each for each in sketch.enemies if sketch.may_aim_at(each) and distance(each.cell, piece.cell) <= reach
    ]:
        judge = Judge(sketch, piece)
        yield from _support(sketch, piece, judge)
        yield from _volleys(sketch, piece, judge, near)


def _counter_charge(sketch: Sketch, piece: Piece) -> Iterator[Response]:
    charge, *others = sketch.bouts_of(piece)
    if piece.profile.is_cavalry and charge.charge and charge.defender is piece and not others:
        melee = sketch.melee_around(piece)
        answered = [bout._replace(countered=True, volley=0) if bout is charge else bout for bout in melee]
        yield Response(outlook(answered) - outlook(melee), piece, partial(sketch.counter_charge, charge))


def _evasions(sketch: Sketch, piece: Piece) -> Iterator[Response]:
    bouts = sketch.bouts_of(piece)
    if piece.profile.type.kind != "horse_archers" or any(not b.new or b.attacker.profile.is_cavalry for b in bouts):
        return
    melee, judge = sketch.melee_around(piece), Judge(sketch, piece)
    relief = outlook([bout for bout in melee if bout not in bouts]) - outlook(melee)
    barred = sketch.taken(piece) | sketch.contact(sketch.enemies)
    for cell, way in sketch.ways(piece, piece.cell, sketch.standing(piece), (), barred).items():
        if way.route:
            # It sits out a turn there, so the foot that it has escaped must not reach it again.
            caught = any(distance(cell, bout.attacker.cell) <= bout.attacker.profile.speed + 1 for bout in bouts)
            yield Response(relief - judge.danger(cell) - 0.5 * caught, piece, partial(sketch.evade, piece, cell, way))


def _support(sketch: Sketch, piece: Piece, judge: Judge) -> Iterator[Response]:
    for cell, way in own_ways(sketch, piece).items():
        for target in sketch.targets_from(piece, cell):
            worth = judge.attack(cell, target) - LOST_TURN - (2 if piece.profile.range else 0)
            yield Response(worth, piece, partial(sketch.advance, piece, cell, way, target))


def _volleys(sketch: Sketch, piece: Piece, judge: Judge, near: list[Piece]) -> Iterator[Response]:
    if piece.has_shot or sketch.points_left(piece, sketch.standing(piece)) < 1:
        return
    for target in near:
        if target.cell in sketch.terrain.fire_from(piece.cell, piece.profile):
            worth = judge.shot(target) - LOST_TURN - judge.danger(piece.cell)
            yield Response(worth, piece, partial(sketch.shoot, piece, target))
