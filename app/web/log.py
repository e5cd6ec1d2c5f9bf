"""The journal in words. A game's `Presentation` words each event, and a team is told only those that it may know."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

from markupsafe import Markup

from app.kernel.text import _
from app.referee import bots
from app.store.tables import Entry
from app.web.games import presentation_of
from app.web.games.page import AnyPage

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


def log_lines(page: AnyPage, edition: Hashable = None) -> list[LogLine]:
    """Newest first. An entry is put into words once for each `edition`, which stands for what may change its words."""
    key = ("log", page.role, page.language, edition)
    known: dict[int, LogLine] = page.stage.kept.get(key, {})
    game = page.stage.game
    older = (entry for entry in reversed(game.recent_off_tables) if entry.seq < game.recent[0].seq)
    read = page.stage.kept[key] = {}
    shown = []
    for entry in chain(reversed(game.recent), older):
        line = read[entry.seq] = known.get(entry.seq) or line_of(page, entry)
        if line.sentences:
            shown.append(replace(line, undone=_is_undone(entry)))
        if len(shown) == _LINES:
            break
    return shown


def line_of(page: AnyPage, entry: Entry, *, at_tables: bool = False) -> LogLine:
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


def _author(page: AnyPage, entry: Entry) -> str | None:
    if entry.actor == bots.ACTOR:
        return page.say(_("The bot"))
    kind, _colon, who = entry.actor.partition(":")
    return page.say.team(who) if kind == "team" else who or None


def _sentences(page: AnyPage, entry: Entry, at_tables: bool) -> Iterator[Markup]:
    presentation = presentation_of(page)
    for event in entry.events:
        if page.role.may_know(event.get("secret_to")) and (
            sentence := presentation.sentence(page, event, at_tables=at_tables)
        ):
            yield sentence


def _is_undone(entry: Entry) -> bool:
    return entry.kind == "act" and entry.undone_by is not None
