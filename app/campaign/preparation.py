"""Buying, splitting and merging (C3, C14, C36)."""

from app.campaign import commands
from app.campaign.figures import Figures, minus, negated, plus, within
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.state import Force
from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _


def raise_force(play: Play, command: commands.RaiseForce) -> None:
    team, settlement = play.team(command.team), play.world.settlement(command.settlement)
    if not plus(command.figures):
        raise Malformed(_("A force needs at least one figure."))
    cost = _price(play, team, settlement.id, command.figures, command.trains)
    force, trains = play.form(team, settlement.hex, command.name), _full(play, command.trains)
    play.book(force, "raised", "C3", figures=command.figures, trains=trains, money=-cost, settlement=settlement.id)


def buy(play: Play, command: commands.Buy) -> None:
    force = play.force(command.force)
    settlement = play.settlement_at(force.hex)
    cost = _price(play, force.team, settlement, command.figures, command.trains)
    trains = (*force.trains, *_full(play, command.trains))
    play.book(force, "bought", "C3", figures=command.figures, trains=trains, money=-cost, settlement=settlement)


def buy_trains(play: Play, command: commands.BuyTrains) -> None:
    team, holding = play.team(command.team), play.holding(command.settlement)
    if holding.owner != team:
        raise Refusal("C36", _("Trains are kept in a player's own settlements."))
    cost = _price(play, team, command.settlement, {}, command.trains)
    trains = (*holding.trains, *_full(play, command.trains))
    play.book_stores(command.settlement, "trains_bought", "C36", stores=holding.stores, trains=trains, money=-cost)


def _full(play: Play, trains: int) -> tuple[int, ...]:
    return (play.settings.train_load,) * trains


def _price(play: Play, team: str, settlement: str | None, figures: Figures, trains: int) -> int:
    types = [play.world.unit_type(type) for type in plus(figures)]
    if not types and not trains:
        raise Malformed(_("Name something to buy."))
    play.require_phase("preparation")
    if not settlement or not play.is_haven(settlement, team):
        raise Refusal("C3", _("Troops and trains are bought in a friendly settlement that is not besieged."))
    if foreign := tuple(type.name for type in types if type not in play.world.army_list(team)):
        raise Refusal("C3", _("The army list does not have: {types}.", types=foreign))
    cost, money = play.world.points(plus(figures)) + trains * play.settings.train_cost, play.state.money[team]
    if cost > money:
        raise Refusal("C3", _("That costs {cost} points, and the treasury has {money}.", cost=cost, money=money))
    return cost


def taken_from(position: Position, force: Force, figures: Figures) -> dict[str, int]:
    for id, count in plus(figures).items():
        type, has = position.world.unit_type(id), force.figures.get(id, 0)
        if count > has:
            raise Refusal("C3", _("{force} has only {has} of “{type}”.", force=force.name, has=has, type=type.name))
    return plus(figures)


def _parted(trains: tuple[int, ...], count: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Those that stay, and the fullest, which go."""
    if count > len(trains):
        raise Refusal("C14", _("There are not that many trains: {trains} in all.", trains=len(trains)))
    return trains[: len(trains) - count], trains[len(trains) - count :]


def split(play: Play, command: commands.Split) -> None:
    force = _regular(play, command.force)
    figures, (kept, given) = taken_from(play, force, command.figures), _parted(force.trains, command.trains)
    if not figures or figures == force.figures:
        raise Refusal("C3", _("Each part of a split needs at least one figure."))
    engines = plus({str(engine): count for engine, count in command.engines.items()})
    if within(engines, force.engines) != engines:
        raise Refusal("C41", _("{force} does not have those engines.", force=force.name))
    shared = {trait: getattr(force, trait) for trait in ("morale", "came_from", "leaving", "outside")}
    new = play.form(force.team, force.hex, command.name, engines=engines, **shared)
    play.put(force, engines=minus(force.engines, engines))
    play.book(force, "detached", "C3", figures=negated(figures), trains=kept, other=new.name)
    play.book(new, "formed", "C3", figures=figures, trains=given, other=force.name)


def merge(play: Play, command: commands.Merge) -> None:
    force, into = _regular(play, command.force), _regular(play, command.into)
    if not may_merge(force, into):
        raise Refusal("C3", _("Only a player's own forces that stand together can merge."))
    join(play, force, into, "C3")


def may_merge(force: Force, into: Force) -> bool:
    """Not across a besieged wall, and not so as to escape a retreat."""
    alike = all(getattr(force, trait) == getattr(into, trait) for trait in ("team", "hex", "leaving", "outside"))
    return alike and force.id != into.id and not force.militia and not into.militia


def join(play: Play, force: Force, into: Force, rule: str) -> None:
    """The whole is as tired as its more tired part."""
    play.book(force, "joined", rule, figures=negated(force.figures), trains=(), other=into.name)
    play.book(into, "absorbed", rule, figures=force.figures, trains=(*into.trains, *force.trains), other=force.name)
    play.put(
        into,
        morale=min(force.morale, into.morale),
        patrol=plus(force.patrol, into.patrol),
        patrolling=force.patrolling or into.patrolling,
        resting=force.resting and into.resting,
        promoted=force.promoted or into.promoted,
        camp=into.camp or force.camp,
        engines=plus(force.engines, into.engines),
    )
    play.remove(force, heir=into)


def move_trains(play: Play, command: commands.LeaveTrains | commands.TakeTrains) -> None:
    force = _regular(play, command.force)
    settlement = play.settlement_at(force.hex)
    if not settlement or force not in play.garrison(settlement):
        raise Refusal("C36", _("{force} is not in a friendly settlement.", force=force.name))
    if not command.trains:
        raise Malformed(_("Name at least one train."))
    holding = play.holding(settlement)
    if isinstance(command, commands.LeaveTrains):
        carried, moved = _parted(force.trains, command.trains)
        kept = (*holding.trains, *moved)
    elif holding.owner == force.team:
        kept, moved = _parted(holding.trains, command.trains)
        carried = (*force.trains, *moved)
    else:
        raise Refusal("C36", _("An ally's trains are not this player's to take."))
    play.book(force, "trains_moved", "C36", trains=carried, settlement=settlement)
    play.book_stores(settlement, "trains_moved", "C36", stores=holding.stores, trains=kept)


def _regular(play: Play, id: str) -> Force:
    force = play.force(id)
    play.require_phase("preparation")
    if force.militia:
        raise Refusal("C34", _("Militia cannot leave its settlement."))
    return force
