"""Whether an army can walk a route, and if not, which rule stands in its way (S6 to S10, S16)."""

from collections.abc import Sequence
from fractions import Fraction

from app.kernel.errors import Refusal
from app.kernel.hexes import parse_hex
from app.kernel.text import _
from app.strategic.position import Position
from app.strategic.search import dead_ends, way_to
from app.strategic.state import Army
from app.strategic.world import Step, World


def route_along(position: Position, army: Army, path: Sequence[str]) -> list[Step]:
    """The steps of a route given hex by hex."""
    world, stops = position.world, dead_ends(position, army)
    steps: list[Step] = []
    for hex in [world.hex(hex) for hex in path]:
        here = steps[-1].onto if steps else army.hex
        if steps and steps[-1].place in stops:
            raise Refusal("S16", _("A route must end at {hex}: an enemy or a battle is there.", hex=world.label(here)))
        steps.append(position.step_to(army, hex, start=here) or _no_step(world, here, hex))
    cost = sum((position.cost(army, step) for step in steps), Fraction(0))
    if cost > army.movement:
        raise _too_far(position, army, path[-1], cost)
    return steps


def route_to(position: Position, army: Army, hex: str) -> list[Step]:
    """The steps of the cheapest route."""
    require_land(position.world, hex)
    if hex in position.world.faces(army.hex):
        return []
    if way := way_to(position, army, hex, army.movement):
        return way.steps
    raise _no_route(position, army, hex)


def require_land(world: World, hex: str) -> None:
    if world.terrain(world.hex(hex)) == "water":
        raise Refusal("S6", _("{hex} is water. Only the moderator takes an army over the sea.", hex=world.label(hex)))
    if not world.is_land(hex):
        raise Refusal("S6", _("{hex} is impassable.", hex=world.label(hex)))


def _no_step(world: World, start: str, hex: str) -> Step:
    if not _on_one_map(world, start, hex):
        raise _only_by_gates()
    require_land(world, hex)
    if any(step.place == world.place(hex) for step in world.steps_from(start)):
        raise _no_right(world, start)
    raise Refusal("S6", _("{hex} is not next to {start}.", hex=world.label(hex), start=world.label(start)))


def _no_route(position: Position, army: Army, hex: str) -> Refusal:
    """Waive one rule after another until a way appears: that rule is the reason."""
    world = position.world
    for budget in (army.movement, None):
        if budget is None and (way := way_to(position, army, hex, None)):
            return _too_far(position, army, hex, way.cost)
        if way := way_to(position, army, hex, budget, past_guards=True):
            return _no_right(world, next(s.start for s in way.steps if not position.may_be_on(s.start, army.team)))
        if way_to(position, army, hex, budget, past_enemies=True, past_guards=budget is None):
            return Refusal("S16", _("An enemy army or a battle bars the way to {hex}.", hex=world.label(hex)))
    if _on_one_map(world, army.hex, hex):
        return Refusal("S6", _("There is no way by land to {hex}.", hex=world.label(hex)))
    return _only_by_gates()


def _on_one_map(world: World, hex: str, other: str) -> bool:
    here, there = ({parse_hex(face).map for face in world.faces(each)} for each in (hex, other))
    return bool(here & there)


def _only_by_gates() -> Refusal:
    return Refusal("S9", _("An army gets from one map to another only through a gate."))


def _no_right(world: World, gate: str) -> Refusal:
    names = tuple(province.name for province in world.provinces_at(gate))
    return Refusal("S10", _("To go on past {province}, a team must own it or have permission.", province=names))


def _too_far(position: Position, army: Army, hex: str, cost: Fraction) -> Refusal:
    return Refusal(
        "S7",
        _(
            "{hex} is too far: the way costs {cost} of a move, and {army} has {left}.",
            hex=position.world.label(hex),
            cost=str(cost),
            army=position.army_name(army.id),
            left=str(army.movement),
        ),
    )
