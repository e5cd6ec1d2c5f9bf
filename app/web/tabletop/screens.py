"""Each role's screen: the field while a battle is open, and the camp before and after."""

from typing import Any

from app.web.log import log_lines
from app.web.routing import GameScreens
from app.web.tabletop.battle import battle
from app.web.tabletop.camp_context import camp
from app.web.tabletop.page import TabletopPage

screens = GameScreens(TabletopPage)


@screens.screen("/", "tabletop/desk.html", "moderator")
@screens.screen("/", "tabletop/player.html", "team")
@screens.screen("/", "tabletop/projector.html", "projector")
def home(page: TabletopPage) -> dict[str, Any]:
    return {"log": log_lines(page, page.view.unseen), **(battle(page) if page.in_battle else camp(page))}
