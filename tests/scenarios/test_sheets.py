"""Unit types as people save them, and every sheet out and in again."""

import csv
import json
import tomllib
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from typer.testing import CliRunner

from app.cli import cli
from app.kernel import limits
from app.kernel.inputs import Faulty
from app.scenarios import sheets
from app.scenarios.library import bundled
from app.scenarios.sheets.spelling import fold
from app.web.language import LOCALE_FOLDER, translator
from app.web.workshop.preview import preview

ROSTERS = Path(__file__).with_name("rosters")
CLEAN = (ROSTERS / "units.csv").read_text(encoding="utf-8")
RUSSIAN = (ROSTERS / "units-excel-ru.csv").read_text(encoding="cp1251")
HEADER = "name,kind,weight,attack,defence,health,speed\n"
KINDS = ("unit_types", "teams", "armies")


def read(content):
    return sheets.reading("unit_types", content if isinstance(content, bytes) else content.encode(), {})


def faults(content):
    with pytest.raises(Faulty) as refused:
        read(content)
    return str(refused.value).splitlines()


def workbook(text=CLEAN, change=lambda sheet: None):
    book = Workbook()
    for row in csv.reader(StringIO(text)):
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    change(book.active)
    book.save(file := BytesIO())
    return file.getvalue()


def test_the_command_reads_a_roster_from_russian_excel():
    result = CliRunner().invoke(cli, ["units", str(ROSTERS / "units-excel-ru.csv")])
    fields = ("name", "kind", "weight", "attack", "defence", "health", "speed", "vs_cavalry", "ranged")
    assert [tuple(map(type.get, fields)) for type in json.loads(result.stdout)] == [
        ("Касимовская конница", "cavalry", "heavy", 5, 4, 3, 4, 0, None),
        ("Хевсурская пехота", "infantry", "heavy", 3, 3, 5, 2, 0, None),
        ("Псковские копейщики", "spearmen", "light", 2, 3, 5, 2, 2, None),
        ("Генуэзские арбалетчики", "archers", "light", 1, 2, 4, 2, 0, {"light": 2, "heavy": 2, "range": 3}),
    ]


def test_the_command_fails_with_every_fault(tmp_path):
    (file := tmp_path / "bad.csv").write_text(HEADER + "A,boats,light,x,1,0,2\nB,foot,,1,1.5,3,2\n", encoding="utf-8")
    result = CliRunner().invoke(cli, ["units", str(file)])
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "Row 2, column B (kind): “boats” is not one of: infantry, spearmen, cavalry, archers, horse archers",
        "Row 2, column D (attack): “x” is not a number",
        "Row 2, column F (health): must be at least 1",
        "Row 3, column C (weight): must not be blank",
        "Row 3, column E (defence): “1.5” is not a whole number",
    ]


def test_the_clean_roster():
    items = read(CLEAN).items
    assert [item.get("traits") for item in items] == [None, None, None, ["forest_shooter"], ["mountaineer"]]
    assert items[3]["ranged"] == {"light": 2, "heavy": 1, "range": 3}


@pytest.mark.parametrize("delimiter", [";", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "koi8-r"])
def test_encodings_and_delimiters(encoding, delimiter):
    assert read(RUSSIAN.replace(";", delimiter).encode(encoding)).items == read(RUSSIAN).items


SAME = {
    "columns reversed": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()),
    "capitals": CLEAN.replace("heavy", "HEAVY").replace("attack", "ATTACK"),
    "two languages": CLEAN.replace("defence", "Защита").replace(",light,", ",Лёгкие,"),
    "title and gaps": "Our units\n\n" + CLEAN.replace("\n", "\r\n\r\n"),
    "exponent": CLEAN.replace("heavy,5", "heavy,5.000E+00"),
    "wide digits": CLEAN.replace("5", "５"),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "terminal colours": CLEAN.replace("Pskov", "\x1b[32mPskov\x1b[0m"),
    "workbook": workbook(),
}


@pytest.mark.parametrize("form", SAME)
def test_other_forms_read_the_same(form):
    assert read(SAME[form]) == read(CLEAN)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (CLEAN + "Итого:,,,14,13,22,12,,,,,\n", "These rows are totals, and were not read: 7."),
        (
            CLEAN.replace("\n", ",remarks\n") + ",,,,,,,,,,,,checked\n",
            "These columns were not read: remarks.",
        ),
        (CLEAN.replace("\n", ",\n").replace("traits,", "traits"), "Every row has more cells than the header."),
    ],
)
def test_what_is_passed_over_is_noted(content, note):
    reading = read(content)
    assert reading.items == read(CLEAN).items
    assert [str(each)[: len(note)] for each in reading.notes] == [note]


@pytest.mark.parametrize(
    "cell", ["mountaineer and forest shooter", "Горцы / лесные стрелки", '"горцы, forest_shooter"']
)
def test_several_traits_in_a_cell(cell):
    [item] = read(HEADER.replace("\n", ",traits\n") + f"A,foot,light,1,1,1,1,{cell}").items
    assert item["traits"] == ["mountaineer", "forest_shooter"]


