"""Melee (M12) and the charge (M11)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tabletop import stats
from app.tabletop.blows import keep_seat, reckon
from app.tabletop.commands import Charge, Fight
from app.tabletop.geometry import offset, shifted, shortest_line
from app.tabletop.ground import route
from app.tabletop.losses import put_to_flight, takes_command_tests
from app.tabletop.movement import in_the_way, walk
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import Strike, Term, figure, halved, plus
from app.tabletop.state import Unit
from app.tabletop.tables import Arc

CLOSING = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Assault:
    unit: Unit
    """As it will stand, in contact."""
    target: str
    charge: bool
    distance: float
    arc: Arc
    slope: bool
    men: int
    proposed: int

    def roll(self, play: Play) -> Strike:
        id, strike = self.unit.id, Strike(kind="melee", rule="M12", unit=self.unit.id, blows=())
        start = play.unit(id).at
        if self.target not in play.contacts(self.unit):
            points = (start, self.unit.at) if start and self.unit.at else ()
            walk(play, self.unit, points, "M11" if self.charge else "M12", self.distance)
        if not play.unit(id).hits or play.unit(id).fleeing:
            return strike  # A trap has stopped it.
        facts = {"distance": self.distance, "arc": self.arc, "men": self.men, "proposed": self.proposed}
        play.tell("engaged", unit=id, target=self.target, charge=self.charge, **facts)
        if self.charge:
            strike = replace(strike, kind="charge", rule="M11")
            self._test_the_target(play)
            keep_seat(play, id, modifier=int(self.slope))
        target, weapon = play.unit(self.target), play.tables.weapon[self.unit.card.weapon]
        if not target.fleeing:
            play.join(id, target.id)
        blow = reckon(play, target, self._attack(play), play.d10("attack", "M12", id), "M12", weapon.table)
        return replace(strike, blows=(replace(blow, riding=weapon.kind == "polearm"),))

    def _test_the_target(self, play: Play) -> None:
        target = play.unit(self.target)
        terms = stats.command(play, target) + plus("distance", "M11", self.distance - CLOSING)
        if takes_command_tests(target) and not play.test("nerve", "M11", target, terms, self.unit.id):
            put_to_flight(play, target.id, "M11")

    def _attack(self, position: Position) -> list[Term]:
        unit, target, tables = position.unit(self.unit.id), position.unit(self.target), position.tables
        shoots = stats.shoots(position, unit)
        return [
            *stats.proficiency(position, unit),
            *halved("missile_unit", "M12", shoots or unit.card.engine is not None),
            Term("men", "M12", "×", min(self.men, unit.men)),
            *stats.half_move(position, unit),
            *plus("distance", "M11", CLOSING - self.distance if self.charge else 0),
            *plus("weapon", "M12", 0 if shoots else tables.weapon[unit.card.weapon].bonus),
            *plus("mount", "M12", tables.animal[unit.card.mount].bonus if unit.card.mount else 0),
            *plus(self.arc, "M12", 0 if target.formation == "circle" else tables.bonus_of_arc(self.arc)),
        ]


def aim(position: Position, unit: Unit, command: Fight) -> Assault:
    charge = isinstance(command, Charge)
    rule = "M11" if charge else "M12"
    target, contacts = position.enemy(unit, command.target, rule), position.contacts(unit)
    engaged = target.id in contacts
    distance = 0 if engaged else position.distance(unit, target, command.distance)
    if contacts and distance:
        raise Refusal("M12", _("A unit in contact leaves only by a half move."))
    if charge and position.has_half_moved(unit):
        raise Refusal("M11", _("A charge is a whole action, and cannot follow a half move."))
    if charge and distance < CLOSING:
        raise Refusal("M11", _("A charge needs 3 inches or more, and there are {distance}.", distance=figure(distance)))
    require_within(rule, distance, stats.move(position, unit) if charge else CLOSING)
    proposed, arc, slope = min(unit.frontage, target.frontage), command.arc, getattr(command, "slope", None)
    if not position.battle.miniatures:
        arc = arc or target.footprint.arc_of(unit.footprint.at)
        if not engaged and not contacts:
            unit, sloping = _closed(position, unit, target, charge)
            slope = sloping if slope is None else slope
    return Assault(
        unit=unit,
        target=target.id,
        charge=charge,
        distance=distance,
        arc=arc or "front",
        slope=bool(slope),
        men=men_of(unit, command.men or proposed, rule),
        proposed=proposed,
    )


def require_within(rule: str, distance: float, most: float) -> None:
    if distance > most:
        text = _("That is {distance} inches away, and the reach is {most}.", distance=figure(distance), most=most)
        raise Refusal(rule, text)


def men_of(unit: Unit, men: int, rule: str) -> int:
    if men > unit.men:
        raise Refusal(rule, _("“{unit}” has only {men} men.", unit=unit.name, men=unit.men))
    return men


def _closed(position: Position, unit: Unit, target: Unit, charge: bool) -> tuple[Unit, bool]:
    """The unit in contact, and whether its way there slopes."""
    near, far = line = shortest_line(unit.footprint.outline, target.footprint.outline)
    way = route(position.state.field, line)
    if way.is_barred:
        raise Refusal("M5", _("Impassable ground cannot be entered."))
    if charge and way.cost > (most := stats.move(position, unit)):
        text = _("The route costs {cost} inches, and the unit has {most}.", cost=figure(way.cost), most=most)
        raise Refusal("M11", text)
    if refusal := in_the_way([enemy for enemy in position.enemies(unit) if enemy.id != target.id], line):
        raise refusal
    if near == far and position.obstacle(unit):
        return unit, False  # It is already among them.
    x, y = unit.footprint.at
    straight = replace(unit, at=(round(x + far[0] - near[0], 3), round(y + far[1] - near[1], 3)))
    for place in (*_squared_up(unit, target), straight):
        if not position.obstacle(place):
            return place, way.slopes
    raise Refusal("M12", _("There is no room to reach “{unit}”.", unit=target.name))


def _squared_up(unit: Unit, target: Unit) -> Iterator[Unit]:
    """Places front to edge with the side of the target that the unit comes from, the best first."""
    ours, theirs = unit.footprint, target.footprint
    arc, right = theirs.arc_of(ours.at), offset(theirs.at, theirs.facing, ours.at)[1]
    outward = theirs.facing + {"front": 0, "rear": 180, "flank": math.copysign(90, right)}[arc]
    side, depth = (theirs.depth, theirs.width) if arc == "flank" else (theirs.width, theirs.depth)
    slack, most = abs(side - ours.width) / 2, math.floor((side + ours.width) / 2 - 1)
    best = min(slack, max(-slack, offset(theirs.at, outward, ours.at)[1]))
    for along in sorted({best, *range(-most, most + 1)}, key=lambda along: (abs(along - best), along)):
        at = shifted(theirs.at, outward, (depth + ours.depth) / 2, along)
        yield replace(unit, at=at, facing=(outward + 180) % 360)
