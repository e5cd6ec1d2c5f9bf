"""Teams come and go in mid-game."""

import pytest

from app.kernel.errors import Forbidden, Malformed
from tests.kit import Game, army, province, scenario, started, team, teams, types
from tests.live.test_rulings import table, timeless, to_the_table

pytestmark = pytest.mark.rule("S11")

ARMIES = [army("r", "red", "south:0,0", ["horse", "foot"]), army("b", "blue", "south:1,0", ["foot", "bows"])]
LAND = [province("home", "blue", "south:2,0"), province("far", "blue", "south:9,0")]


def standings(game):
    return {id: each["standing"] for id, each in game.state()["teams"].items()}


def owners(game):
    return [each["owner"] for each in game.state()["provinces"].values()]


@pytest.fixture
def game():
    return started(ARMIES, provinces=LAND)


def test_a_team_absent_at_the_start_is_suspended_and_moves_last_once_restored():
    game = Game(scenario(ARMIES), present=["red", "green"])
    game.do("start_round")
    assert standings(game) == {"red": "playing", "green": "playing", "blue": "suspended"}
    game.do("restore_team", team="blue")
    assert game.state()["queue"] == ["green", "blue"]


def test_a_restored_team_has_its_old_place_but_no_second_turn(game):
    game.do("move", army="r", to="south:0,1")
    game.do("suspend_team", team="red")
    assert game.mover == "blue"
    game.do("restore_team", team="red")
    assert (game.state()["order"], game.state()["queue"]) == (["red", "blue", "green"], ["green"])


def test_what_vanished_comes_back_as_far_as_it_can(game):
    game.do("suspend_team", team="blue", armies="vanish", land="vanish")
    assert (list(game.state()["armies"]), owners(game), game.state()["queue"]) == (["r"], [None, None], ["green"])
    game.do("move", army="r", to="south:1,0")
    game.do("capture", province="home", team="red")
    assert "land_not_returned" in types(game.do("restore_team", team="blue"))
    assert (game.army("b")[0], owners(game)) == ("south:0,0", ["red", "blue"])


def test_putting_a_suspended_team_in_the_order_restores_it(game):
    game.do("suspend_team", team="blue", armies="vanish")
    game.finish_turns()
    game.do("set_order", teams=["blue", "red"])
    assert (game.army("b")[0], standings(game)["green"]) == ("south:1,0", "suspended")


def test_a_retired_team_is_out_for_good(game):
    game.do("retire_team", team="blue", armies="pass", land="pass", heir="green")
    assert (game.state()["armies"]["b"]["team"], owners(game)) == ("green", ["green", "green"])
    with pytest.raises(Forbidden):
        game.do("acknowledge", by="blue", team="blue")
    game.finish_turns()
    game.refuses("S11", "restore_team", team="blue")
    game.refuses("S11", "set_order", teams=["red", "blue"])
    game.refuses("S11", "suspend_team", team="red", land="pass", heir="blue")


def test_the_last_team_stays_and_an_heir_is_another_team(game):
    with pytest.raises(Malformed):
        game.do("retire_team", team="red", land="pass", heir="red")
    for each in ("red", "blue"):
        game.do("suspend_team", team=each)
    game.refuses("S11", "retire_team", team="green")


@pytest.mark.rule("S2")
def test_an_army_too_large_for_its_heir_is_split():
    game = started(ARMIES, teams=[*teams("red", "blue"), team("green", army_limit=1)])
    game.do("retire_team", team="blue", armies="pass", heir="green")
    assert [list(each.units) for each in game.position.armies_of("green")] == [["b.1"], ["b.2"]]


@pytest.mark.rule("S16")
def test_the_unanswered_attack_of_a_team_that_leaves_lapses(game):
    game.do("move", army="r", to="south:1,0")
    game.do("suspend_team", team="red")
    assert (game.prompts(), game.army("r")[0], game.mover) == ([], "south:0,0", "blue")


@pytest.mark.rule("S18")
def test_a_team_that_leaves_lets_the_mover_pass(game):
    game.do("move", army="r", path=["south:0,1", "south:0,2"])
    assert game.prompt() == ("interception", "b")
    game.do("suspend_team", team="blue")
    assert (game.prompts(), game.army("r")[0]) == ([], "south:0,2")


def test_a_battle_is_forfeited_taken_over_or_called_off():
    forfeited, taken, off = (to_the_table(started(ARMIES)) for _ in range(3))
    forfeited.do("suspend_team", team="blue", armies="vanish")
    assert table(forfeited)["winner"] == "attacker"
    taken.do("retire_team", team="red", armies="pass", heir="green")
    assert "unit_moved" in types(taken.do("advance", by="green", battle="b1", unit="r.2", to="a2"))
    assert "battle_called_off" in types(off.do("retire_team", team="red", armies="pass", heir="blue"))


def test_an_added_team_gets_a_key_and_the_log_can_name_it_after_an_undo(hall):
    game = hall.game(scenario(ARMIES))
    game.do("start_round")
    before = timeless(game.state())
    (added,) = game.do("add_team", name="Venice", code="VEN")
    assert game.state()["queue"] == ["blue", "green", added["team"]]
    assert game.send("add_team", name="venice").status_code == 422
    assert "Venice" in game.page("moderator", "/codes").text
    game.do("undo")
    hall.restart()
    assert "Venice" in game.page("moderator").text
    assert (game.state()["teams"], game.state()["order"]) == (before["teams"], before["order"])
    assert game.do("add_team", name="Venezia", code="VEN") == [added]
