"""What undo restores of the live game, and what it leaves alone."""

from collections.abc import Mapping
from dataclasses import replace

from app.kernel.ruleset import MAIN_PART, Part, Parts, battle_part
from app.live.state import Economy, LiveState, Notebook, Noticeboard, OrderBook, Show
from app.strategic.plans import Plan
from app.strategic.state import MapState
from app.tactical.side import SIDES

_OF_THE_MAP = (MAIN_PART, "settings", "corrections", "ledger")
_OF_A_BATTLE = ("battle", "seating")


def scope_of(part: str) -> str | None:
    kind, _colon, id = part.partition(":")
    return MAIN_PART if kind in _OF_THE_MAP else battle_part(id) if kind in _OF_A_BATTLE else None


def restore(now: Parts, then: Mapping[str, Part | None]) -> Parts:
    merged = {**now, **{name: part for name, part in then.items() if scope_of(name)}}
    state = LiveState.of({name: part for name, part in merged.items() if part is not None})
    if isinstance(economy := then.get("economy"), Economy):
        # Requests that the desk had applied go back on the list, beside any that have come in since.
        since = (request for request in state.economy.requests if request.number > economy.made)
        state = replace(state, economy=replace(state.economy, requests=(*economy.requests, *since)))
    left = LiveState.of(now)
    for name, part in then.items():
        id = name.partition(":")[2]
        if isinstance(part, Notebook):
            notebook = replace(state.notebook(id), plans=_plans(state.notebook(id), part, left.map, state.map))
            state = replace(state, notebooks={**state.notebooks, id: notebook})
        elif isinstance(part, OrderBook) and id in state.tables:
            state = replace(state, order_books={**state.order_books, id: _order_book(id, part, left, state)})
    return state.parts()


def _plans(now: Notebook, then: Notebook, left: MapState, restored: MapState) -> tuple[Plan, ...]:
    """An army that is put back has the plans that it had there. What was drawn or dropped for the others stands."""
    moved = {id: army.hex for id, army in restored.armies.items() if _footing(left, id) != _footing(restored, id)}
    earlier = [plan for plan in then.plans if plan.army in moved or plan in now.plans]
    planned = {(plan.army, plan.round, plan.phase) for plan in earlier}
    since = (plan for plan in now.plans if (plan.army, plan.round, plan.phase) not in planned)
    return *earlier, *(plan for plan in since if moved.get(plan.army, plan.start) == plan.start)


def _footing(map: MapState, id: str) -> object:
    """All that a march may change. One that joins a battle on its own hex makes no step (S3)."""
    army = map.armies.get(id)
    return army and (army.hex, army.movement, [each.id for each in map.engagements.values() if id in each.armies])


def _order_book(battle: str, then: OrderBook, left: LiveState, restored: LiveState) -> OrderBook:
    """A side whose orders are taken back has the queue that it had. What the waiting side has queued since stands."""
    now, table = restored.order_book(battle), restored.tables[battle]
    tables = (table, left.tables.get(battle, table))
    sides = (side for side in SIDES if any(each.gives_orders(side) for each in tables))
    units = {unit.id for side in sides for unit in table.roster(side)}
    earlier = (order for order in then.queued if order.unit in units)
    since = (order for order in now.queued if order.unit not in units)
    return replace(now, queued=(*earlier, *since), dropped=then.dropped)


def wipe(parts: Parts) -> Parts:
    state = LiveState.of(parts)
    return replace(state, notebooks={}, noticeboard=Noticeboard(), economy=Economy(), show=Show()).parts()