REFUSED = {
    "Row 4: has 13 cells and the header has 12": CLEAN.replace("light,2,3", "light,2,1,3"),
    "Row 4: has 11 cells and the header has 12": CLEAN.replace("light,2,3", "light,2"),
    "“1.000” may be thousands or a fraction": HEADER + "A,foot,light,1.000,1,1,1",
    "“5²” is not a number": HEADER + "A,foot,light,5²,1,1,1",
    "Excel made a date or time of this (02.май)": HEADER + "A,foot,light,02.май,1,1,1",
    "has lost its letters": HEADER + "????,foot,light,1,1,1,1",
    "“a” is already in row 2": HEADER + "A,foot,light,1,1,1,1\na,foot,light,2,1,1,1",
    "means the same as column D": CLEAN.replace("traits", "атака"),
    "if this is “Vs cavalry”, call it so": CLEAN.replace("vs_cavalry", "vs cavalery"),
    "archers need the columns": HEADER + "A,archers,light,1,1,1,1",
    "Row 3: a quotation mark opens a cell": CLEAN.replace("Khevsur", '"Khevsur'),
    "Line 3 is damaged": CLEAN.replace("Khevsur", "Khevsur\0"),
    "This sheet holds “Teams”, not “Unit types”": sheets.template("teams", "csv", "en"),
    "The file is empty": b"",
    "This is not a spreadsheet": b"\x89PNG" + bytes(range(256)) * 4,
    "old XLS file": b"\xd0\xcf\x11\xe0....",
    "not an XLSX workbook": workbook()[:900],
    "column D (attack): holds a formula with no stored result": workbook(CLEAN.replace("heavy,5", "heavy,=2+3")),
    "column D (attack): holds the error #REF!": workbook(CLEAN.replace("heavy,5", "heavy,#REF!")),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_trusted_is_refused_with_its_cause(cause):
    assert cause in faults(REFUSED[cause])[0]


def test_faults_are_translated():
    with pytest.raises(Faulty) as refused:
        read(RUSSIAN.replace("Конница;тяжелый", "Конница;средний"))
    words = "Строка 4, столбец C (Вес): «средний» не подходит, допустимы: лёгкий, тяжёлый"
    assert translator("ru")(refused.value.text) == words


def many_sheets(sheet):
    for _ in range(3):
        sheet.parent.create_sheet().cell(limits.SHEET_ROWS, limits.SHEET_COLUMNS, "x")


@pytest.mark.parametrize(
    "change",
    [
        lambda sheet: sheet.cell(limits.SHEET_ROWS + 1, 1, "x"),
        lambda sheet: sheet.cell(1, limits.SHEET_COLUMNS + 1, "x"),
        lambda sheet: sheet.merged_cells.add("A10:ZZ900000"),
        many_sheets,
    ],
)
def test_a_workbook_has_limits(change):
    assert "too large" in faults(workbook(change=change))[0]


def test_a_workbook_is_measured_unpacked():
    with ZipFile(file := BytesIO(workbook()), "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * limits.SHEET_UNPACKED_BYTES)
    assert "too large once unpacked" in faults(file.getvalue())[0]


@pytest.mark.parametrize(
    "excess", ["x\n" * limits.SHEET_ROWS, "x," * (limits.SHEET_COLUMNS + 1)], ids=["rows", "columns"]
)
def test_a_text_file_has_limits(excess):
    assert "too large" in faults(CLEAN + excess)[0]


@pytest.mark.parametrize(("format", "language"), [("csv", "en"), ("csv", "ru"), ("csv", "pl"), ("xlsx", "ru")])
@pytest.mark.parametrize("kind", KINDS)
def test_1462_comes_back_as_it_went_out(kind, format, language):
    scenario = bundled("1462")
    written = sheets.write_sheet(kind, scenario, format, language)
    reading = sheets.reading(kind, written, {**scenario, kind: []})
    assert reading.notes == []
    assert len(preview(kind, scenario[kind], reading.items).unchanged) == len(scenario[kind])


@pytest.mark.parametrize(("format", "language"), [("csv", "ru"), ("csv", "pl"), ("xlsx", "en")])
def test_the_templates_import_one_after_another(format, language):
    scenario = {"maps": [{"id": "m", "name": {"en": "South", "ru": "Юг", "pl": "Południe"}, "rows": ["....."] * 4}]}
    for kind in KINDS:
        scenario[kind] = sheets.read_sheet(kind, sheets.template(kind, format, language), scenario)
    assert [(army["hex"], len(army["units"])) for army in scenario["armies"]] == [("m:1,1", 3), ("m:3,2", 2)]


@pytest.mark.parametrize("name", ["=1+1", "+7", "-x", "@SUM(A1)", "'=x", "a;=1+1", "a,=1+1"])
def test_an_exported_name_is_never_a_formula(name):
    scenario = {"teams": [{"id": "a", "name": name}]}
    files = [sheets.write_sheet("teams", scenario, *form) for form in (("xlsx", "en"), ("csv", "en"), ("csv", "ru"))]
    assert load_workbook(BytesIO(files[0])).active["B2"].data_type == "s"
    for file in files[1:]:
        for delimiter in ",;":
            rows = csv.reader(StringIO(file.decode()), delimiter=delimiter)
            assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert [sheets.read_sheet("teams", file, {})[0]["name"] for file in files] == [name] * 3


def test_every_language_has_every_word_and_none_has_two_meanings():
    languages = [tomllib.loads(file.read_text(encoding="utf-8")) for file in LOCALE_FOLDER.glob("*/sheets.toml")]
    assert len({frozenset((table, value) for table in each for value in each[table]) for each in languages}) == 1
    for table in languages[0].keys() - {"csv"}:
        pairs = {(fold(word), value) for each in languages for value, words in each[table].items() for word in words}
        assert len(pairs) == len(dict(pairs)), table
