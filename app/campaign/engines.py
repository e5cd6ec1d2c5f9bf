"""Siege engines (C41)."""

from math import ceil

from app.campaign import commands
from app.campaign.figures import Figures, plus
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.state import Force, Order
from app.kernel.errors import Refusal
from app.kernel.text import _


def is_at_siege(position: Position, force: Force) -> bool:
    settlement = position.siege_at(force.hex)
    return settlement is not None and force in (*position.besiegers(settlement), *position.garrison(settlement))


def hands_for_one(position: Position, force: Force) -> int:
    """The infantry that build one engine, or one lot of barrier sections."""
    return position.settings.besieged_hands if position.is_besieged(force) else position.settings.besieger_hands


def free_hands(position: Position, force: Force) -> int:
    """A player's infantry at one siege work together, militia included, unless they have other orders."""
    hands = 0
    for each in position.forces_of(force.team):
        order = Order() if each.id == force.id else position.state.orders.get(each.id, Order())
        if each.hex == force.hex and is_at_siege(position, each) and not order.path:
            hands += position.world.count(each.figures, "infantry") - _labour(position, each, order.build)
    return hands


def check_building(position: Position, force: Force, order: Order) -> None:
    if order.path or not is_at_siege(position, force):
        raise Refusal("C41", _("Engines are built only by a force that stays at a siege."))
    needed, hands = _labour(position, force, order.build), free_hands(position, force)
    if needed > hands:
        raise Refusal("C41", _("That takes {needed} infantry, and {hands} are free.", needed=needed, hands=hands))


def works(position: Position, force: Force) -> dict[str, tuple[int, int]]:
    """For each kind of engine, how many are built at a time, and by how many infantry."""
    batches = {"engine": 1, "cannon": 1, "tower": 1, "barrier": position.settings.barrier_sections}
    return {engine: (count, _labour(position, force, {engine: count})) for engine, count in batches.items()}


def made_of_a_train(position: Position) -> dict[str, int]:
    """How many of each kind, were it that kind."""
    return {"engine": position.settings.train_engines, "cannon": position.settings.train_engines, "tower": 1}


def _labour(position: Position, force: Force, build: Figures) -> int:
    settings = position.settings
    lots = build.get("engine", 0) + build.get("cannon", 0) + ceil(build.get("barrier", 0) / settings.barrier_sections)
    return lots * hands_for_one(position, force) + build.get("tower", 0) * settings.tower_hands


def build(play: Play, force: Force, engines: Figures) -> None:
    play.book(play.put(force, engines=plus(force.engines, engines)), "engines_built", "C41", engines=engines)


def convert_train(play: Play, command: commands.ConvertTrain) -> None:
    """The emptiest train is broken up, and what it still carried is lost."""
    force = play.force(command.force)
    if play.state.phase not in ("preparation", "movement"):
        raise Refusal("C2", _("That is done before the turn's moves are played."))
    if not is_at_siege(play, force):
        raise Refusal("C41", _("Engines are built only by a force that stays at a siege."))
    if not force.trains:
        raise Refusal("C41", _("{force} has no train.", force=force.name))
    made: Figures = {command.into: made_of_a_train(play)[command.into]}
    play.put(force, engines=plus(force.engines, made))
    play.book(force, "train_converted", "C41", trains=force.trains[1:], engines=made)


def leave_behind(play: Play, force: Force) -> None:
    """No engine but a cannon can be carried away."""
    if left := {engine: count for engine, count in force.engines.items() if engine != "cannon"}:
        carried = {engine: count for engine, count in force.engines.items() if engine == "cannon"}
        play.book(play.put(force, engines=carried), "engines_abandoned", "C41", engines=left)
