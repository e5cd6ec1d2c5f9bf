"""A game's screens outside a battle."""

from typing import Any

from fastapi import Request, Response

from app.tabletop.recruiting import holding_of
from app.web.routing import GameScreens, Handler
from app.web.tabletop.camp.answers import ANSWERS, Answer
from app.web.tabletop.camp.camp import camp_of
from app.web.tabletop.camp.house_tables import house_tables
from app.web.tabletop.page import TabletopPage

screens = GameScreens(TabletopPage)


@screens.screen("/house-tables", "tabletop/camp/tables.html", "moderator", "team")
def tables(page: TabletopPage) -> dict[str, Any]:
    camp = camp_of(page)
    return {"camp": camp, "tables": house_tables(camp)}


@screens.screen("/dialogs/open-battle", "tabletop/camp/dialogs/open_battle.html", "moderator", live=False)
@screens.screen("/dialogs/muster", "tabletop/camp/dialogs/settings.html", "moderator", live=False)
def plain(page: TabletopPage) -> dict[str, Any]:
    return {}


@screens.screen("/dialogs/recruit", "tabletop/camp/dialogs/recruit.html", "moderator", "team", live=False)
@screens.screen("/dialogs/place", "tabletop/camp/dialogs/place.html", "moderator", live=False)
def place(page: TabletopPage) -> dict[str, Any]:
    id = page.param("place")
    return {"camp": camp_of(page), "place": id, "holding": holding_of(page.view.position, id)}


@screens.screen("/dialogs/roster", "tabletop/camp/dialogs/roster.html", "moderator", live=False)
def roster(page: TabletopPage) -> dict[str, Any]:
    unit = page.view.position.unit(page.param("unit"))
    return {"unit": unit, "leader": page.view.position.leader(unit)}


def _in_a_game(answer: Answer) -> Handler[TabletopPage]:
    async def handle(page: TabletopPage, request: Request) -> Response:
        return await answer(camp_of(page), request)

    return handle


for _method, _path, _answer, _kinds in ANSWERS:
    screens.route(_method, _path, *_kinds)(_in_a_game(_answer))
