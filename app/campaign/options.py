"""What a force may do now, and what an order would lead to. The checks are the very ones that refuse a command."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from app.campaign import commands
from app.campaign.engines import free_hands, hands_for_one, is_at_siege, made_of_a_train, works
from app.campaign.figures import Figures, minus
from app.campaign.march import play_orders, way_out
from app.campaign.orders import cheapest_patrol, check_patrol, read_order, require_free_to_march, scouts_of
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.preparation import may_merge
from app.campaign.rations import Provisions, Ration
from app.campaign.routes import Route, reach, uses_highway
from app.campaign.sieges import keep_sieges
from app.campaign.state import Force, Order, Phase
from app.kernel.cup import Cup
from app.kernel.errors import Refusal


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    phase: Phase
    buys_at: str | None
    """The settlement in which it can buy (C3)."""
    may_split: bool
    merges_with: tuple[str, ...]
    trains_to_leave: int
    trains_to_take: int
    cannot_march: Refusal | None
    retreat: str | None
    """Where it will go with no orders, if it must leave (C30), as far as this role can tell."""
    scouts: Figures
    patrol: Figures
    """The cheapest, which `patrols: true` sends."""
    cannot_patrol: Refusal | None
    hands: int
    """The infantry that are free to build engines (C41). 0 away from a siege."""
    hands_for_one: int
    works: Mapping[str, tuple[int, int]]
    """For each kind of engine, how many are built at a time, and by how many infantry."""
    may_convert_train: bool
    train_makes: Figures

    @property
    def acts(self) -> set[str]:
        """The types of the commands that it has a use for in this phase."""
        preparing, moving = self.phase == "preparation", self.phase == "movement"
        uses = {
            "buy": preparing and self.buys_at,
            "split": preparing and self.may_split,
            "merge": preparing and self.merges_with,
            "leave_trains": preparing and self.trains_to_leave,
            "take_trains": preparing and self.trains_to_take,
            "convert_train": (preparing or moving) and self.may_convert_train,
            "order": moving,
        }
        return {type for type, has_a_use in uses.items() if has_a_use}


def options(position: Position, force: Force) -> Options:
    settlement, at_siege = position.settlement_at(force.hex), is_at_siege(position, force)
    kept = position.holding(settlement) if settlement and force in position.garrison(settlement) else None
    patrol = cheapest_patrol(position, force)
    return Options(
        phase=position.state.phase,
        buys_at=settlement if settlement and position.is_haven(settlement, force.team) else None,
        may_split=not force.militia and sum(force.figures.values()) > 1,
        merges_with=tuple(each.id for each in position.forces_at(force.hex) if may_merge(force, each)),
        trains_to_leave=len(force.trains) if kept else 0,
        trains_to_take=len(kept.trains) if kept and kept.owner == force.team and not force.militia else 0,
        cannot_march=_refusal(lambda: require_free_to_march(position, force)),
        retreat=way_out(position, force) if force.leaving else None,
        scouts=scouts_of(position, force),
        patrol=patrol,
        cannot_patrol=_refusal(lambda: check_patrol(position, force, Order(patrol=patrol))),
        hands=free_hands(position, force) if at_siege else 0,
        hands_for_one=hands_for_one(position, force),
        works=works(position, force),
        may_convert_train=at_siege and bool(force.trains),
        train_makes=made_of_a_train(position),
    )


def havens(position: Position, team: str) -> list[str]:
    """Where a player may form a force (C3)."""
    return [id for id in position.state.settlements if position.is_haven(id, team)]


def depots(position: Position, team: str) -> list[str]:
    """Where he may buy trains for a settlement to keep (C36)."""
    return [id for id in havens(position, team) if position.holding(id).owner == team]


def acts(position: Position, team: str) -> set[str]:
    """The types of a player's own commands, as against his forces', that he has a use for in this phase."""
    phase = position.state.phase
    uses = {
        "ready": phase in ("preparation", "movement"),
        "raise_force": phase == "preparation" and havens(position, team),
        "buy_trains": phase == "preparation" and depots(position, team),
    }
    return {type for type, has_a_use in uses.items() if has_a_use}


def _refusal(check: Callable[[], None]) -> Refusal | None:
    try:
        check()
    except Refusal as refusal:
        return refusal
    return None


def destinations(position: Position, force: Force, forced_march: bool, via: tuple[str, ...] = ()) -> dict[str, Route]:
    """Every `to` that an order may name, or with `via` every end of a `path` that begins so."""
    if _refusal(lambda: require_free_to_march(position, force)):
        return {}
    routes = reach(position.world, force, forced_march, via=via).items()
    return {
        hex: route for hex, route in routes if not forced_march or uses_highway(position.world, force.hex, route.path)
    }


@dataclass(frozen=True, slots=True, kw_only=True)
class Forecast:
    order: Order
    force: Force
    """As the moves leave it, if enemies in sight stay where they are."""
    joins: str | None
    """The force that it becomes part of. The ration is then the whole's."""
    absorbs: tuple[str, ...]
    """The others that become part of the same whole."""
    enemies: tuple[str, ...]
    besieges: str | None
    abandoned: Figures
    """The engines that it cannot carry away (C41)."""
    ration: Ration | None
    """None if it has nowhere to retreat to."""


def after_the_moves(position: Position) -> tuple[Play, dict[str, str]]:
    """The position once the known orders are played, and which forces have joined which."""
    play = Play(position.world, position.state, Cup(None))
    joined = play_orders(play)
    keep_sieges(play)
    return play, joined


def forecast(position: Position, command: commands.GiveOrder) -> Forecast:
    force = position.force(command.force)
    order = read_order(position, force, command)
    # Only the player's own orders count, so the desk gets the same march as he does.
    orders = {id: each for id, each in position.state.orders.items() if position.force(id).team == force.team}
    play, joined = after_the_moves(
        Position(position.world, replace(position.state, orders={**orders, force.id: order}))
    )
    end = play.state.forces.get(joined.get(force.id, force.id), force)
    siege = play.siege_at(end.hex)
    return Forecast(
        order=order,
        force=end,
        joins=joined.get(force.id),
        absorbs=tuple(id for id, into in joined.items() if into == end.id and id != force.id),
        enemies=tuple(each.id for each in play.enemies_at(end.hex, force.team)),
        besieges=siege if siege and end in play.besiegers(siege) else None,
        abandoned={kind: count for kind, count in minus(force.engines, end.engines).items() if count > 0},
        ration=Provisions(play).rations.get(end.id),
    )
