"""The tabletop game's ids and figures in the reader's language."""

from fractions import Fraction

from markupsafe import Markup

from app.kernel.text import _
from app.scenarios.sheets.house_tables import HOUSE_TABLES
from app.tabletop.field import Trap
from app.tabletop.reckoning import figure
from app.tabletop.view import View
from app.web.games.page import GameVocabulary

_UNIT = Markup('<b class="unit-name" style="--team:{}">{}</b>')
_NAMELESS = {"area": _("Area"), "lock": _("Lock"), "trap": _("Trap")}


class TabletopVocabulary(GameVocabulary[View]):
    """An id that names nothing any more is given back as it is, since the log remembers what the game has lost."""

    def unit(self, id: str) -> str:
        """A hidden hero is not named even for what he did before he hid (M20)."""
        return self(_("A hidden hero") if id in self.view.unseen else self.view.name_of(id))

    def troops(self, id: str) -> Markup:
        """A unit's name, marked with its side's colour."""
        unit = self.view.state.units.get(id)
        return _UNIT.format(self.colour(unit.team) if unit else "currentColor", self.unit(id))

    def place(self, id: str) -> str:
        return self(next((place.name for place in self.view.scenario.places if place.id == id), id))

    def row(self, table: str, id: str) -> str:
        """Of a house table, such as `weapons`."""
        return self(next((row.name for row in getattr(self.view.tables, table) if row.id == id), id))

    def table_title(self, table: str) -> str:
        return self(HOUSE_TABLES[table].layout.title if table in HOUSE_TABLES else table)

    def feature(self, kind: str, id: str) -> str:
        """An `area`, a `lock` or a `trap`. Those with no name are told apart by their numbers."""
        found = next((each for each in getattr(self.view.state.field, f"{kind}s") if each.id == id), None)
        number = "".join(filter(str.isdigit, id))
        if isinstance(found, Trap):
            return f"{self.row('traps', found.kind)} {number}".strip()
        return self(found.name) if found and found.name else f"{self(_NAMELESS[kind])} {number}".strip()

    def inches(self, value: float) -> str:
        return f"{self.figure(value)}″"

    def chance(self, value: Fraction) -> str:
        """Only what is certain is 0% or 100%."""
        percent = round(value * 100)
        return "<1%" if value and not percent else ">99%" if value < 1 and percent == 100 else f"{percent}%"

    def figure(self, value: float | Fraction) -> str:
        text = figure(round(float(value), 2)).replace("-", "−")
        return text if self.translate.language == "en" else text.replace(".", ",")
