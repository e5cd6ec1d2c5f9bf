"""A game from outside is shown once before it is saved, so that an altered export cannot leave a desk that fails."""

from app.kernel.errors import Malformed
from app.kernel.roles import MODERATOR
from app.kernel.text import _
from app.referee.game import RunningGame
from app.web.access import route_prefix
from app.web.games import presentation_for
from app.web.log import log_lines
from app.web.routing import Feed, Route, render
from app.web.server import Server
from app.web.stage import Stage

_DESK = route_prefix("moderator") + "/"


def require_showable(server: Server, routes: list[Route], game: RunningGame) -> None:
    stage = Stage(game)  # Not the server's, which would keep it.
    page = presentation_for(stage.ruleset).page(server, stage, MODERATOR, "en", {})
    try:
        page.view.to_json()
        log_lines(page)
        for route in routes:
            if route.path == _DESK and isinstance(route.answer, Feed) and isinstance(page, route.page):
                render(page, route.answer.template, route.answer.context)
    except Exception as error:  # Values of the right shape that do not fit together may fail in any way.
        raise Malformed(_("This export is damaged: its parts do not fit together.")) from error
