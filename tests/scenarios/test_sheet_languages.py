"""Spreadsheets in Polish, and telling the code pages apart."""

import pytest

from app.kernel.inputs import Faulty
from app.scenarios import sheets

WESTERN, CENTRAL, CYRILLIC = "Western European", "Central European", "Cyrillic"
POLISH = (
    "Nazwa;Rodzaj;Uzbrojenie;Atak;Obrona;Zdrowie;Szybkość;Obrażenia lekkim;Obrażenia ciężkim;Cechy\n"
    "Łowcy;ŁUCZNICY;lekkie;1;1;4;2,0;2;1;górale i leśni strzelcy\n"
    "Chorągiew;jazda;ciężka;5;4;3;4;;;brak\n"
)


def read_teams(text, encoding="utf-8"):
    return sheets.reading("teams", text.encode(encoding), {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1250"])
def test_a_polish_sheet_is_read(encoding):
    hunters, banner = sheets.read_sheet("unit_types", POLISH.encode(encoding), {})
    assert (hunters["id"], hunters["name"], hunters["kind"], hunters["speed"]) == ("lowcy", "Łowcy", "archers", 2)
    assert hunters["traits"] == ["mountaineer", "forest_shooter"]
    assert (banner["name"], banner["kind"], banner["weight"]) == ("Chorągiew", "cavalry", "heavy")


def test_polish_words_need_no_accents():
    text = "nazwa,rodzaj,waga,atak,obrona,zdrowie,szybkosc\nA,wlocznicy,ciezkie,1,1,1,1"
    [item] = sheets.read_sheet("unit_types", text.encode(), {})
    assert (item["kind"], item["weight"]) == ("spearmen", "heavy")


@pytest.mark.parametrize(
    ("names", "encoding", "note"),
    [
        (["Węgry"], "cp1250", CENTRAL),
        (["Książę"], "cp1250", CENTRAL),
        (["Żółć"], "cp1250", CENTRAL),
        (["Ruś", "Łódź", "Gdańsk", "Třeboň"], "cp1250", CENTRAL),
        (["España"], "cp1252", WESTERN),
        (["Cœur de Lion", "Genève", "Forêt"], "cp1252", WESTERN),
        (["Köln"], "cp1252", WESTERN),
        (["Two × two"], "cp1252", WESTERN),
        (["Русь"], "cp1251", None),
        (["Москва", "Псков"], "koi8-r", None),
        (["Москва", "Псков", "Tверь"], "cp1251", CYRILLIC),
    ],
)
def test_a_code_page_is_found_and_a_doubt_is_noted(names, encoding, note):
    reading = read_teams("\n".join(["Name,Limit", *(f"{name},8" for name in names)]), encoding)
    assert [item["name"] for item in reading.items] == names
    assert [note in str(each) for each in reading.notes] == [True] * bool(note)


@pytest.mark.parametrize(("written", "opened"), [("utf-8", "cp1250"), ("utf-8", "cp1252"), ("cp1250", "cp1252")])
def test_a_name_that_was_misread_before_is_refused(written, opened):
    with pytest.raises(Faulty, match="has lost its letters"):
        read_teams("Name,Limit\n" + "Wołoszczyzna".encode(written).decode(opened) + ",8")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Name (en),Nazwa\nHungary,Węgry", {"en": "Hungary", "pl": "Węgry"}),
        ("Name (en),Название\nHungary,Венгрия", {"en": "Hungary", "ru": "Венгрия"}),
        ("Name,Nazwa po polsku\nHungary,Węgry", {"en": "Hungary", "pl": "Węgry"}),
    ],
)
def test_a_plain_name_beside_another_finds_its_language(text, name):
    assert read_teams(text).items[0]["name"] == name


def test_a_plain_name_beside_two_others_must_be_one_of_them():
    with pytest.raises(Faulty, match="differs from the name in every language"):
        read_teams("Name,Name (en),Name (pl)\nMagyars,Hungary,Węgry")
