"""One page to print, so that play can go on by hand. It needs no server to be read: the second folder gets it too."""

from datetime import datetime
from typing import Any

from app.kernel.roles import MODERATOR
from app.referee.game import RunningGame
from app.web.language import LANGUAGES
from app.web.page import Page
from app.web.routing import Screens, render
from app.web.server import Server
from app.web.table.board import Board

screens = Screens()


@screens.screen("/paper", "paper.html", "moderator", live=False)
def paper(page: Page) -> dict[str, Any]:
    tables = page.view.state.tables
    return {
        "served": "game" in page.params,
        "now": datetime.fromtimestamp(page.server.referee.time.date()),
        "boards": [Board(page, id) for id, table in tables.items() if not table.winner],
    }


def papers(server: Server, game: RunningGame) -> dict[str, str]:
    pages = (Page(server, server.stage(game), MODERATOR, language, {}) for language in LANGUAGES)
    return {page.language: render(page, "paper.html", paper).html for page in pages}
