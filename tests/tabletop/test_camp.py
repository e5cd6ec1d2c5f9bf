"""What the builder, the house tables and the workshop ask of the server."""

import re
from html import unescape

import pytest

from app.kernel.inputs import Faulty
from app.scenarios import sheets
from app.scenarios.library import bundled
from app.tabletop.tables import KEYS, Tables

HOUSE = Tables().model_dump(mode="json")
FORM = {"name": "Bowmen", "hits": 8, "move": 6, "proficiency": 5, "general": 4, "command": 3, "weapon": "bow"}


@pytest.fixture
def game(hall):
    return hall.game("tabletop-demo")


def post(game, role, path, **more):
    return game.hall.call("POST", game.base(role) + path, game.key(role), **more)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def typed(table):
    return [
        {
            "id": row.get("id"),
            "cells": {key: value["en"] if key == "name" else value for key, value in row.items() if key != "id"},
        }
        for row in HOUSE[table]
    ]


@pytest.mark.parametrize("table", KEYS)
def test_a_house_table_comes_back_from_its_spreadsheet_as_it_was(table):
    for form in (("csv", "ru"), ("csv", "pl"), ("xlsx", "en")):
        rows = sheets.read_sheet(table, sheets.write_sheet(table, HOUSE, *form), HOUSE)
        assert Tables(**{table: rows}) == Tables()
    assert sheets.read_sheet(table, sheets.template(table, "csv", "en"), HOUSE)


@pytest.mark.parametrize(
    ("table", "text", "cells"),
    [
        (
            "weapons",
            "Name,Kind,Attack table,Cost,Range\nPike,pointy,hand,x,0\nDart,missile,light,1,0\nFlail,melee,odd,2,0",
            ["2B", "2D", "3E", "4C"],
        ),
        ("missile_results", "From total,Killed\n10,1\n10,2\n30,-1\n,4", ["3A", "4B", "5A"]),
        (
            "spells",
            "Name,List,Aimed at,Effect,Range\nFog,Sea lore,unit,ward,far\nHex,storm lore,unit,curse,3",
            ["2B", "2E"],
        ),
    ],
)
def test_every_fault_of_a_spreadsheet_is_given_by_row_and_column(table, text, cells):
    with pytest.raises(Faulty) as raised:
        sheets.read_sheet(table, text.encode(), HOUSE)
    found = (re.search(r"(?i)row (\d+), column ([A-Z])", str(fault.text)) for fault in raised.value.faults)
    assert ["".join(each.groups()) for each in found] == cells


@pytest.mark.rule("M25")
def test_the_builder_itemises_the_cost_and_makes_a_card_that_the_rules_take(game):
    own = {"armour": ["mail"], "skill_names": {"0": "night watch"}, "skill_levels": {"0": 5}, "items": "Drum; ; Rope"}
    answer = post(game, "march", "/quote?team=march", json=FORM | own).json()
    assert (
        "Warriors 8 × 1 8 Move 6 Proficiency 5 General skill 4 Command 3 night watch 3 Bow 8 × 6 48 Mail 8 × 3 24"
        in words(answer["html"])
    )
    assert "101 pts" in answer["html"]
    assert "over the limit" in answer["html"]
    assert game.send("put_unit", by="march", team="march", card=answer["card"]).json()["rule"] == "M25"
    game.do("change_settings", settings={"points_limit": None})
    assert game.do("put_unit", by="march", team="march", card=answer["card"])[0]["points"] == 101
    assert game.state()["units"]["march-1"]["card"]["items"] == ["Drum", "Rope"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"hits": 0}, "Hits: must be at least 1"),
        ({"proficiency": 11}, "Proficiency: must be at most 10"),
        ({"spell_lists": ["storm"]}, "Magic: must be at least 1"),
        ({"leader": "margrave"}, "Led by: a hero leads only one unit"),
        ({"weapon": "wand"}, "Weapon: “wand” is not listed"),
        ({"skill_names": {"0": "a/b"}, "skill_levels": {"0": 3}}, "must be an id"),
        ({"experience": 0.3}, "Experience: must be a multiple of 0.5"),
        ({"traps": 3}, "Traps: must be an object"),
    ],
)
def test_a_faulty_form_gives_no_card_and_names_its_field(game, fields, fault):
    answer = post(game, "march", "/quote?team=march", json=FORM | fields).json()
    assert answer["card"] is None
    assert fault in words(answer["html"])


