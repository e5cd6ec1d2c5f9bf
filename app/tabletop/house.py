"""The product's own house tables. Only the costs of armour are the rulebook's (M25).

benchmarks/fairness.py measures how fair they are.
"""

from typing import Any


def _table(columns: str, *rows: tuple[Any, ...]) -> list[dict[str, Any]]:
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


def _name(en: str, ru: str, pl: str) -> dict[str, str]:
    return {"en": en, "ru": ru, "pl": pl}


def _results(first: int, step: int, most: int) -> list[dict[str, Any]]:
    return [{"total": first + step * more, "kills": 1 + more} for more in range(most)]


WEAPONS = _table(
    "id name kind cost bonus range table",
    ("club", _name("Club", "Дубина", "Pałka"), "melee", 2, 0, 0, "light"),
    ("spear", _name("Spear", "Копьё", "Włócznia"), "polearm", 3, 3, 0, "hand"),
    ("sword", _name("Sword", "Меч", "Miecz"), "melee", 3, 12, 0, "hand"),
    ("halberd", _name("Halberd", "Алебарда", "Halabarda"), "polearm", 4, 7, 0, "heavy"),
    ("great_axe", _name("Great axe", "Секира", "Topór dwuręczny"), "melee", 4, 12, 0, "heavy"),
    ("lance", _name("Lance", "Рыцарское копьё", "Kopia"), "melee", 4, 6, 0, "heavy"),
    ("sling", _name("Sling", "Праща", "Proca"), "missile", 4, 0, 12, "light"),
    ("bow", _name("Bow", "Лук", "Łuk"), "missile", 6, 0, 20, "light"),
    ("crossbow", _name("Crossbow", "Арбалет", "Kusza"), "missile", 7, 14, 18, "light"),
)
MELEE_RESULTS = [
    {"table": table, **row}
    for table, rows in (("light", _results(8, 15, 10)), ("hand", _results(6, 11, 14)), ("heavy", _results(5, 9, 18)))
    for row in rows
]
MISSILE_RESULTS = [{"total": 20, "kills": 1}, *_results(60, 20, 16)[1:]]
ARMOUR = _table(
    "id name slot cost defence",
    ("leather", _name("Leather", "Кожаный доспех", "Skórznia"), "body", 1, 6),
    ("hardened_leather", _name("Hardened leather", "Варёная кожа", "Skóra utwardzana"), "body", 2, 11),
    ("mail", _name("Mail", "Кольчуга", "Kolczuga"), "body", 3, 17),
    ("plate", _name("Plate", "Латы", "Zbroja płytowa"), "body", 5, 29),
    ("helmet", _name("Helmet", "Шлем", "Hełm"), "head", 1, 5),
    ("shield", _name("Shield", "Щит", "Tarcza"), "shield", 2, 10),
    ("arm_guards", _name("Arm guards", "Наручи", "Karwasze"), "arms", 1, 4),
    ("greaves", _name("Greaves", "Поножи", "Nagolenniki"), "legs", 1, 4),
)
ARCS = _table("arc bonus", ("flank", 10), ("rear", 20))
COMMAND_BONUS = _table("level bonus", (0, 0), (5, 1), (8, 2), (10, 3))
SPELL_LISTS = _table(
    "id name",
    ("storm", _name("Storm lore", "Ведовство бури", "Księga burzy")),
    ("hearth", _name("Hearth lore", "Ведовство очага", "Księga ogniska")),
)
SPELLS = _table(
    "id name list kind range radius effect attack riding",
    ("hail", _name("Hailstorm", "Градобой", "Gradobicie"), "storm", "area", 18, 3, "damage", 75, False),
    ("thunder", _name("Thunderbolt", "Громовая стрела", "Grom"), "storm", "area", 24, 0, "damage", 105, True),
    ("howl", _name("Night howl", "Ночной вой", "Nocne wycie"), "storm", "unit", 12, 0, "fear", 0, True),
    ("ember", _name("Live ember", "Живой уголь", "Żywy żar"), "hearth", "unit", 12, 0, "damage", 90, False),
    ("heart", _name("Stout heart", "Твёрдое сердце", "Mężne serce"), "hearth", "unit", 12, 0, "bless", 2, False),
    ("smoke", _name("Bitter smoke", "Горький дым", "Gorzki dym"), "hearth", "unit", 12, 0, "curse", 2, True),
    ("charm", _name("Warding charm", "Оберег", "Urok ochronny"), "hearth", "unit", 12, 0, "ward", 16, False),
    ("salve", _name("Herb salve", "Целебное зелье", "Maść ziołowa"), "hearth", "unit", 6, 0, "heal", 2, False),
)
ENGINES = _table(
    "id name cost crew move min_range range radius attack",
    ("ballista", _name("Ballista", "Баллиста", "Balista"), 40, 2, 3, 0, 30, 0, 90),
    ("catapult", _name("Catapult", "Катапульта", "Katapulta"), 70, 3, 2, 6, 36, 2, 90),
    ("trebuchet", _name("Trebuchet", "Требушет", "Trebusz"), 115, 5, 0, 12, 48, 3, 120),
)
ANIMALS = _table(
    "id name cost move bonus defence",
    ("pony", _name("Steppe pony", "Степной конёк", "Konik stepowy"), 3, 6, 4, 2),
    ("horse", _name("Horse", "Конь", "Koń"), 4, 6, 10, 5),
    ("warhorse", _name("Warhorse", "Боевой конь", "Rumak bojowy"), 7, 5, 20, 8),
)
TRAPS = _table(
    "id name cost radius attack",
    ("caltrops", _name("Caltrops", "Чеснок", "Czosnki"), 3, 2, 50),
    ("pit", _name("Wolf pit", "Волчья яма", "Wilczy dół"), 6, 1, 100),
)
