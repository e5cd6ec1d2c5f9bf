"""The rows of the templates. The three agree, so they can be imported one after another."""

from typing import Any

_FIGURES = ("attack", "defence", "health", "speed")


def _item(id: str, english: str, russian: str, polish: str, **fields: object) -> dict[str, Any]:
    return {"id": id, "name": {"en": english, "ru": russian, "pl": polish}, **fields}


def _figures(*values: int) -> dict[str, int]:
    return dict(zip(_FIGURES, values, strict=True))


EXAMPLE = {
    "maps": [_item("south", "South", "Юг", "Południe", rows=["...."] * 3)],
    "unit_types": [
        _item("knights", "Knights", "Рыцари", "Rycerze", kind="cavalry", weight="heavy", **_figures(5, 4, 3, 4)),
        _item(
            "militia",
            "Militia",
            "Ополчение",
            "Milicja",
            kind="spearmen",
            weight="light",
            **_figures(2, 3, 5, 2),
            vs_cavalry=2,
        ),
        _item("hunters", "Hunters", "Охотники", "Łowcy", kind="archers", weight="light", **_figures(1, 1, 4, 2))
        | {"ranged": {"light": 2, "heavy": 1, "range": 3}, "traits": ["forest_shooter", "mountaineer"]},
    ],
    "teams": [
        _item("hungary", "Hungary", "Венгрия", "Węgry", colour="#b0562a", turn_seconds=60, army_limit=10),
        _item("wallachia", "Wallachia", "Валахия", "Wołoszczyzna", colour="#6b2f7a", abilities=["ambush"]),
    ],
    "armies": [
        _item(
            "king", "King", "Король", "Król", team="hungary", hex="south:1,1", units=["knights", "knights", "militia"]
        ),
        _item(
            "dracula", "Dracula", "Дракула", "Drakula", team="wallachia", hex="south:3,2", units=["militia", "hunters"]
        ),
    ],
}
