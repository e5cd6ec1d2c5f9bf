"""A sheet of unit types."""

from collections.abc import Sequence

from app.kernel.text import _
from app.scenarios.sheets import header
from app.scenarios.sheets.header import Column, Layout
from app.scenarios.sheets.items import ID, Entry, Item, Record, Scenario, name_cells, present, settle
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.spelling import Vocabulary
from app.tactical.scenario import UnitType

_KINDS = Vocabulary(
    {
        "infantry": "infantry|пехота|foot|пехотинцы|мечники|swordsmen",
        "spearmen": "spearmen|копейщики|spearman|spears|pikemen|копейщик|пикинёры",
        "cavalry": "cavalry|конница|horse|кавалерия|всадники",
        "archers": "archers|лучники|archer|bowmen|crossbowmen|лучник|арбалетчики|стрелки",
        "horse_archers": "horse archers|конные лучники|horse archer|mounted archers|mounted crossbowmen"
        "|конные стрелки|конные арбалетчики",
    }
)
_WEIGHTS = Vocabulary(
    {"light": "light|лёгкий|лёгкая|лёгкие|лёгкое|лёгк|л", "heavy": "heavy|тяжёлый|тяжёлая|тяжёлые|тяжёлое|тяж|т"}
)
_TRAIT_WORDS = {
    "mountaineer": "mountaineer|горцы|mountaineers|горец|горный",
    "forest_shooter": "forest shooter|лесные стрелки|forest shooters|лесной стрелок|стрельба в лесу|стрельба из леса",
}
_TRAITS = Vocabulary(_TRAIT_WORDS)
_FIGURES = ("attack", "defence", "health", "speed")
_SHOTS = {"light": "ranged_light", "heavy": "ranged_heavy", "range": "range"}

LAYOUT = Layout(
    {"en": "Unit types", "ru": "Типы отрядов"},
    Vocabulary(
        {
            "id": ID,
            "name": "Name|Название|unit|unit name|отряд|название отряда|имя|наименование|юнит",
            "kind": "Kind|Тип|type|class|вид|род войск|тип отряда|класс",
            "weight": "Weight|Вес|armour|armor|тяжесть",
            "attack": "Attack|Атака|att|atk|атк",
            "defence": "Defence|Защита|defense|def|защ",
            "health": "Health|Здоровье|hp|hlt|hit points|здр|жизни",
            "speed": "Speed|Тактическая скорость|tactical speed|spd|скорость|скр",
            "vs_cavalry": "Vs cavalry|Против конницы|against cavalry|versus cavalry|vs cav|bonus vs cavalry"
            "|attack vs cavalry|против кавалерии|бонус против конницы",
            "ranged_light": "Damage to light|Урон по лёгким|damage vs light|vs light|по лёгким",
            "ranged_heavy": "Damage to heavy|Урон по тяжёлым|damage vs heavy|vs heavy|по тяжёлым",
            "range": "Range|Дальность|ranged range|дальность стрельбы",
            "traits": "Traits|Особенности|trait|abilities|ability|special|способности|свойства|черты|умения",
            **_TRAIT_WORDS,
        }
    ),
    required=("name", "kind", "weight", *_FIGURES),
    parts={"name": header.language},
)
CHOICES = {"kind": _KINDS, "weight": _WEIGHTS}
COLUMNS = ("id", "name", "kind", "weight", *_FIGURES, "vs_cavalry", *_SHOTS.values(), "traits")


def read(rows: Sequence[Row], scenario: Scenario) -> list[Item]:
    entries = [Entry(row, _fields(row)) for row in rows]
    items = settle(entries, scenario.get("unit_types", ()), UnitType)
    for entry in entries:
        if _shoots(entry.item.get("kind")) and not entry.item.get("ranged") and not entry.row.has("ranged_light"):
            entry.row.fault("kind", _("archers need the columns “Damage to light” and “Damage to heavy”"))
    return items


def record(item: Item, scenario: Scenario, language: str) -> Record:
    ranged = item.get("ranged") or {}
    return {
        **name_cells("name", item.get("name")),
        **{Column(field): item.get(field) for field in ("id", *_FIGURES, "vs_cavalry")},
        **{Column(field): words.word(item[field], language) for field, words in CHOICES.items() if field in item},
        **{Column(field): ranged.get(key) for key, field in _SHOTS.items()},
        Column("traits"): ", ".join(_TRAITS.word(trait, language) for trait in item.get("traits", ())),
    }


def _shoots(kind: str | None) -> bool:
    return kind in ("archers", "horse_archers")  # T5


def _fields(row: Row) -> Item:
    fields: Item = {
        "name": row.name("name"),
        **{field: row.choice(field, words) for field, words in CHOICES.items()},
        **{field: row.whole(field) for field in _FIGURES},
    }
    for field, value in fields.items():
        row.require(field, value)
    fields |= present(row, vs_cavalry=row.whole("vs_cavalry"))
    return fields | _ranged(row, fields["kind"]) | row.choices("traits", _TRAITS)


def _ranged(row: Row, kind: str | None) -> Item:
    shots = {key: row.whole(field) for key, field in _SHOTS.items()}
    if not _shoots(kind):
        for key, field in _SHOTS.items():
            if kind and shots[key]:
                row.fault(field, _("is only for archers and horse archers"))
        return {"ranged": None}
    if not any(map(row.has, _SHOTS.values())):
        return {}
    for key, other in (("light", "heavy"), ("heavy", "light")):
        if row.is_dash(_SHOTS[key]) and shots[other]:
            shots[key] = 0
        elif shots[key] is None and not row.is_faulty(_SHOTS[key]):
            if row.has(_SHOTS[key]):
                row.fault(_SHOTS[key], _("is missing: archers need the damage of their shots"))
            else:
                row.fault("kind", _("archers need the columns “Damage to light” and “Damage to heavy”"))
            shots[key] = 0
    return {"ranged": {key: value for key, value in shots.items() if value is not None}}
