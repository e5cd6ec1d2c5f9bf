"""The secret orders of the movement phase (C2, C6, C19, C25, C41)."""

from dataclasses import asdict

from app.campaign import commands
from app.campaign.engines import check_building
from app.campaign.figures import Figures, Lot, cheapest, plus
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.preparation import taken_from
from app.campaign.routes import route_to, timetable, uses_highway
from app.campaign.state import Force, Order
from app.kernel.errors import Refusal
from app.kernel.text import _


def give_order(play: Play, command: commands.GiveOrder) -> None:
    force = play.force(command.force)
    play.require_phase("movement")
    order = read_order(play, force, command)
    play.update(orders={**play.state.orders, force.id: order})
    facts = {**asdict(order), "path": list(order.path)}
    play.tell("ordered", [force.team], team=force.team, force=force.id, name=force.name, **facts)


def cancel_order(play: Play, command: commands.CancelOrder) -> None:
    force = play.force(command.force)
    if force.id not in play.state.orders:
        raise Refusal("C2", _("{force} has no orders.", force=force.name))
    play.update(orders={id: order for id, order in play.state.orders.items() if id != force.id})
    play.tell("order_cancelled", [force.team], team=force.team, force=force.id, name=force.name)


def read_order(position: Position, force: Force, command: commands.GiveOrder) -> Order:
    world, patrol = position.world, plus(command.patrol)
    if command.path or command.to not in (None, force.hex):
        require_free_to_march(position, force)
    path = route_to(world, force, command.to, command.forced_march) if command.to else command.path
    if command.patrols and not patrol:
        patrol = cheapest_patrol(position, force)
    build = plus({str(engine): count for engine, count in command.build.items()})
    order = Order(path=path, forced_march=command.forced_march, patrol=patrol, camp=command.camp, build=build)
    if command.patrols or patrol:
        check_patrol(position, force, order)
    check_order(position, force, order)
    return order


def check_order(position: Position, force: Force, order: Order) -> None:
    if order.path:
        require_free_to_march(position, force)
        timetable(position.world, force, order.path, order.forced_march)
    if order.forced_march and not uses_highway(position.world, force.hex, order.path):
        raise Refusal("C6", _("A forced march is possible only along a highway."))
    if force.leaving and force.hex in order.path[-1:]:
        raise Refusal("C30", _("{force} must leave its hex.", force=force.name))
    if order.patrol:
        check_patrol(position, force, order)
    if order.build:
        check_building(position, force, order)


def require_free_to_march(position: Position, force: Force) -> None:
    if force.militia:
        raise Refusal("C34", _("Militia cannot leave its settlement."))
    if position.is_besieged(force):
        raise Refusal("C35", _("{force} is besieged. It must win a sally before it can march.", force=force.name))


def check_patrol(position: Position, force: Force, order: Order) -> None:
    world, least = position.world, position.settings.patrol_points
    if order.forced_march:
        raise Refusal("C19", _("A force on a forced march has no patrols."))
    if position.is_besieged(force):
        raise Refusal("C35", _("A besieged force sends no patrols."))
    if force.spent:
        raise Refusal("C6", _("{force} is too worn out to fight, so it sends no patrols.", force=force.name))
    for type in map(world.unit_type, taken_from(position, force, order.patrol)):
        if not world.is_scout(type):
            raise Refusal("C10", _("{type} are not scouts.", type=type.name))
    if (points := world.points(order.patrol)) < least:
        raise Refusal(
            "C19", _("Patrols take {least} points of scouts, and these are {points}.", least=least, points=points)
        )


def scouts_of(position: Position, force: Force) -> Figures:
    world = position.world
    return {type: count for type, count in force.figures.items() if world.is_scout(world.unit_types[type])}


def cheapest_patrol(position: Position, force: Force) -> dict[str, int]:
    """Special characters stay with the force if the others are enough. It may fall short of C19."""
    types, least, scouts = position.world.unit_types, position.settings.patrol_points, scouts_of(position, force)
    troopers = {type: count for type, count in scouts.items() if types[type].rank == "trooper"}
    pool = troopers if position.world.points(troopers) >= least else scouts
    lots = [Lot(force="", unit_type=type, count=count, cost=types[type].cost) for type, count in pool.items()]
    return cheapest(lots, least)