def test_a_skill_that_is_left_empty_is_not_bought(game):
    fields = {name: value for name, value in FORM.items() if name != "general"}
    assert post(game, "march", "/quote?team=march", json=fields).json()["card"]["general"] == 0


def test_a_name_keeps_its_languages_until_it_is_changed(game):
    def name(typed):
        return post(game, "march", "/quote?team=march&unit=knights", json=FORM | {"name": typed}).json()["card"]["name"]

    assert name("Knights")["ru"] == "Рыцари"
    assert name("Hussars") == "Hussars"


def test_a_player_is_offered_only_what_is_his_to_do(game):
    def offers(role):
        return set(re.findall(r"dialogs/([\w-]+)\?(?:team|place)=([\w-]+)", game.page(role).text))

    assert offers("march") == {("card", "march")}
    game.do("open_battle")
    game.do("concede", team="forest")
    assert offers("march") == {("recruit", "saltmarket")}
    assert "Edit" not in game.page("march", "/house-tables").text
    assert post(game, "march", "/house-tables/arcs", json={"rows": []}).status_code == 404


def test_typed_rows_keep_their_ids_and_languages_and_their_faults_are_placed(game):
    rows = [*typed("weapons"), {"cells": {"name": "War flail", "kind": "melee", "table": "Heavy", "cost": 4}}]
    answer = post(game, "moderator", "/house-tables/weapons", json={"rows": rows}).json()
    assert answer["faults"] == []
    assert answer["rows"][:-1] == HOUSE["weapons"]
    assert (answer["rows"][-1]["id"], answer["rows"][-1]["table"]) == ("war_flail", "heavy")

    rows[1]["cells"]["cost"] = -1
    [fault] = post(game, "moderator", "/house-tables/weapons", json={"rows": rows}).json()["faults"]
    assert fault == {"cell": [1, "cost"], "message": "Row 2, “Cost”: must be at least 0"}


def test_a_spreadsheet_cannot_take_away_what_a_card_needs(game):
    html = post(game, "moderator", "/sheets/animals", content=b"Name,Cost,Move\nCamel,4,5\nHorse,9,6").json()["html"]
    assert "Knights: “Warhorse” is not listed in “Animals”" in words(html)
    assert "Replace the table" not in html
    assert "keep what is not in the file" in html
    assert re.search(r"<del>\d</del> <ins>9</ins>", html)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/dialogs/card", 422),
        ("/dialogs/card?team=march&unit=nobody", 422),
        ("/dialogs/table?table=cannon", 404),
        ("/dialogs/recruit?place=nowhere", 422),
        ("/sheets/weapons.pdf", 404),
        ("/print/units?team=nobody", 422),
    ],
)
def test_an_address_that_names_nothing_is_refused(hall, game, path, status):
    assert hall.call("GET", game.base("moderator") + path).status_code == status


def test_a_draft_with_faults_can_still_be_drawn_and_mended(hall):
    draft = {**bundled("tabletop-demo"), "tables": {"animals": [], "traps": []}}
    base = f"/home/workshop/{hall.call('POST', '/home/workshop/file', json=draft).json()['id']}/tabletop"
    drawn = {
        panel: hall.call("GET", f"{base}/panels/{panel}").json()["html"] for panel in ("armies", "tables", "field")
    }
    assert "Knights This card names something that is not there." in words(drawn["armies"])
    assert hall.call("GET", f"{base}/dialogs/card?team=march&unit=knights").status_code == 200
    assert hall.call("POST", f"{base}/house-tables/arcs", json={"rows": typed("arcs")}).json()["faults"] == []
    assert hall.call("GET", "/home/workshop/1462/tabletop/panels/armies").status_code == 404
    assert hall.call("GET", f"{base}/panels/armies", key=None).status_code == 401
