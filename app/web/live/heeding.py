"""Which screens a move is news to. Any other entry, and any event not listed here, is news to all."""

from app.live.seating import teams_in
from app.store.tables import Entry
from app.web.page import Page
from app.web.table.show import on_show

_ON_THE_BOARD = {
    *("unit_deployed", "unit_undeployed", "reserve_arrived", "unit_moved", "unit_destroyed"),
    *("fight_opened", "fight_called_off", "counter_charged", "volley", "clash"),
    *("orders_began", "response_began", "step_expired"),
    *("orders_queued", "orders_cancelled", "order_dropped", "answers_set"),
}


def table(page: Page, entry: Entry) -> bool:
    return _board_of(page, entry) in (None, page.params.get("battle"))


def battle_list(page: Page, entry: Entry) -> bool:
    """For a screen that gives each battle's round, and draws no board. A team's lists only its own battles."""
    battle = _board_of(page, entry)
    if battle is None:
        return True
    if "orders_began" not in _types(page, entry):
        return False
    fighting = page.stage.once(("teams in", battle), lambda: teams_in(page.view.state, battle))
    return not page.role.team or page.role.team in fighting


def queue(page: Page, entry: Entry) -> bool:
    """Another team's march is news only if it changes who is called, or may have spoilt a plan."""
    if not entry.is_one_tables and page.stage.once(("quiet march", entry.seq), lambda: _is_quiet_march(page, entry)):
        team = page.param("team")
        return entry.events[0]["team"] == team or bool(page.view.state.notebook(team).plans)
    return battle_list(page, entry)


def projector(page: Page, entry: Entry) -> bool:
    return battle_list(page, entry) or entry.battle in on_show(page)


def _board_of(page: Page, entry: Entry) -> str | None:
    """The battle, if the entry did nothing but on its board."""

    def find() -> str | None:
        types = _types(page, entry)
        return entry.battle if types and types <= _ON_THE_BOARD and entry.is_one_tables else None

    return page.stage.once(("board of", entry.seq), find)


def _is_quiet_march(page: Page, entry: Entry) -> bool:
    """Whether an army only moved, and the calls are known to be just as the entry before this left them."""
    kept, calls = page.stage.kept, page.view.hall.calls
    before, kept["calls"] = kept.get("calls"), (entry.seq, calls)
    return _types(page, entry) == {"moved"} and before == (entry.seq - 1, calls)


def _types(page: Page, entry: Entry) -> set[str]:
    return page.stage.once(("events", entry.seq), lambda: {event["type"] for event in entry.events})
