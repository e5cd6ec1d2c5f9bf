"""One game's past, read from the disk without holding up the event loop."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic

from app.kernel.errors import Malformed, NotFound
from app.kernel.ruleset import Part
from app.kernel.text import _
from app.store.history import History
from app.store.tables import Entry
from app.web.games import presentation_of
from app.web.games.page import AnyPage, P


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    first: int
    last: int
    """The seqs of its first and last entries."""


class Records(Generic[P]):
    def __init__(self, page: P) -> None:
        self.page = page
        self._game, self._disk = page.stage.game, page.server.referee.disk
        self._history = History(self._disk.store, self._game.id)

    async def page_at(self, seq: int) -> P:
        return replace(self.page, situation=await self._game.situation_at(seq))

    async def entry(self, seq: int) -> Entry | None:
        """None for 0, which stands for the game as it was set up."""
        if seq > self._game.seq:
            raise NotFound(_("The log has no line {seq}.", seq=seq))
        return await self._disk.run(self._history.entry, seq)

    async def steps(self, battle: str | None) -> list[int]:
        """What the slider runs over: the entries that stand, at one table or else on the map."""
        if battle is None:
            return [0, *await self._disk.run(self._history.steps_on_map)]
        return await self._disk.run(self._history.steps_of, *presentation_of(self.page).parts_of(battle))

    async def rounds(self) -> list[Round]:
        """Round 0 is what came before the first. A start that was undone begins nothing."""
        end, presentation = self._game.seq, presentation_of(self.page)
        began = await self._disk.run(self._history.events, presentation.round_event)
        numbered = ((presentation.round_number(event, place), seq) for place, (seq, event) in enumerate(began, 1))
        starts = [(0, 1), *((number, seq) for number, seq in numbered if seq <= end)]
        ends = [*(seq - 1 for _number, seq in starts[1:]), end]
        return [Round(number, first, last) for (number, first), last in zip(starts, ends, strict=True)]

    async def last_states(self, prefix: str) -> list[tuple[str, int, Part]]:
        """Each part whose name starts so, even if it is gone by now: its name, its last entry, and what that left."""
        stored = await self._disk.run(self._history.last_states, prefix)
        return [(snapshot.part, snapshot.seq, self._game.ruleset.load_part(state)) for snapshot, state in stored]

    async def removals(self) -> set[int]:
        return await self._disk.run(self._history.removals)


def step_at(steps: Sequence[int], seq: int | None) -> int:
    """The step that was the latest at that entry. With no entry named, the last."""
    return steps[-1] if seq is None else steps[bisect_right(steps, seq) - 1]


def number_in(page: AnyPage, name: str) -> int | None:
    """A whole number from the address, if it has one."""
    text = page.params.get(name)
    if text and not (text.isdecimal() and len(text) < 16):
        raise Malformed(_("“{name}” in the address must be a whole number.", name=name))
    return int(text) if text else None
