"""What the shared screens ask of the live game."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from app.kernel.errors import NotFound
from app.kernel.inputs import HexId, read
from app.kernel.ruleset import battle_part
from app.kernel.text import _
from app.live.scenario import Scenario
from app.store.store import Json
from app.store.tables import Entry
from app.web.atlas.terrain import terrain_svg
from app.web.games.presentation import Drawing, Presentation
from app.web.live.frames import BattleFrame, MapFrame
from app.web.page import Page
from app.web.table.board import Board
from app.web.table.chronicle import is_known
from app.web.templating import environment


class LivePresentation(Presentation[Page]):
    log = "parts/log.html"
    summary = "live/summary.html"
    set_up = "live/set_up.html"
    game_dialog = "desk/dialogs/game.html"
    cards = "/print/cards"
    has_tables = True
    has_queue = True

    def cover(self, scenario: Mapping[str, Any], language: str) -> str:
        checked = read(Scenario, scenario)
        return terrain_svg(checked, checked.maps[0].id, language)

    def sentence(self, page: Page, event: Json, *, at_tables: bool) -> Markup | None:
        sentence, battle = super().sentence(page, event, at_tables=at_tables), event.get("battle")
        if sentence is not None or not (at_tables and battle and battle in page.view.state.tables):
            return sentence
        board = Board(page, battle)
        for name in ("table/log.html", "parts/log_extras.html"):
            macro = getattr(environment(page.language).get_template(name).module, event["type"], None)
            if macro and is_known(board, event):
                return Markup(macro(event, board))
        return None

    def paper(self, page: Page) -> Drawing:
        tables = page.view.state.tables
        return Drawing("paper.html", {"boards": [Board(page, id) for id, table in tables.items() if not table.winner]})

    def replay(self, page: Page, entry: Entry | None) -> Drawing:
        battle, asked = page.params.get("battle"), page.params.get("hex")
        hex = page.view.position.world.hex(read(HexId, asked)) if asked else None
        if battle is None:
            return Drawing("replay/map.html", {"frame": MapFrame(page, entry, hex)})
        if battle not in page.view.state.tables:
            raise NotFound(_("There is no battle “{id}”.", id=battle[:80]))
        return Drawing("replay/battle.html", {"frame": BattleFrame(page, entry, battle)})

    def sides(self, page: Page, battle: str) -> Sequence[Sequence[str]]:
        table = page.view.state.tables.get(battle)
        return (table.teams("attacker"), table.teams("defender")) if table else ()

    def parts_of(self, battle: str) -> Sequence[str]:
        return [battle_part(battle), f"seating:{battle}"]

    def only_battle(self, page: Page) -> str | None:
        return next(reversed(list(page.view.state.tables)), None) if page.view.rulebook.skirmish else None


PRESENTATION = LivePresentation(Page)
