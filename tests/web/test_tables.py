"""What the pages say while battles are being fought."""

import pytest

from app.referee import game as running
from app.referee import referee
from tests.kit import army, province, scenario, teams


@pytest.fixture
def game(hall, monkeypatch):
    """Red and its ally pink have attacked blue (`b1`), and green has attacked white (`b2`)."""
    for module in (running, referee):
        monkeypatch.setattr(module, "RECENT_ENTRIES", 20)
    columns = {"red": 0, "blue": 1, "pink": 2, "green": 9, "white": 10}
    data = scenario(
        [army(team[0], team, f"south:{column},0") for team, column in columns.items()],
        teams=teams("red", "pink", "green", "blue", "white"),
        wars=[["red", "blue"], ["green", "white"]],
        alliances=[["red", "pink"]],
        provinces=[province("home", "green", "south:8,0")],
        settings={"army_limit": 1},
    )
    game = hall.game(data)
    game.do("start_round")
    for attacker, hex in (("r", "south:1,0"), ("p", "south:1,0"), ("g", "south:10,0")):
        game.do("move", army=attacker, to=hex)
        game.do("end_turn")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    return game


def test_busy_tables_do_not_push_the_maps_lines_out_of_the_desks_log(hall, game):
    for _ in range(21):
        game.do("add_seconds", battle="b1", seconds=1)
    assert "Round 1 begins" in game.page("moderator").text
    hall.restart()
    assert "Round 1 begins" in game.page("moderator").text
    game.do("rewind", seq=1)
    assert 'id="entry-2" class="undone"' in game.page("moderator").text


def test_a_tables_log_strikes_through_what_was_undone_since_it_opened(game):
    game.do("ready", battle="b1", side="attacker")
    game.do("undo", battle="b1")
    assert 'class="undone">red, pink: ready' in game.page("blue", "/tables/b1").text
    game.do("undo")
    game.do("open_battle", battle="b1")
    assert 'class="undone"' not in game.page("blue", "/tables/b1").text


@pytest.mark.rule("T7")
def test_a_team_whose_ally_has_taken_every_place_is_told_so(game):
    game.do("fill", by="pink", battle="b1", side="attacker", team="pink")
    text = game.page("red", "/tables/b1").text
    assert "as many units on the board as it may" in text
    assert "caught on the march" not in text


def test_a_table_warns_before_it_opens_a_queued_battle(game):
    for battle in ("b1", "b2"):
        game.do("assign_table", battle=battle, table="1")
    assert "This battle is queued" in game.page("moderator", "/tables/b2").text


@pytest.mark.rule("S22")
def test_a_retreat_does_not_take_the_projector_from_a_table_that_the_desk_chose(game):
    game.do("record_result", battle="b2", winner="defender")
    assert 'id="act-b1"' not in game.page("projector").text
    game.do("show_tables", mode="follow", battle="b1")
    assert 'id="act-b1"' in game.page("projector").text
