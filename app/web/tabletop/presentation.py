"""What the shared screens ask of the tabletop game."""

from markupsafe import Markup

from app.kernel.text import Text, _
from app.store.store import Json
from app.web.games.presentation import Presentation
from app.web.tabletop.page import TabletopPage
from app.web.templating import environment

_LOGS = ("tabletop/camp/log.html", "tabletop/log.html", "shared/log.html")


class TabletopPresentation(Presentation[TabletopPage]):
    round_event = "battle_opened"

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
