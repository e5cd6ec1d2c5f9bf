"""A campaign's army lists: a row for each type of figure, with the players who may field it."""

from collections.abc import Iterator, Sequence

from app.campaign.scenario import UnitType
from app.kernel.text import _
from app.scenarios.sheets.fields import NAME, WHOLE, Field, one_of
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.items import Entry, Index, Item, Record, Scenario, settle
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.sheet import Sheet
from app.scenarios.sheets.words import Vocabulary

_EVERYONE = Vocabulary("everyone")
_DEFAULTS = {name: UnitType.model_fields[name].default for name in ("weight", "rank")}


class _ArmyLists(Sheet):
    def read(self, rows: Sequence[Row], scenario: Scenario) -> list[Item]:
        players = Index(scenario["teams"])
        entries = [Entry(row, self.fields_in(row)) for row in rows]
        for entry in entries:
            if "teams" in entry.fields:
                entry.fields["teams"] = _players_in(entry.row, players)
        return settle(entries, scenario["unit_types"], self.shape)

    def records(self, scenario: Scenario, language: str) -> Iterator[Record]:
        players = Index(scenario.get("teams", ()))
        types = [_DEFAULTS | type for type in scenario["unit_types"]]
        for type, record in zip(types, super().records({self.kind: types}, language), strict=True):
            names = ", ".join(players.called(id, language) for id in type.get("teams", ()))
            yield record | {Column("teams"): names or _EVERYONE.word("all", language)}


def _players_in(row: Row, players: Index) -> list[str]:
    """With none, it is in every list. A player's name comes first, even if it has a comma or is the word “all”."""
    text = row.text("teams")
    if text and players.find(text):
        names = [text]
    else:
        names = [] if _EVERYONE.meaning(text) else row.items("teams")
        if text and not names and not _EVERYONE.meaning(text):
            row.fault("teams", _("name its players, or write “all”"))
    known = tuple(player["name"] for player in players.items.values())
    found = (
        players.one(row, "teams", name, _("“{value}” is not one of: {expected}", value=name, expected=known))
        for name in names
    )
    return list(dict.fromkeys(filter(None, found)))


def _example(en: str, ru: str, kind: str, weight: str, speed: int, cost: int, rank: str = "trooper") -> Item:
    figures = {"kind": kind, "weight": weight, "speed": speed, "cost": cost, "rank": rank}
    return {"id": en.lower(), "name": {"en": en, "ru": ru}, **figures}


ARMY_LISTS = _ArmyLists(
    "army_lists",
    UnitType,
    {
        "name": NAME,
        "kind": one_of("figure_kinds"),
        "weight": one_of("weights"),
        "speed": WHOLE,
        "cost": WHOLE,
        "rank": one_of("ranks"),
        "teams": Field(Row.text),
    },
    example={
        "unit_types": [
            _example("General", "Полководец", "cavalry", "heavy", 8, 100, "general"),
            _example("Spearmen", "Копейщики", "infantry", "heavy", 4, 8),
            _example("Outriders", "Дозорные", "cavalry", "light", 9, 15),
            _example("Militia", "Ополченцы", "infantry", "light", 4, 4, "militia"),
        ]
    },
)
