"""One moment of a replay: the stored state that an entry left, and what that entry did."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from app.store.store import Json
from app.store.tables import Entry
from app.web.games.page import P
from app.web.past.lines import Line, worded


@dataclass(frozen=True)
class Frame(Generic[P]):
    page: P
    entry: Entry | None
    """None for the game as it was set up."""

    @property
    def seq(self) -> int:
        return self.entry.seq if self.entry else 0

    @property
    def events(self) -> Sequence[Json]:
        return self.entry.events if self.entry else ()

    @cached_property
    def line(self) -> Line | None:
        return worded(self.page, self.entry, at_tables=True) if self.entry else None
