"""Where an army can go and what it would do there: the one source for every screen's highlights."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from app.kernel.errors import Refusal
from app.kernel.hexes import parse_hex
from app.strategic.arrival import enemy_at, natural_side, open_sides, stranger_at
from app.strategic.march import interceptors
from app.strategic.position import Position
from app.strategic.retreat import refuges
from app.strategic.routes import route_along
from app.strategic.search import Way, dead_ends, ways
from app.strategic.state import Army, Side
from app.strategic.turns import require_turn


@dataclass(frozen=True, slots=True, kw_only=True)
class Destination:
    way: Way
    hex: str
    """Where the army would stand: past a gate, on the other map."""
    left: Fraction
    hexes_left: int
    """What is left, in hexes of that map."""
    action: Literal["stop", "attack", "join", "retreat"] | None
    """None if it may not end its route here."""
    enemy: Army | None = None
    stranger: Army | None = None
    """An army that it could attack here by declaring war."""
    sides: Sequence[Side] = ()
    """The sides of the battle here that it may join; just one if it need not choose."""
    watchers: Sequence[Army] = ()
    """S18: the enemies that may intercept it here."""


def may_act(position: Position, army: Army) -> bool:
    try:
        require_turn(position, army)
    except Refusal:
        return False
    return True


def reach(position: Position, army: Army, via: Sequence[str] = ()) -> list[Destination]:
    """Every place in reach, by way of these hexes first."""
    for step in route_along(position, army, via):
        army = replace(army, hex=position.landing(step, army.team), movement=army.movement - position.cost(army, step))
    if via and position.world.place(army.hex) in dead_ends(position, army):
        return []
    held = {position.world.place(other.hex) for other in position.state.armies.values() if other.id != army.id}
    watched = {step.place for place in dead_ends(position, army) for step in position.world.steps_from(place)}
    found = []
    for way in ways(position, army, army.movement):
        there = _destination(position, army, way, "stop")
        if way.step.place in held:
            there = _among_armies(position, army, there)
        if way.step.place in watched:
            there = replace(there, watchers=interceptors(position, replace(army, hex=there.hex)))
        found.append(there)
    return found


def area_of_reach(position: Position, army: Army, found: Iterable[Destination]) -> set[str]:
    """The hexes where another army could make a difference to what `reach` found: in it, or beside it (S18)."""
    world = position.world
    places = {world.place(army.hex), *(there.way.step.place for there in found)}
    places |= {step.place for place in places for step in world.steps_from(place)}
    return {face for place in places for face in world.faces(place)}


def grounds_of_reach(position: Position, army: Army, area: Collection[str]) -> object:
    """All that `reach` rests on. While this is equal, so is the reach."""
    state = position.state
    near = [other for other in state.armies.values() if other.hex in area]
    ids = {other.id for other in near}
    battles = [battle for battle in position.battles() if battle.hex in area or not ids.isdisjoint(battle.armies)]
    asked = [other for mover, other in (state.turn.asked if state.turn else ()) if mover == army.id]
    rights = state.relations, state.owners, state.passage, state.order, state.room_closed
    return position.world, army, near, state.names, battles, asked, rights


def retreats(position: Position, army: Army) -> list[Destination]:
    """The refuges, and the places on the way to them."""
    ends = refuges(position, army)
    found = {way.step.place: _destination(position, army, way, "retreat") for way in ends}
    for end in ends:
        way = end.before
        while way and way.step.place not in found:
            found[way.step.place] = replace(_destination(position, army, way, "retreat"), action=None)
            way = way.before
    return list(found.values())


def sides_to_join(position: Position, army: Army, hex: str) -> list[Side]:
    battle = position.battle_at(hex)
    if not battle or army.id in battle.armies:
        return []
    sides, natural = open_sides(position, army, battle), natural_side(position, army, battle)
    return [natural] if natural and natural in sides else sides


def hexes_left(position: Position, army: Army) -> int:
    """S7: its movement, in whole hexes of the map that it is on."""
    return int(army.movement * position.speed(army, parse_hex(army.hex).map))


def _destination(position: Position, army: Army, way: Way, action: Literal["stop", "retreat"]) -> Destination:
    hex = position.landing(way.step, army.team)
    speed = position.speed(army, parse_hex(hex).map)
    left, hexes = _left(army.movement.as_integer_ratio(), way.cost.as_integer_ratio(), speed)
    return Destination(way=way, hex=hex, left=left, hexes_left=hexes, action=action)


@lru_cache(maxsize=1024)
def _left(movement: tuple[int, int], cost: tuple[int, int], speed: int) -> tuple[Fraction, int]:
    """Hundreds of places share a few of these, and fractions are slow even to look up."""
    left = max(Fraction(0), Fraction(*movement) - Fraction(*cost))
    return left, int(left * speed)


def _among_armies(position: Position, army: Army, there: Destination) -> Destination:
    if position.battle_at(there.hex):
        sides = sides_to_join(position, army, there.hex)
        return replace(there, action="join" if sides else None, sides=sides)
    if enemy := enemy_at(position, army, there.hex):
        return replace(there, action="attack", enemy=enemy)
    has_room = position.has_room(there.hex, army.team, army.id)
    return replace(there, action="stop" if has_room else None, stranger=stranger_at(position, army, there.hex))
