"""The moderator's word on armies, battles and the scenario itself."""

import pytest

from app.kernel.errors import Malformed
from tests.kit import NITRA, army, province, scenario, split_hex, started, types

pytestmark = pytest.mark.rule("T28")

ARMIES = [army("r", "red", "south:0,0", ["horse", "foot"]), army("b", "blue", "south:1,0", ["foot", "bows"])]
FAR = province("far", "green", "south:9,0", "south:10,0")


def rule(game, type, **fields):
    """Returns what was computed and what was ruled."""
    (ruling,) = (event for event in game.do(type, reason="mud", **fields) if event["type"] == "ruling")
    assert ruling["reason"] == "mud"
    return ruling["computed"], ruling["ruled"]


def to_the_table(game, cells=(("r.1", "d4"), ("r.2", "a1"), ("b.1", "d5"), ("b.2", "j10"))):
    """Red's horse, attack 4, stands next to blue's foot, defence 3: their clash costs 1 and 2."""
    game.do("move", army="r", to="south:1,0")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    for unit, cell in cells:
        game.do("set_unit", battle="b1", unit=unit, cell=cell, reason="laid out")
    for side in ("attacker", "defender"):
        game.do("ready", battle="b1", side=side)
    return game


def table(game):
    return game.state()["battles"]["b1"]


def health(game):
    return table(game)["units"]["r.1"]["health"], table(game)["units"]["b.1"]["health"]


def end_turn(game):
    game.do("end_step", battle="b1")
    if table(game)["turn"] and table(game)["turn"]["step"] == "response":
        game.do("end_step", battle="b1")


@pytest.fixture
def game():
    return started(ARMIES, provinces=[FAR])


@pytest.fixture
def battle(game):
    return to_the_table(game)


def test_a_ruling_needs_a_reason_and_must_change_something(game):
    with pytest.raises(Malformed, match="blank"):
        game.do("set_movement", army="r", hexes=1, reason=" ")
    game.refuses("T28", "set_movement", army="r", movement="1", reason="mud")


def test_a_relocation_and_a_setting_say_what_they_changed(game):
    assert rule(game, "relocate_army", army="r", to="north:1,1") == ({"hex": "south:0,0"}, {"hex": "north:1,1"})
    assert rule(game, "change_settings", settings={"army_limit": 9}) == ({"army_limit": 8}, {"army_limit": 9})


@pytest.mark.rule("S7")
@pytest.mark.parametrize("given", [{"movement": "2/8"}, {"hexes": 2}])
def test_movement_is_ruled_as_a_fraction_or_in_hexes(game, given):
    assert rule(game, "set_movement", army="r", **given) == ({"movement": "1"}, {"movement": "1/4"})
    assert game.army("r") == ("south:0,0", "1/4")


@pytest.mark.parametrize("given", [{"movement": "1/0"}, {"movement": "9/8"}, {"movement": "-1"}, {"hexes": 9}, {}])
def test_movement_is_from_nothing_to_a_full_move(game, given):
    with pytest.raises(Malformed):
        game.do("set_movement", army="r", reason="mud", **given)


def test_a_unit_is_changed_or_destroyed_on_the_map(game):
    rule(game, "change_unit", army="r", unit="r.1", unit_type="spears", health=4)
    rule(game, "change_unit", army="r", unit="r.2", health=0)
    assert game.state()["armies"]["r"]["units"] == {"r.1": {"type": "spears", "health": 4}}


def test_a_unit_changed_on_the_map_changes_at_its_table(battle):
    end_turn(battle)
    assert rule(battle, "change_unit", army="b", unit="b.1", unit_type="spears", health=9)[0]["health"] == 7
    assert (table(battle)["units"]["b.1"]["type"], health(battle)) == ("spears", (8, 9))


@pytest.mark.rule("T10")
def test_a_fight_stays_broken_off_until_both_have_had_their_orders(battle):
    end_turn(battle)
    rule(battle, "break_off", battle="b1", attacker="r.1")
    for _ in range(3):
        end_turn(battle)
        assert (table(battle)["fights"], health(battle)) == ([], (8, 7))
    end_turn(battle)
    assert table(battle)["fights"] == [{"attacker": "r.1", "defender": "b.1"}]


