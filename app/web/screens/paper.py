"""One page to print, so that play can go on by hand. It needs no server to be read: the second folder gets it too."""

from datetime import datetime

from fastapi import Request, Response

from app.kernel.roles import MODERATOR
from app.referee.game import RunningGame
from app.web.games import page_of, presentation_of
from app.web.games.page import AnyPage
from app.web.language import LANGUAGES
from app.web.routing import SharedScreens, draw, html
from app.web.server import Server

screens = SharedScreens()


@screens.route("GET", "/paper", "moderator")
async def paper(page: AnyPage, request: Request) -> Response:
    return html(request, _paper(page, served=True))


def papers(server: Server, game: RunningGame) -> dict[str, str]:
    return {language: _paper(page_of(server, game, MODERATOR, language, {}), served=False) for language in LANGUAGES}


def _paper(page: AnyPage, *, served: bool) -> str:
    now = datetime.fromtimestamp(page.server.referee.time.date())
    return draw(page, presentation_of(page).paper(page), served=served, now=now).html
