"""Playing all the orders together, step by step in order of time (C1, C2, C6, C25, C30)."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from typing import Any

from app.campaign import engines
from app.campaign.battle import Camp
from app.campaign.casualties import suffer
from app.campaign.orders import check_order
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.preparation import join, may_merge
from app.campaign.routes import timetable
from app.campaign.speed import Pace
from app.campaign.state import Force, Order
from app.kernel.errors import Refusal


def play_orders(play: Play) -> dict[str, str]:
    """Returns, for each force that has joined another, which."""
    orders = {force.id: _order_of(play, force) for force in play.state.forces.values()}
    play.update(orders={})
    trapped: dict[str, Force | None] = {}
    for force in play.state.forces.values():
        if force.leaving and not orders[force.id].path:
            if refuge := way_out(play, force):
                orders[force.id] = replace(orders[force.id], path=(refuge,))
            else:
                trapped[force.id] = next(iter(play.strongest_first(play.enemies_at(force.hex, force.team))), None)
    starts = dict(play.state.forces)
    walked = _walk(play, {id: order for id, order in orders.items() if order.path})
    for id, start in starts.items():
        _halt(play, start, orders[id], walked.get(id, []))
    # Only now, or the trains that it leaves would slow a victor whose orders are already given.
    for id, victor in trapped.items():
        play.book(play.force(id), "trapped", "C30")
        suffer(play, play.force(id), {"fled": play.force(id).figures}, {}, victor, "trapped")
    return _join_forces(play, [id for id in starts if not walked.get(id)])


def _order_of(play: Play, force: Force) -> Order:
    """A ruling may have overtaken an order since it was given."""
    order = play.state.orders.get(force.id, Order())
    try:
        check_order(play, force, order)
    except Refusal as refusal:
        play.book(force, "order_lapsed", refusal.rule)
        return Order()
    return order


def way_out(position: Position, force: Force) -> str | None:
    """C30: back where it came from, else any free adjacent hex that it can enter."""
    pace, around = Pace(position.world, force), position.world.neighbours(force.hex)
    free = (hex for hex in around if pace.cost(force.hex, hex) and not position.enemies_at(hex, force.team))
    return min(free, key=lambda hex: hex != force.came_from, default=None)


def _walk(play: Play, orders: dict[str, Order]) -> dict[str, list[str]]:
    steps: dict[Fraction, dict[str, str]] = {}
    for id, order in orders.items():
        times = timetable(play.world, play.force(id), order.path, order.forced_march)
        for time, hex in zip(times, order.path, strict=True):
            steps.setdefault(time, {})[id] = hex
    walked, stopped = {id: list[str]() for id in orders}, set[str]()
    for time in sorted(steps):
        moving = {id: hex for id, hex in steps[time].items() if id not in stopped}
        _settle_swaps(play, moving)
        outside = {id: play.is_shut_out(hex, play.force(id).team) for id, hex in moving.items()}
        for id, hex in moving.items():
            force = play.force(id)
            play.put(force, hex=hex, came_from=force.hex, leaving=False, outside=outside[id])
            walked[id].append(hex)
        for id, hex in moving.items():
            if enemies := play.enemies_at(hex, play.force(id).team):
                stopped.update([id, *(enemy.id for enemy in enemies)])
    return walked


def _settle_swaps(play: Play, moving: dict[str, str]) -> None:
    """Of two enemies that would swap hexes at the same instant, a die holds one back. Those beside it wait too."""
    for one, other in combinations(map(play.force, list(moving)), 2):
        swapping = moving.get(one.id) == other.hex and moving.get(other.id) == one.hex
        if not swapping or play.friendly(one.team, other.team):
            continue
        if one.leaving or other.leaving:
            held, comer = (other, one) if one.leaving else (one, other)
            if held.leaving:
                continue
        else:
            face = play.roll("d6", "swap", "C2", one.id, other.id)
            held, comer = (one, other) if face <= 3 else (other, one)
            play.note("met_halfway", "C2", [one.team, other.team], hex=held.hex)
        for force in play.holders_of(held.hex):
            if moving.get(force.id) == comer.hex:
                del moving[force.id]


def _halt(play: Play, start: Force, order: Order, path: list[str]) -> None:
    settings = play.settings
    tiring = settings.forced_march_morale if order.forced_march else 0
    force = play.put(
        start,
        morale=start.morale - tiring,
        patrol=order.patrol,
        patrolling=bool(order.patrol),
        resting=not (order.path or order.patrol or order.build),
        camp=None if path else start.camp if order.path else _camp(play, start, order),
    )
    if order.path:
        march: dict[str, Any] = {"start": start.hex, "path": path, "stopped": len(path) < len(order.path)}
        rule = "C6" if order.forced_march else "C30" if start.leaving else "C5"
        play.book(force, "marched", rule, forced_march=order.forced_march, morale=force.morale, **march)
    if path:
        engines.leave_behind(play, force)
    if order.build:
        engines.build(play, force, order.build)
    if order.patrol:
        play.book(force, "patrols_sent", "C19", patrol=order.patrol)


def _camp(position: Position, force: Force, order: Order) -> Camp | None:
    """C25. It is one turn's work, and stands as long as the force stays."""
    settings, kind = position.settings, order.camp or (force.camp.kind if force.camp else "barricade")
    each = settings.camp_wall_inches if kind == "wall" else settings.camp_barricade_inches
    standing = force.camp.inches if force.camp and force.camp.kind == kind else 0
    inches = max(standing, each * position.world.count(force.figures, "infantry"))
    return Camp(kind=kind, inches=inches) if inches else None


def _join_forces(play: Play, stayed: list[str]) -> dict[str, str]:
    """C1: a player's forces that end on one hex join the one that stood there, or else the oldest."""
    for force in list(play.state.forces.values()):
        if force.outside and not play.is_shut_out(force.hex, force.team):
            play.put(force, outside=False)
    joined: dict[str, str] = {}
    for into, id in combinations(sorted(play.state.forces, key=lambda id: id not in stayed), 2):
        if into not in joined and id not in joined and may_merge(play.force(id), play.force(into)):
            join(play, play.force(id), play.force(into), "C1")
            joined[id] = into
    return joined
