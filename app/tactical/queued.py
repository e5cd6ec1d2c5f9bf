"""Orders written down during the enemy's turn, to be given all at once."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.kernel.errors import Refusal
from app.kernel.events import Event
from app.kernel.text import Text
from app.tactical.battle import Battle, Rules
from app.tactical.commands import Advance, AdvanceTogether, Deploy, Shoot
from app.tactical.decide import decide
from app.tactical.side import Side
from app.tactical.turn import end_step

Order = Advance | Shoot | Deploy


@dataclass(frozen=True, slots=True, kw_only=True)
class Dropped:
    order: Order
    rule: str | None
    reason: Text


@dataclass(frozen=True, slots=True)
class Given:
    battle: Battle
    events: list[Event]
    dropped: list[Dropped]


def give(battle: Battle, rules: Rules, orders: Iterable[Order]) -> Given:
    """One after another. An order that is not legal when its time comes is dropped, and the rest go on."""
    events, dropped = [], []
    for order in orders:
        if battle.status == "over":
            break
        try:
            battle, more = decide(battle, rules, order)
            events += more
        except Refusal as refusal:
            dropped.append(Dropped(order=order, rule=refusal.rule, reason=refusal.text))
    return Given(battle, events, dropped)


def rehearse(battle: Battle, rules: Rules, side: Side, orders: Iterable[Order]) -> Given:
    """The side's next orders as they would go if nobody did anything more before them."""
    while battle.turn and not battle.gives_orders(side):
        battle, _events = end_step(battle, rules)
    return give(battle, rules, (order for order in orders if battle.units[order.unit].side == side))


def one_by_one(battle: Battle, rules: Rules, order: Order | AdvanceTogether) -> list[Order]:
    """Refuses an order that is not legal. A group's becomes one for each unit, so that each can be dropped alone."""
    _after, events = decide(battle, rules, order)
    if not isinstance(order, AdvanceTogether):
        return [order]
    moves = (event.facts for event in events if event.type == "unit_moved")
    return [Advance(battle=order.battle, unit=move["unit"], to=move["path"][-1]) for move in moves]
