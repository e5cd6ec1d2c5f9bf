"""The journal in words. `parts/log.html` has a macro for each type of event that the desk's log shows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from markupsafe import Markup

from app.kernel.text import _
from app.referee import bots
from app.store.tables import Entry
from app.web.page import Page
from app.web.table.board import Board
from app.web.table.chronicle import is_known
from app.web.templating import environment

_LINES = 40


@dataclass(frozen=True, slots=True)
class LogLine:
    seq: int
    time: str
    type: str
    """Of its command."""
    sentences: list[Markup]
    by: str | None
    """The moderator's name, or the team whose phone it came from."""
    undone: bool
    is_step: bool
    """Whether it is a place that the game can go back to."""


def log_lines(page: Page) -> list[LogLine]:
    """Newest first. An entry is put into words once."""
    known: dict[int, LogLine] = page.stage.kept.get(("log", page.language), {})
    game = page.stage.game
    older = (entry for entry in game.recent_off_tables if entry.seq < game.recent[0].seq)
    recent = [*older, *game.recent][::-1]
    lines = page.stage.kept["log", page.language] = {
        each.seq: known.get(each.seq) or line_of(page, each) for each in recent
    }
    worded = [entry for entry in recent if lines[entry.seq].sentences][:_LINES]
    return [replace(lines[entry.seq], undone=_is_undone(entry)) for entry in worded]


def line_of(page: Page, entry: Entry, *, at_tables: bool = False) -> LogLine:
    """With `at_tables`, the moves on a board are worded too."""
    return LogLine(
        seq=entry.seq,
        time=f"{datetime.fromtimestamp(entry.at):%H:%M}",
        type=entry.command["type"],
        sentences=[sentence for sentence in _sentences(page, entry, at_tables) if sentence.strip()],
        by=_author(page, entry),
        undone=_is_undone(entry),
        is_step=entry.kind == "act",
    )


def _author(page: Page, entry: Entry) -> str | None:
    if entry.actor == bots.ACTOR:
        return page.say(_("The bot"))
    kind, _colon, who = entry.actor.partition(":")
    return page.say.team(who) if kind == "team" else who or None


def _sentences(page: Page, entry: Entry, at_tables: bool) -> Iterator[Markup]:
    of_the_map, of_a_table, asides = (
        environment(page.language).get_template(f"{name}.html").module
        for name in ("parts/log", "table/log", "parts/log_extras")
    )
    for event in entry.events:
        type, battle = event["type"], event.get("battle") or ""
        board = Board(page, battle) if at_tables and battle in page.view.state.tables else None
        if hasattr(of_the_map, type):
            yield getattr(of_the_map, type)(event, page.say)
        elif board and hasattr(of_a_table, type) and is_known(board, event):
            yield getattr(of_a_table, type)(event, board)
        elif board and hasattr(asides, type) and is_known(board, event):
            yield getattr(asides, type)(event, board)


def _is_undone(entry: Entry) -> bool:
    return entry.kind == "act" and entry.undone_by is not None
