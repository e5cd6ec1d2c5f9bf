"""The live game as one role may see it. Screens and the API get nothing but this."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from app.kernel.clock import Clock
from app.kernel.roles import Role
from app.kernel.ruleset import MAIN_PART, Status, battle_part
from app.live.phones import passing_teams
from app.live.play import Rulebook
from app.live.seating import Fixture, fixtures, queued_behind, teams_in
from app.live.standings import Standing, standings
from app.live.state import Economy, LiveState, OrderBook, RoundRecord
from app.strategic import view as map_view
from app.strategic.calls import Call, calls, waits
from app.strategic.plans import CheckedPlan, rehearse
from app.strategic.position import Position
from app.tactical import view as table_view
from app.tactical.battle import Battle
from app.tactical.side import SIDES

_LEDGER_ROUNDS = 5


@dataclass(frozen=True)
class Hall:
    """What is common knowledge but takes the whole state to work out. One is shared by all roles' views."""

    _position: Position
    _state: LiveState

    @cached_property
    def passing(self) -> set[str]:
        return passing_teams(self._state)

    @cached_property
    def calls(self) -> dict[str, Call]:
        return calls(self._position, self.passing)

    @cached_property
    def waits(self) -> dict[str, float]:
        return waits(self._position, self.passing)

    @cached_property
    def fighting(self) -> set[str]:
        """The teams with a battle in this round."""
        return {team for battle in self._state.tables for team in teams_in(self._state, battle)}

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self._state)


class View:
    def __init__(
        self, rulebook: Rulebook, state: LiveState, statuses: Mapping[str, Status], role: Role, hall: Hall
    ) -> None:
        self.rulebook = rulebook
        self.statuses = statuses
        self.role = role
        self.hall = hall
        self.sees_map = map_view.may_see_map(state.map, role)
        self.state = _seen_by(state, role)
        self.position = Position(rulebook.world, self.state.map)

    @property
    def status(self) -> Status:
        return self.statuses[MAIN_PART]

    @cached_property
    def fixtures(self) -> dict[str, Fixture]:
        return fixtures(self.position.world, self.state)

    def table_status(self, battle: str) -> Status:
        return self.statuses[battle_part(battle)]

    def plans(self, team: str) -> list[CheckedPlan]:
        plans = self.state.notebook(team).plans
        return rehearse(self.position, team, plans)[1] if plans and self.sees_map else []

    def to_json(self) -> dict[str, Any]:
        state, turn = self.state, self.state.map.turn
        return {
            **_status_json(self.status),
            **map_view.map_json(self.position),
            "turn": turn and {"team": turn.team, **_clock_json(turn.clock, self.status, bool(state.map.questions))},
            "battles": {id: self._battle_json(id) for id in state.tables},
            "show": to_jsonable_python(state.show),
            "settings": self.rulebook.settings.model_dump(),
            "calls": self.hall.calls,
            "passing": sorted(self.hall.passing),
            "plans": {each.plan.army: _plan_json(each) for team in state.notebooks for each in self.plans(team)},
            "announcements": to_jsonable_python(state.noticeboard.announcements),
            "requests": to_jsonable_python(state.economy.requests),
            "ledger": to_jsonable_python(_open_pages(state)),
            "standings": [asdict(standing) for standing in self.hall.standings],
        }

    def _battle_json(self, id: str) -> dict[str, Any]:
        table, status, engagement = self.state.tables[id], self.table_status(id), self.state.map.engagements.get(id)
        battle, clock = table_view.battle_json(table), table.clock and _clock_json(table.clock, status, False)
        return {
            **_status_json(status),
            **battle,
            "hex": engagement and engagement.hex,
            "ambush": engagement and to_jsonable_python(engagement.ambush),
            "clock": clock,
            "seating": to_jsonable_python(self.state.seating(id)),
            "orders": _order_book_json(self.state.order_book(id)),
            "queued_behind": queued_behind(self.state, id),
            "turn": battle["turn"] and {**battle["turn"], **(clock or {})},
        }


def _seen_by(state: LiveState, role: Role) -> LiveState:
    if role.moderates:
        return state
    keeps_books = role.kind == "economy"
    announcements = tuple(each for each in state.noticeboard.announcements if each.team in (None, role.team))
    return replace(
        state,
        map=map_view.seen_by(state.map, role),
        tables={id: table_view.seen_by(table, role) for id, table in state.tables.items()},
        order_books={
            id: _own_pages(state.order_book(id), table, role)
            for id, table in state.tables.items()
            if id in state.order_books
        },
        notebooks={team: notebook for team, notebook in state.notebooks.items() if team == role.team},
        noticeboard=replace(state.noticeboard, announcements=announcements),
        economy=state.economy if keeps_books else Economy(),
        ledger=state.ledger if keeps_books else {},
    )


def _own_pages(book: OrderBook, table: Battle, role: Role) -> OrderBook:
    allies = {team for side in SIDES if role.team in table.teams(side) for team in table.teams(side)}
    return OrderBook(
        queued=tuple(order for order in book.queued if table.units[order.unit].team in allies),
        dropped=tuple(each for each in book.dropped if table.units[each.order.unit].team in allies),
        answers={team: answers for team, answers in book.answers.items() if team in allies},
    )


def _open_pages(state: LiveState) -> dict[int, RoundRecord]:
    """The whole ledger would make a long game's state many times its size."""
    return {
        round: record
        for round, record in state.ledger.items()
        if round > state.map.round - _LEDGER_ROUNDS or not all(fine.paid for fine in record.fines)
    }


def _order_book_json(book: OrderBook) -> dict[str, Any]:
    return {
        "queued": [order.model_dump(mode="json", exclude={"battle"}, exclude_none=True) for order in book.queued],
        "dropped": [{"unit": each.order.unit, "rule": each.rule} for each in book.dropped],
        "answers": to_jsonable_python(book.answers),
    }


def _status_json(status: Status) -> dict[str, Any]:
    return {"version": status.version, "moment": status.moment, "paused": status.pause is not None}


def _clock_json(clock: Clock, status: Status, held: bool) -> dict[str, Any]:
    return {
        "seconds_left": round(clock.left, 3),
        "running": status.runs(clock) and not held,
        "starts_in": round(clock.delay, 3) if clock.started else None,
    }


def _plan_json(checked: CheckedPlan) -> dict[str, Any]:
    plan = checked.plan
    return {"path": list(plan.path), "side": plan.side, "foe": plan.foe, "flag": checked.flag and checked.flag.rule}
