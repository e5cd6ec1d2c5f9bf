"""The chronicle: the whole journal in words, round by round."""

from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from dataclasses import dataclass

from app.store.tables import Entry
from app.web.games.page import AnyPage
from app.web.past.lines import Line, worded
from app.web.past.records import Records, Round

_BATCH = 100
"""So many entries are read and worded at a time. Commands and clocks get their turn in between."""


@dataclass(frozen=True, slots=True)
class Chapter:
    round: int
    lines: list[Line]


async def chapters(records: Records[AnyPage], rounds: Sequence[Round], *, at_tables: bool) -> list[Chapter]:
    removals, written = await records.removals(), []
    for round in rounds:
        lines: list[Line] = []
        async for batch in _batches(records, round):
            for run in _runs(batch, removals):
                then = await records.page_at(run[-1].seq)
                lines += (line for each in run if (line := worded(then, each, at_tables=at_tables)).log.sentences)
        written.append(Chapter(round.number, lines))
    return written


async def _batches(records: Records[AnyPage], round: Round) -> AsyncIterator[list[Entry]]:
    for first in range(round.first, round.last + 1, _BATCH):
        yield await records.page.stage.game.journal(first - 1, min(_BATCH, round.last + 1 - first))


def _runs(entries: Sequence[Entry], removals: Collection[int]) -> Iterator[list[Entry]]:
    """Stretches in which no battle, army or team is forgotten, so that the state after each can word all of it."""
    run: list[Entry] = []
    for entry in entries:
        if run and (entry.seq in removals or (entry.on_map and entry.kind != "act")):
            yield run
            run = []
        run.append(entry)
    if run:
        yield run