def test_an_amended_clash_brings_back_whom_it_destroyed_with_the_fight(battle):
    battle.do("set_unit", battle="b1", unit="b.1", health=2, reason="plague")
    end_turn(battle)
    losses = {"attacker_loss": 3, "defender_loss": 1}
    assert rule(battle, "amend_clash", battle="b1", attacker="r.1", **losses) == (
        {"losses": [1, 2]},
        {"losses": [3, 1]},
    )
    assert (health(battle), table(battle)["units"]["b.1"]["cell"]) == ((6, 1), "d5")
    assert table(battle)["fights"] == [{"attacker": "r.1", "defender": "b.1"}]


@pytest.mark.rule("T27")
def test_an_amended_clash_can_end_the_battle(game):
    end_turn(to_the_table(game, [("r.1", "d4"), ("b.1", "d5")]))
    rule(game, "amend_clash", battle="b1", attacker="r.1", attacker_loss=9, defender_loss=0)
    assert table(game)["winner"] == "defender"
    fields = {"attacker_loss": 0, "defender_loss": 0, "reason": "mud"}
    assert "Undo" in game.refuses("T28", "amend_clash", battle="b1", attacker="r.1", **fields)


def test_the_losses_of_a_coming_clash_are_ruled_for_that_clash_alone(battle):
    rule(battle, "rule_clash", battle="b1", attacker="r.1", attacker_loss=0, defender_loss=5)
    end_turn(battle)
    assert health(battle) == (9, 4)
    end_turn(battle)
    end_turn(battle)
    assert health(battle) == (8, 2)


def test_a_battle_is_ended_for_a_side(battle):
    assert rule(battle, "end_battle", battle="b1", winner="defender")[1] == {"result": "defender"}
    assert list(battle.state()["armies"]) == ["b"]


@pytest.mark.rule("S17")
def test_a_battle_called_off_leaves_wounds_and_the_attacker_steps_back(battle):
    end_turn(battle)
    rule(battle, "end_battle", battle="b1")
    assert (battle.army("r")[0], battle.army("b")[0]) == ("south:0,0", "south:1,0")
    assert (battle.health("b")["b.1"], battle.state()["battles"], battle.phase) == (7, {}, "round_end")


def test_units_of_a_corrected_type_keep_their_wounds_and_fight_by_its_figures(battle):
    end_turn(battle)
    assert rule(battle, "correct_unit_type", unit_type="foot", health=6, defence=4)[0] == {"defence": 3, "health": 9}
    assert (health(battle), battle.health("r")["r.2"]) == ((8, 4), 6)
    end_turn(battle)
    end_turn(battle)
    assert health(battle) == (7, 3)


def test_archers_and_nobody_else_have_a_bow(game):
    with pytest.raises(Malformed, match="archers need"):
        game.do("correct_unit_type", unit_type="foot", kind="archers", reason="mud")
    assert rule(game, "correct_unit_type", unit_type="bows", kind="infantry")[1] == {"kind": "infantry", "ranged": None}


@pytest.mark.rule("S6", "S8")
def test_a_hex_made_water_bars_the_way_but_drowns_no_army_and_no_gate():
    game = started(ARMIES, **NITRA)
    game.refuses("S6", "correct_hex", hex="south:0,0", terrain="water", reason="flood")
    game.refuses("S8", "correct_hex", hex="south:6,0", terrain="water", reason="flood")
    rule(game, "correct_hex", hex="south:0,1", terrain="water")
    game.refuses("S6", "move", army="r", to="south:0,1")


@pytest.mark.rule("S4", "S22")
def test_an_open_question_follows_a_corrected_border():
    game = started(ARMIES, provinces=[province("home", "blue", "south:3,0")])
    game.do("move", army="r", to="south:1,0")
    rule(game, "correct_border", hex="south:2,0", provinces=["home"])
    assert game.options() == ["south:2,0", "south:3,0"]
    game.refuses("S25", "correct_border", hex="south:3,0", reason="mud")


