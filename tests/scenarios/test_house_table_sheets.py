"""The tabletop game's house tables, as a wargamer would type them."""

import pytest

from app.kernel.inputs import Faulty
from app.scenarios.sheets import read_sheet
from app.tabletop.tables import Tables

HOUSE = Tables().model_dump(mode="json")


def figures(kind, text, *fields):
    return [tuple(item[field] for field in fields) for item in read_sheet(kind, text.encode(), HOUSE)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Kind,Attack table,Cost (pts),Range (inches)\nBow,missile,light,7,24",
        'Name,Kind,Attack table,Cost,Range\nBow,missile,light,7 pts,24"',
        "Name,Kind,Attack table,Cost,Range\nBow,missile,light,7 points,24 in.",
        "Название;Вид;Таблица атаки;Цена, очки;Дальность, дюймы\nЛук;стрелковое;лёгкое;7;24",
        "Название;Вид;Таблица атаки;Цена;Дальность в дюймах\nЛук;стрелковое;лёгкое;7 очков;24 дюйма",
    ],
)
def test_a_heading_or_a_figure_may_name_its_measure(text):
    assert figures("weapons", text, "id", "cost", "range") == [("bow", 7, 24)]


@pytest.mark.parametrize(
    ("heading", "cell", "fault"),
    [
        ("Range, cm", "60", "if this is “Range”"),
        ("Range [cm]", "60", "if this is “Range”"),
        ("Range", "60 cm", "“60 cm” is not a number"),
        ("Range", "7 points", "“7 points” is not a number"),
    ],
)
def test_another_measure_is_refused_and_not_passed_over(heading, cell, fault):
    with pytest.raises(Faulty, match=fault):
        figures("weapons", f"Name;Kind;Attack table;Cost;{heading}\nBow;missile;light;7;{cell}")


def test_a_total_may_have_a_plus_after_it_and_a_dash_for_its_minus():
    assert figures("missile_results", "Total,Kills\n–2,0\n12+,2", "total", "kills") == [(-2, 0), (12, 2)]


def test_in_a_sheet_of_one_column_a_comma_is_a_delimiter_only_if_it_ends_every_row():
    assert figures("spell_lists", "Name\nFire,\nIce,\n", "name") == [("Fire",), ("Ice",)]
    assert figures("spell_lists", "Name\nFire, lesser\nIce\n", "name") == [("Fire, lesser",), ("Ice",)]
