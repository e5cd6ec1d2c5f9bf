"""What has lately happened at one table, as far as the viewer may know: for its log and its animations."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import groupby, islice
from math import inf
from typing import Any

from markupsafe import Markup

from app.web.table.annals import Annals, Happening
from app.web.table.board import Board
from app.web.templating import environment

Json = dict[str, Any]

_LINES = 30
_ANIMATED = ("unit_moved", "volley", "clash", "fight_opened", "counter_charged")
_ANIMATED_ENTRIES = 4
"""A screen that has missed more than this just shows where things stand."""


class Chronicle:
    """All that it gives is newest first. It reads no further back than it must."""

    def __init__(self, board: Board) -> None:
        self._board = board
        stage = board.page.stage
        self._at_the_table = stage.kept.setdefault("annals", Annals()).of(board.id, stage.game.recent)

    def lines(self, *types: str, limit: int = _LINES) -> Markup:
        """The items of a list, for what stands of these types."""
        return self._items((each for each in self._standing() if each.event["type"] in types), limit)

    def log(self) -> Markup:
        """Lines that were undone before the battle opened, as in a rehearsal, are left out."""
        return self._items((each for each in self._known() if not each.undone or each.seq > self._opened), _LINES)

    def animations(self) -> Json:
        entries = islice(groupby(self._standing(), lambda each: each.seq), _ANIMATED_ENTRIES)
        latest = [each for _seq, happenings in entries for each in happenings]
        events = [{"seq": each.seq, **each.event} for each in reversed(latest) if each.event["type"] in _ANIMATED]
        return {"seq": latest[0].seq if latest else 0, "events": events}

    @property
    def ended_at(self) -> float | None:
        return next((each.at for each in self._standing() if each.event["type"] == "battle_ended"), None)

    def _known(self) -> Iterator[Happening]:
        may_know = self._board.page.role.may_know
        return (each for each in reversed(self._at_the_table) if may_know(each.event.get("secret_to")))

    def _standing(self) -> Iterator[Happening]:
        return (each for each in self._known() if not each.undone)

    @cached_property
    def _opened(self) -> float:
        """Its opening may be too old to be remembered."""
        oldest_first = list(self._standing())[::-1]
        openings = (each.seq for each in oldest_first if each.event["type"] == "battle_opened")
        return next(openings, oldest_first[0].seq if oldest_first and self._board.battle.rows else inf)

    def _items(self, wanted: Iterable[Happening], limit: int) -> Markup:
        recall, cast = self._board.page.say.memo.recall, self._board.cast
        items = (recall((each.id, each.undone, cast), partial(self._item, each)) for each in wanted)
        return Markup("".join(islice(filter(None, items), limit)))

    def _item(self, happening: Happening) -> str:
        """`table/log.html` has a macro for each type of event that is worded."""
        board, event = self._board, happening.event
        macros: Any = environment(board.page.language).get_template("table/log.html").module
        words = getattr(macros, event["type"], None)
        return str(macros.item(happening, words(event, board))) + "\n" if words and is_known(board, event) else ""


def is_known(board: Board, event: Json) -> bool:
    """An undo can take away a unit that the journal still speaks of."""
    named = (event.get(field) for field in ("unit", "target", "attacker", "defender"))
    ids = (each["unit"] if isinstance(each, dict) else each for each in named)
    return all(id in board.battle.units for id in ids if isinstance(id, str))
