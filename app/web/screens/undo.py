"""The dialog that says what an undo, a redo, a going back or a reset would take back, before it does."""

from fastapi import Request, Response

from app.kernel.errors import NotFound
from app.kernel.inputs import read
from app.kernel.text import _
from app.referee import undo
from app.web.games import presentation_of
from app.web.games.page import AnyPage
from app.web.log import line_of
from app.web.routing import SharedScreens, html, render

screens = SharedScreens()

_SHOWN = 8


@screens.route("GET", "/dialogs/take-back", "moderator")
async def take_back(page: AnyPage, request: Request) -> Response:
    type, seq = page.param("type"), page.params.get("seq", "")
    if type not in undo.COMMANDS:
        raise NotFound(_("There is no command “{type}”.", type=type[:80]))
    fields = {"battle": page.params.get("battle"), **({"seq": int(seq[:16])} if seq.isdecimal() else {})}
    command = read(undo.COMMANDS[type], fields)
    assert isinstance(command, undo.Reversing)
    reversal = await page.stage.game.foresee(command)
    entries = reversal.revived if isinstance(command, undo.Redo) else reversal.entries
    # The confirmation names the entry that was shown, so that it cannot take back one that came in meanwhile.
    guard = {"seq": reversal.entries[0].seq} if isinstance(command, undo.Undo | undo.Redo) else {}
    context = {
        "type": type,
        "fields": {**command.model_dump(exclude_none=True, exclude={"type"}), **guard},
        "lines": [line_of(page, entry, at_tables=True) for entry in entries[:_SHOWN]],
        "has_tables": presentation_of(page).has_tables,
        "more": len(entries[_SHOWN:]),
    }
    return html(request, render(page, "desk/dialogs/take_back.html", lambda page: context).html)
