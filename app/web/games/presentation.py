"""What the screens that all games share must ask of each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from markupsafe import Markup

from app.kernel.ruleset import battle_part
from app.kernel.text import Text, _
from app.store.store import Json
from app.store.tables import Entry
from app.web.atlas.teams import roll_of, team_code, team_colour
from app.web.games.page import P
from app.web.templating import Rendering, environment


@dataclass(frozen=True, slots=True)
class Drawing:
    """A template, and what it needs beyond the page's own names."""

    template: str
    context: Mapping[str, Any]


class Presentation(Generic[P]):
    """Every answer has a plain default. A template that replaces one extends it, and fills its blocks."""

    log: str | tuple[str, ...] = ()
    """A macro `(e, say)` for each type of event that the log shows, named after it, in one template or several."""
    summary = "shared/summary.html"
    """The game's card on the home page."""
    set_up = "home/new.html"
    game_dialog = "shared/game_dialog.html"
    cards: str | None = None
    """Under the moderator's base, the path of the teams' cards to print."""
    round_event = "round_began"
    """The type of the event that opens a chapter of the chronicle."""
    has_tables = False
    """Whether battles are parts of their own, with moves that the desk's log leaves out."""
    has_queue = False
    """Whether there is a screen for the role `public`."""

    def __init__(self, page: type[P]) -> None:
        self.page = page

    def cover(self, scenario: Mapping[str, Any], language: str) -> str:
        """An SVG picture for the scenario's card."""
        roll = roll_of(scenario)
        banners = [(team_colour(roll, team.id), team_code(roll, team.id, language)) for team in roll.teams]
        return Rendering("shared/cover.svg", language, {"banners": banners}).html

    def round_number(self, event: Json, place: int) -> int:
        """Of the round that the event opens. `place` counts such events from 1, for a game that numbers none."""
        return int(event["round"])

    def round_name(self, round: int) -> Text:
        return _("Round {round}", round=round) if round else _("Before the first round")

    def sentence(self, page: P, event: Json, *, at_tables: bool) -> Markup | None:
        """None for an event that the log leaves out."""
        logs = (self.log,) if isinstance(self.log, str) else self.log
        for name in (*logs, "shared/log.html"):
            if macro := getattr(environment(page.language).get_template(name).module, event["type"], None):
                return Markup(macro(event, page.say))
        return None

    def paper(self, page: P) -> Drawing:
        """All that play needs to go on by hand."""
        return Drawing("shared/paper.html", {})

    def replay(self, page: P, entry: Entry | None) -> Drawing:
        """The page shows the game as that entry left it, or with none as it was set up."""
        return Drawing("replay/replay.html", {})

    def sides(self, page: P, battle: str) -> Sequence[Sequence[str]]:
        """The teams of each side at a table. Empty if there is no such table."""
        return ()

    def parts_of(self, battle: str) -> Sequence[str]:
        """Those whose changes are the steps of a table's replay."""
        return [battle_part(battle)]

    def only_battle(self, page: P) -> str | None:
        """The table whose replay opens first, in a game that has no map."""
        return None
