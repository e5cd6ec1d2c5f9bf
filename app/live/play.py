"""The live game as one command works on it. A refusal throws it away, so nothing is ever half done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from app.kernel.dice import Dice
from app.kernel.errors import known
from app.kernel.events import Event, event
from app.kernel.text import _
from app.live.scenario import Settings
from app.live.state import LiveState, Notebook, OrderBook, Seating
from app.strategic.draft import Draft
from app.strategic.world import World
from app.tactical.battle import Battle, Rules
from app.tactical.scenario import Board

_GRACE = 0.5
"""Seconds for which a table waits after its clock has run out, so that a tap made in time survives the Wi-Fi."""


@dataclass(frozen=True, slots=True)
class Rulebook:
    """The scenario, with the corrections and the settings that are in force."""

    world: World
    tables: Rules
    boards: Mapping[str, Board]
    settings: Settings
    skirmish: bool
    survey: str
    """Differs whenever the ground or the borders do, so a drawing of them can be kept under it."""


class Play:
    def __init__(self, rulebook_of: Callable[[LiveState], Rulebook], state: LiveState, now: float, dice: Dice) -> None:
        self._rulebook_of = rulebook_of
        self.rulebook = rulebook_of(state)
        self.now = now
        self.dice = dice
        self.map = Draft(self.rulebook.world, state.map)
        self._state = state

    @property
    def state(self) -> LiveState:
        return replace(self._state, map=self.map.state)

    @state.setter
    def state(self, state: LiveState) -> None:
        self._state, self.map.state = state, state.map

    def revise(self, state: LiveState) -> None:
        """Go on in a state that changes the rulebook itself."""
        self.state, self.rulebook = state, self._rulebook_of(state)
        self.map.world = self.rulebook.world

    @property
    def events(self) -> list[Event]:
        return self.map.events

    def tell(self, type: str, /, *, secret_to: tuple[str, ...] | None = None, **facts: Any) -> None:
        self.events.append(event(type, secret_to=secret_to, **facts))

    def table(self, battle: str) -> Battle:
        return table_of(self._state, battle)

    def put_table(self, battle: str, table: Battle, events: list[Event]) -> None:
        """A table does not know its own id, so its events get it here."""
        before, settings = self._state.tables.get(battle), self.rulebook.settings
        if table.clock and before and before.moment != table.moment:
            expiry = "horn" if self._state.seating(battle).matchboxes else settings.table_clock_expiry
            table = table.with_clock(replace(table.clock.run_by(settings.table_clock_start, expiry), grace=_GRACE))
        self.state = replace(self.state, tables={**self._state.tables, battle: table})
        self.events.extend(replace(each, facts={"battle": battle, **each.facts}) for each in events)

    def put_seating(self, battle: str, seating: Seating) -> None:
        self.state = replace(self.state, seatings={**self._state.seatings, battle: seating})

    def put_order_book(self, battle: str, book: OrderBook) -> None:
        self.state = replace(self.state, order_books={**self._state.order_books, battle: book})

    def put_notebook(self, team: str, notebook: Notebook) -> None:
        self.state = replace(self.state, notebooks={**self._state.notebooks, team: notebook})


def table_of(state: LiveState, battle: str) -> Battle:
    return known(state.tables, battle, _("There is no battle “{id}”.", id=battle))
