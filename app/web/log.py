"""The journal in words. `parts/log.html` has a macro for each type of event that the desk's log shows."""

from dataclasses import dataclass
from datetime import datetime

from markupsafe import Markup

from app.store.tables import Entry
from app.web.page import Page
from app.web.templating import environment

_LINES = 40


@dataclass(frozen=True, slots=True)
class LogLine:
    seq: int
    time: str
    sentences: list[Markup]


def log_lines(page: Page) -> list[LogLine]:
    """Newest first. An entry is put into words once."""
    known: dict[int, LogLine] = page.stage.kept.get(("log", page.language), {})
    lines = {entry.seq: known.get(entry.seq) or _line(page, entry) for entry in reversed(page.stage.game.recent)}
    page.stage.kept["log", page.language] = lines
    return [line for line in lines.values() if line.sentences][:_LINES]


def _line(page: Page, entry: Entry) -> LogLine:
    macros = environment(page.language).get_template("parts/log.html").module
    worded = (
        getattr(macros, event["type"])(event, page.say) for event in entry.events if hasattr(macros, event["type"])
    )
    sentences = [sentence for sentence in worded if sentence.strip()]
    return LogLine(entry.seq, f"{datetime.fromtimestamp(entry.at):%H:%M}", sentences)
