"""A sheet of teams, in turn order."""

import re
from collections.abc import Sequence

from app.kernel.text import _
from app.scenarios.sheets import header
from app.scenarios.sheets.header import Column, Layout
from app.scenarios.sheets.items import ID, Entry, Item, Record, Scenario, name_cells, present, settle
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.spelling import Vocabulary
from app.strategic.scenario import Team

_ABILITY_WORDS = {"ambush": "ambush|засада|засады"}
_ABILITIES = Vocabulary(_ABILITY_WORDS)
_COLOURS = Vocabulary(
    {
        "#a23b2c": "red|красный",
        "#c8702a": "orange|оранжевый",
        "#c9a227": "yellow|жёлтый",
        "#2f7a45": "green|зелёный",
        "#4f93b8": "light blue|голубой",
        "#35599c": "blue|синий",
        "#6b2f7a": "purple|фиолетовый|violet",
        "#c4688a": "pink|розовый",
        "#6f4a2c": "brown|коричневый",
        "#77736b": "grey|серый|gray",
        "#26221e": "black|чёрный",
        "#f2eee4": "white|белый",
    }
)
_SECONDS = r"s|sec|seconds|с|сек\.?|секунд"

LAYOUT = Layout(
    {"en": "Teams", "ru": "Команды"},
    Vocabulary(
        {
            "id": ID,
            "name": "Name|Название|team|team name|country|faction|команда|название команды|страна|государство|имя",
            "code": "Code|Код|abbreviation|short name|сокращение",
            "colour": "Colour|Цвет|color",
            "turn_seconds": "Turn seconds|Секунд на ход|turn time|time limit|time|seconds|время хода|время на ход|время",
            "army_limit": "Army limit|Предел армии|unit limit|limit|max units|лимит армии|лимит отрядов|лимит"
            "|размер армии|отрядов в армии",
            "abilities": "Abilities|Способности|ability|traits|special|особенности|умения",
            "order": "Turn order|Порядок хода|order|порядок|порядок ходов|очередь|очерёдность",
            **_ABILITY_WORDS,
        }
    ),
    required=("name",),
    parts={"name": header.language, "code": header.language},
)
CHOICES = {"abilities": _ABILITIES}
COLUMNS = ("id", "name", "code", "colour", "turn_seconds", "army_limit", "abilities")


def read(rows: Sequence[Row], scenario: Scenario) -> list[Item]:
    return settle([Entry(row, _fields(row)) for row in _in_turn_order(rows)], scenario.get("teams", ()), Team)


def record(item: Item, scenario: Scenario, language: str) -> Record:
    return {
        **name_cells("name", item.get("name")),
        **name_cells("code", item.get("code")),
        **{Column(field): item.get(field) for field in ("id", "colour", "turn_seconds", "army_limit")},
        Column("abilities"): ", ".join(_ABILITIES.word(each, language) for each in item.get("abilities", ())),
    }


def _in_turn_order(rows: Sequence[Row]) -> list[Row]:
    places = {row: row.whole("order") for row in rows}
    first: dict[int, int] = {}
    for row, place in places.items():
        row.require("order", place)
        if place is not None and first.setdefault(place, row.number) != row.number:
            row.fault("order", _("“{value}” is already in row {row}", value=place, row=first[place]))
    return sorted(rows, key=lambda row: places[row] or 0)


def _fields(row: Row) -> Item:
    row.require("name", name := row.name("name"))
    return present(
        row,
        name=name,
        colour=_colour(row.text("colour")),
        code=row.name("code"),
        turn_seconds=row.figure("turn_seconds", suffix=_SECONDS),
        army_limit=row.whole("army_limit"),
    ) | row.choices("abilities", _ABILITIES)


def _colour(text: str) -> str | None:
    if digits := re.fullmatch("#?([0-9a-fA-F]{6})", text):
        return f"#{digits[1]}"
    return _COLOURS.meaning(text) or text or None
