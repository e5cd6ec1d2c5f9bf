"""What the shared screens ask of the tabletop game."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from app.kernel.errors import Refusal
from app.kernel.roles import PROJECTOR
from app.kernel.ruleset import Status
from app.kernel.text import Text, _
from app.store.store import Json
from app.store.tables import Entry
from app.tabletop.chance import Branching
from app.tabletop.commands import OpenBattle
from app.tabletop.deployment import open_battle
from app.tabletop.game import TabletopGame
from app.tabletop.play import Play
from app.tabletop.view import View
from app.web.atlas.teams import roll_of
from app.web.games.presentation import Drawing, Presentation
from app.web.language import translator
from app.web.tabletop.page import TabletopPage
from app.web.tabletop.pieces import sketch
from app.web.tabletop.vocabulary import TabletopVocabulary
from app.web.templating import Rendering, environment

_LOGS = ("tabletop/camp/log.html", "tabletop/log.html", "shared/log.html")


class TabletopPresentation(Presentation[TabletopPage]):
    summary = "tabletop/summary.html"
    set_up = "tabletop/camp/set_up.html"
    round_event = "battle_opened"

    def cover(self, scenario: Mapping[str, Any], language: str) -> str:
        """The field, with the first two armies drawn up if they can be."""
        game = TabletopGame(scenario)
        start = game.position(game.setup(None))
        play = Play(game.scenario, start.tables, start.state, Branching())
        with suppress(Refusal):
            open_battle(play, OpenBattle(miniatures=False))
        view = View(game.scenario, play, Status(version=0, moment=0), PROJECTOR)
        say = TabletopVocabulary(view, translator(language), roll_of(scenario))
        return Rendering("tabletop/cover.html", language, {"say": say, "sketch": sketch(say)}).html

    def paper(self, page: TabletopPage) -> Drawing:
        return Drawing("tabletop/paper.html", {})

    def replay(self, page: TabletopPage, entry: Entry | None) -> Drawing:
        return Drawing("tabletop/replay.html", {})

    def round_number(self, event: Json, place: int) -> int:
        return int(event["number"])

    def round_name(self, round: int) -> Text:
        return _("Battle {number}", number=round) if round else _("Before the first battle")

    def sentence(self, page: TabletopPage, event: Json, *, at_tables: bool) -> Markup | None:
        """Both logs word rulings, so one that has nothing to say passes the event on."""
        modules = (environment(page.language).get_template(name).module for name in _LOGS)
        macros = filter(None, (getattr(module, event["type"], None) for module in modules))
        return next((words for macro in macros if (words := Markup(macro(event, page.say)).strip())), None)


PRESENTATION = TabletopPresentation(TabletopPage)