@pytest.mark.rule("S3")
def test_no_hex_lies_in_three_provinces():
    game = started(ARMIES, provinces=[*split_hex("south:5,0", "red", "blue"), FAR])
    with pytest.raises(Malformed, match="more than two"):
        game.do("correct_border", hex="south:5,0", provinces=["west", "east", "far"], reason="mud")


@pytest.mark.rule("S15", "T6")
def test_the_projector_shows_a_ruling_for_a_while_unless_it_is_undone_or_secret(hall):
    game = hall.game(scenario(ARMIES))

    def proclaimed():
        return "Bad roads" in game.page("projector").text

    game.do("set_movement", army="r", hexes=4, reason="Bad roads")
    assert proclaimed()
    game.do("undo")
    assert not proclaimed()
    game.do("redo")
    hall.wait(26)
    assert not proclaimed()
    game.do("start_round")
    game.do("close_room", closed=True)
    game.do("set_movement", army="r", hexes=4, reason="Bad roads")
    game.do("close_room", closed=False)
    game.do("move", army="r", to="south:1,0")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    game.do("set_unit", battle="b1", unit="r.1", cell="d4", reason="Bad roads")
    assert not proclaimed()
    assert ["Bad roads" in game.page(team, "/tables/b1").text for team in ("red", "blue")] == [True, False]


def timeless(state):
    counters = ("version", "moment")
    battles = {id: {**battle, **dict.fromkeys(counters)} for id, battle in state["battles"].items()}
    return {**state, **dict.fromkeys(counters), "battles": battles}


def test_each_is_worded_in_both_languages_and_undone_through_the_server(hall):
    game = hall.game(scenario([*ARMIES, army("g", "green", "south:9,0")], provinces=[FAR]))
    game.do("start_round")
    to_the_table(game)
    for _ in range(2):
        end_turn(game)
    losses = {"battle": "b1", "attacker": "r.1", "attacker_loss": 9, "defender_loss": 0}
    rulings = [
        ("relocate_army", {"army": "g", "to": "north:1,1"}),
        ("set_movement", {"army": "g", "hexes": 1}),
        ("change_unit", {"army": "b", "unit": "b.1", "unit_type": "bows", "health": 1}),
        ("set_unit", {"battle": "b1", "unit": "b.1", "cell": "f6", "health": 1}),
        ("break_off", {"battle": "b1", "attacker": "r.1"}),
        ("amend_clash", losses),
        ("rule_clash", losses),
        ("end_battle", {"battle": "b1"}),
        ("end_battle", {"battle": "b1", "winner": "attacker"}),
        ("correct_unit_type", {"unit_type": "bows", "kind": "cavalry", "weight": "heavy", "health": 3, "speed": 5}),
        ("correct_hex", {"hex": "south:5,1", "terrain": "water"}),
        ("correct_border", {"hex": "south:10,0"}),
        ("change_settings", {"settings": {"healing": "never", "turn_seconds": 45, "closing_time": "18:00"}}),
        ("suspend_team", {"team": "green", "armies": "vanish", "land": "vanish"}),
        ("retire_team", {"team": "blue", "armies": "pass", "heir": "green"}),
    ]
    before = timeless(game.state())
    for number, (type, fields) in enumerate(rulings):
        game.do(type, reason=f"Reason {number}.", **fields)
        for language in ("en", "ru", "pl"):
            assert f"Reason {number}." in game.page("moderator", lang=language).text, type
        assert "undone" in types(
            game.do("undo", **({"battle": "b1"} if "attacker" in fields or "cell" in fields else {}))
        )
        assert timeless(game.state()) == before, type


def test_corrections_outlive_a_restart(hall):
    game = hall.game(scenario(ARMIES))
    game.do("correct_hex", hex="south:0,1", terrain="water", reason="flood")
    hall.restart()
    assert game.send("relocate_army", army="r", to="south:0,1").json()["rule"] == "S6"
    game.do("undo")
    assert game.send("relocate_army", army="r", to="south:0,1").status_code == 200
