"""Which tables the projector has to show. Its script decides how long each stays up."""

from dataclasses import dataclass
from typing import Literal

from app.web.page import Page
from app.web.table.board import Board
from app.web.table.chronicle import Chronicle

_RESULT_SECONDS = 60
"""For so long a finished battle is still sent, which gives several results time to take their turns."""


@dataclass(frozen=True, slots=True)
class Act:
    board: Board
    chronicle: Chronicle
    billing: Literal["on", "result"]
    """It is on for as long as it is sent, or else is a result to be shown once."""


def programme(page: Page) -> list[Act]:
    now, on = page.server.referee.time.date(), on_show(page)
    acts = []
    for id, battle in page.view.state.tables.items():
        if id in on or battle.winner:
            board = Board(page, id)
            chronicle = Chronicle(board)
            if id in on or now - (chronicle.ended_at or 0) < _RESULT_SECONDS:
                acts.append(Act(board, chronicle, "on" if id in on else "result"))
    return acts


def on_show(page: Page) -> list[str]:
    state = page.view.state
    if page.view.rulebook.skirmish:
        return list(state.tables)
    under_way = [id for id, battle in state.tables.items() if battle.is_open]
    if state.show.mode != "follow":
        return under_way
    # A retreat has no time limit, so it takes the projector only from a table that the desk has not asked for.
    return [id for id in under_way if id == state.show.battle] or ([] if state.map.questions else under_way[:1])
