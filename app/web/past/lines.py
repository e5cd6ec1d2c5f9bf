"""An entry in words, with what a dispute needs beyond the desk's log: the second, and always who gave the command."""

from dataclasses import dataclass
from datetime import datetime

from app.kernel.text import _
from app.store.tables import Entry
from app.web.games import presentation_of
from app.web.games.page import AnyPage
from app.web.log import LogLine, line_of

_ROLES = {
    "admin": _("Moderator"),
    "moderator": _("Moderator"),
    "assistant": _("Table assistant"),
    "economy": _("Economy room"),
    "server": _("The clock"),
}


@dataclass(frozen=True, slots=True)
class Line:
    log: LogLine
    at: datetime
    by: str
    battle: str | None
    """The one at whose table it happened."""
    sides: str
    """That battle's teams, by their codes."""


def worded(page: AnyPage, entry: Entry, *, at_tables: bool) -> Line:
    log, say = line_of(page, entry, at_tables=at_tables), page.say
    sides = presentation_of(page).sides(page, entry.battle) if entry.battle else ()
    return Line(
        log=log,
        at=datetime.fromtimestamp(entry.at),
        by=log.by or say(_ROLES.get(entry.actor, entry.actor)),
        battle=entry.battle if sides else None,
        sides=" – ".join("+".join(map(say.code, teams)) for teams in sides),
    )
