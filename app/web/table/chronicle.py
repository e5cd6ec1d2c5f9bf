"""What has lately happened at one table, as far as the viewer may know: for its log and its animations."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf
from typing import Any

from markupsafe import Markup

from app.store.tables import Entry
from app.web.table.board import Board
from app.web.templating import environment

Json = dict[str, Any]

_LINES = 30
_ANIMATED = ("unit_moved", "volley", "clash", "fight_opened", "counter_charged")
_ANIMATED_ENTRIES = 4
"""A screen that has missed more than this just shows where things stand."""


@dataclass(frozen=True, slots=True)
class Happening:
    seq: int
    place: int
    """Among the events of its entry."""
    at: float
    event: Json
    undone: bool

    @property
    def id(self) -> str:
        return f"line-{self.seq}-{self.place}"


class Chronicle:
    def __init__(self, board: Board) -> None:
        self._board = board
        stage, role = board.page.stage, board.page.role
        at_the_table = stage.once(("happenings", board.id), lambda: _happenings(stage.game.recent, board.id))
        self._with_undone = [each for each in at_the_table if role.may_know(each.event.get("secret_to"))]
        self._happenings = [each for each in self._with_undone if not each.undone]

    def lines(self, *types: str, limit: int = _LINES) -> Iterator[tuple[str, Markup]]:
        """What stands of these types."""
        return self._worded((each for each in self._happenings if each.event["type"] in types), limit)

    def log(self) -> Iterator[tuple[str, Markup, bool]]:
        """With whether each line is undone. Those undone before it opened, as in a rehearsal, are left out."""
        opened = (each.seq for each in self._happenings if each.event["type"] == "battle_opened")
        since = next(opened, self._happenings[0].seq if self._happenings and self._board.battle.rows else inf)
        shown = [each for each in self._with_undone if not each.undone or each.seq > since]
        undone = {each.id for each in shown if each.undone}
        return ((id, line, id in undone) for id, line in self._worded(shown, _LINES))

    def _worded(self, wanted: Iterable[Happening], limit: int) -> Iterator[tuple[str, Markup]]:
        """Newest first, each with an id. `table/log.html` has a macro for each type of event that is worded."""
        board = self._board
        macros = environment(board.page.language).get_template("table/log.html").module

        def words(event: Json) -> Markup:
            macro = getattr(macros, event["type"], None)
            return macro(event, board) if macro and is_known(board, event) else Markup()

        lines = (
            (each.id, board.page.say.recall("happening", each.id, board.cast, caller=partial(words, each.event)))
            for each in reversed(list(wanted))
        )
        return islice(((id, line) for id, line in lines if line), limit)

    def animations(self) -> Json:
        latest = sorted({each.seq for each in self._happenings})[-_ANIMATED_ENTRIES:]
        shown = (each for each in self._happenings if each.seq in latest and each.event["type"] in _ANIMATED)
        return {"seq": max(latest, default=0), "events": [{"seq": each.seq, **each.event} for each in shown]}

    @property
    def ended_at(self) -> float | None:
        return next((each.at for each in reversed(self._happenings) if each.event["type"] == "battle_ended"), None)


def _happenings(entries: Iterable[Entry], battle: str) -> list[Happening]:
    return [
        Happening(entry.seq, place, entry.at, event, bool(entry.undone_by))
        for entry in entries
        if entry.battle in (battle, None) or entry.on_map
        for place, event in enumerate(entry.events)
        if event.get("battle") == battle
    ]


def is_known(board: Board, event: Json) -> bool:
    """An undo can take away a unit that the journal still speaks of."""
    named = (event.get(field) for field in ("unit", "target", "attacker", "defender"))
    ids = (each["unit"] if isinstance(each, dict) else each for each in named)
    return all(id in board.battle.units for id in ids if isinstance(id, str))
