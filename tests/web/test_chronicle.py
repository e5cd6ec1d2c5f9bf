"""The chronicle, as a page and as CSV."""

import codecs
import csv
import re

import pytest

from app.web.past import chapters
from tests.browser.table_kit import battle_under_way
from tests.kit import army, scenario


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("host", "red", "south:0,0")]))
    game.do("start_round")
    return game


def rows(game, delimiter=",", **params):
    saved = game.page("moderator", "/chronicle.csv", **params).raise_for_status().content
    assert saved.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(saved.decode("utf-8-sig").splitlines(), delimiter=delimiter))


def story(game, **params):
    return "\n".join(row["What happened"] for row in rows(game, **params))


def line(game, seq):
    return re.search(rf'<li id="line-{seq}".*?</li>', game.page("moderator", "/chronicle").text, re.DOTALL)[0]


def test_every_line_is_in_its_round_and_names_who_gave_it(hall, game, monkeypatch):
    monkeypatch.setattr(chapters, "_BATCH", 2)
    game.do("change_settings", settings={"team_control": "play"})
    game.do("end_turn", by="red")
    game.finish_turns()
    game.do("start_round")
    assert [(row["Line"], row["Round"]) for row in rows(game)] == list(zip("123456", "111112", strict=True))
    assert [row["Given by"] for row in rows(game)][1:3] == ["Moderator", "red"]
    assert story(game, round=2) == "Round 2 begins."
    assert game.page("moderator", "/chronicle", round=3).status_code == 404


def test_a_step_leads_to_the_replay_and_back_until_it_is_undone(game):
    game.do("move", army="host", to="south:1,0")
    assert "replay?seq=2" in line(game, 2)
    assert "type=rewind&amp;seq=2" in line(game, 2)
    game.do("undo")
    assert "<del>" in line(game, 2)
    assert "rewind" not in line(game, 2)
    assert [row["Undone"] for row in rows(game)] == ["", "yes", ""]


def test_an_undone_start_opens_no_round(game):
    game.finish_turns()
    game.do("start_round")
    game.do("undo")
    assert {row["Round"] for row in rows(game)} == {"1"}


def test_an_army_that_an_undo_took_away_keeps_its_name(game):
    game.do("raise_army", team="red", hex="south:5,0", units=["foot"], name="Night watch")
    game.do("undo")
    assert "\nRED Night watch is raised" in story(game)


def test_the_moves_of_an_earlier_rounds_battle_are_worded_on_request(hall):
    game = battle_under_way(hall, {"e5": "horse"}, {"e8": "foot"})
    game.do("advance", battle="b1", unit="r.1", to="e7")
    game.do("end_step", battle="b1")
    game.do("withdraw", battle="b1", side="defender")
    game.finish_turns()
    game.do("start_round")
    assert "e5 → e7" not in story(game)
    assert "is won by red" in story(game)
    assert "RED 1 horse −1 BLU 1 foot −3 4 + 1 charge − 3 = 2 T11" in story(game, tables=1)
    assert "battle=b1" in game.page("moderator", "/chronicle", tables=1).text


def test_the_russian_file_is_for_a_russian_excel(game):
    (row,) = rows(game, ";", lang="ru")
    assert (row["Ход"], row["Кто отдал команду"]) == ("1", "Ведущий")


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("ru", ";"), ("pl", ";")])
@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "a;=1", "a,=1", 'a;"=1', "a; =1"])
def test_users_text_never_becomes_a_formula(hall, language, delimiter, text):
    teams = [{"id": "red", "name": text, "code": "=A"}, {"id": "blue", "name": "blue"}]
    game = hall.game(scenario([army("host", "red", "south:0,0")], teams=teams, settings={"team_control": "play"}))
    game.do("start_round")
    game.do("end_turn", by="red")
    cells = [cell for row in rows(game, delimiter, lang=language) for cell in row.values()]
    assert any(text in cell.replace("'", "") for cell in cells)
    assert not [piece for cell in cells for piece in re.split("[,;]", cell) if re.match(r'[\s"]*[=+\-@]', piece)]


def test_users_text_stays_text_on_the_page(game):
    game.do("announce", text="<b>Lunch</b>")
    assert "&lt;b&gt;Lunch" in line(game, 2)
    assert "“<b>Lunch</b>”" in story(game)
