"""The events of the game's recent entries, sorted by table. Each entry is sorted once, however many screens ask."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from app.store.tables import Entry


@dataclass(frozen=True, slots=True)
class Happening:
    id: str
    seq: int
    at: float
    event: dict[str, Any]
    undone: bool


class Annals:
    def __init__(self) -> None:
        self._tables = defaultdict[str, deque[Happening]](deque)
        self._seq = 0

    def of(self, battle: str, recent: Sequence[Entry]) -> Sequence[Happening]:
        """Oldest first."""
        if recent and recent[-1].seq != self._seq:
            self._catch_up(recent)
        return self._tables.get(battle, ())

    def _catch_up(self, recent: Sequence[Entry]) -> None:
        new: Sequence[Entry] = list(takewhile(lambda entry: entry.seq > self._seq, reversed(recent)))[::-1]
        if any(event["type"] in ("undone", "redone") for entry in new for event in entry.events):
            self._tables.clear()
            new = recent
        for entry in new:
            for place, event in enumerate(entry.events):
                if (battle := event.get("battle")) and (entry.battle in (battle, None) or entry.on_map):
                    happening = Happening(
                        f"line-{entry.seq}-{place}", entry.seq, entry.at, event, bool(entry.undone_by)
                    )
                    self._tables[battle].append(happening)
        self._seq, oldest = recent[-1].seq, recent[0].seq
        for battle, happenings in list(self._tables.items()):
            while happenings and happenings[0].seq < oldest:
                happenings.popleft()
            if not happenings:
                del self._tables[battle]
