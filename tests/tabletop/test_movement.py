"""The table, the sequence, moves and formations."""

import pytest

from app.kernel.errors import Forbidden
from tests.tabletop.kit import BLUE, RED, Game, area, battle, hero, scenario, unit

FAR = [unit("b", (10, 3))]


def on(*areas, **card):
    return battle([unit("r", (30, 30), **card)], FAR, field={"areas": areas})


@pytest.mark.rule("M1")
@pytest.mark.parametrize(
    ("formation", "outline"),
    [
        ("rectangle", [[25, 29], [35, 29], [35, 31], [25, 31]]),
        ("scattered", [[22.5, 28.5], [37.5, 28.5], [37.5, 31.5], [22.5, 31.5]]),
        ("wedge", [[30, 27.5], [34.5, 32.5], [25.5, 32.5]]),
    ],
)
def test_a_unit_takes_an_inch_for_each_man(formation, outline):
    assert on(formation=formation).unit("r")["outline"] == outline


@pytest.mark.rule("M1")
def test_a_unit_turns_freely_and_passes_friends_but_not_enemies():
    game = battle([unit("r", (30, 30), move=10), unit("friend", (30, 26))], [unit("b", (42, 30))])
    assert game.refused("move", unit="r", to=[30, 27]) == "M1"
    game.rule("b", facing=90, to=[37, 30])
    assert game.refused("move", unit="r", to=[40, 30], facing=90) == "M1"
    game.do("move", unit="r", to=[30, 20], facing=90)
    assert game.unit("r")["outline"] == [[31, 15], [31, 25], [29, 25], [29, 15]]


@pytest.mark.rule("M5")
@pytest.mark.parametrize(("terrain", "reach"), [("open", 6), ("mud", 3), ("ploughland", 3), ("road", 12)])
def test_ground_halves_or_doubles_a_move(terrain, reach):
    game = on(area("a", terrain, 0, 10, 60, 40))
    assert game.refused("move", unit="r", to=[30, 30 - reach - 0.25]) == "M8"
    game.do("move", unit="r", to=[30, 30 - reach])
    assert game.told("moved")[0]["cost"] == 6


@pytest.mark.rule("M5")
def test_a_route_pays_for_each_stretch_and_a_hill_is_hard_up_and_easy_down():
    game = on(area("hill", "hill", 20, 24, 40, 28))
    route = game.preview("move", unit="r", to=[30, 23])
    assert [(each["going"], each["inches"], each["cost"]) for each in route["stretches"]] == [
        ("normal", 2, 2),
        ("hard", 2, 4),
        ("easy", 2, 1),
        ("normal", 1, 1),
    ]
    assert (route["cost"], route["refusal"].rule) == (8, "M8")


@pytest.mark.rule("M5")
def test_water_is_crossed_only_by_a_bridge():
    game = on(area("river", "water", 0, 27, 60, 28), area("bridge", "road", 31, 26, 33, 29))
    assert game.refused("move", unit="r", to=[30, 26]) == "M5"
    game.do("move", unit="r", path=[[32, 30], [32, 26]])
    assert game.told("moved")[0]["cost"] == 4.5


@pytest.mark.rule("M5", "M8")
def test_at_a_real_table_the_inches_are_typed():
    game = battle([unit("r")], [unit("b")], miniatures=True)
    assert game.refused("move", unit="r", ground={"normal": 3, "hard": 2}) == "M8"
    game.do("move", unit="r", ground={"easy": 4, "hard": 2})
    assert (game.unit("r")["at"], game.unit("r")["acted"]) == (None, True)


@pytest.mark.rule("M7", "M8")
def test_the_sides_alternate_and_the_larger_finishes_the_round():
    game = battle([unit("r1"), unit("r2"), unit("r3")], [unit("b1")])
    assert game.refused("hold", unit="b1") == "M7"
    game.do("move", RED, unit="r1")
    assert game.refused("hold", unit="r2") == "M7"
    game.do("hold", BLUE, unit="b1")
    assert game.refused("hold", unit="r1") == "M7"
    game.do("hold", unit="r2")
    ties = {"initiative/2/red": 4, "initiative/2/blue": 4, "initiative/2/red#2": 1, "initiative/2/blue#2": 2}
    game.do("hold", unit="r3", dice=ties)
    assert (game.state()["round"], game.state()["actors"]) == (2, ["b1"])


@pytest.mark.rule("M7")
def test_ten_rounds_that_cost_nothing_are_a_draw():
    game = battle([unit("r", (30, 21))], [unit("b", (30, 18))])
    game.do("melee", unit="r", target="b")
    for _round in range(10):
        game.next_round()
    assert game.state()["round"] == 11
    over = game.next_round().state()["battle"]
    assert (over["ending"], over["winner"]) == ("stalemate", None)


@pytest.mark.rule("M7")
def test_a_side_loses_by_conceding_or_when_all_it_has_are_fleeing():
    game = on()
    game.do("concede", RED, team="red")
    assert game.state()["battle"]["winner"] == "blue"
    game = on()
    game.rule("b", fleeing=True)
    assert game.state()["battle"]["winner"] == "red"


@pytest.mark.rule("M7")
def test_a_team_deploys_its_own_units_by_its_own_edge_and_starts_once_both_are_ready():
    game = Game(scenario([unit("r")], [unit("b")]))
    game.do("open_battle")
    assert game.refused("deploy", unit="r", to=[30, 30]) == "M7"
    game.do("ready", RED, team="red")
    game.do("deploy", RED, unit="r", to=[10, 35], formation="wedge")
    game.do("ready", BLUE, team="blue")
    for type, fields in (("deploy", {"unit": "r", "to": [20, 35]}), ("start_round", {})):
        with pytest.raises(Forbidden):
            game.do(type, BLUE, **fields)
    game.do("ready", RED, team="red")
    game.do("start_round", BLUE)
    assert (game.state()["phase"], game.unit("r")["at"]) == ("fighting", [10, 35])


@pytest.mark.rule("M9")
def test_a_half_move_is_rounded_down_and_halves_the_attack_that_follows():
    game = battle([unit("r", (30, 26), move=7), unit("r2", (10, 35))], [unit("b", (30, 19))])
    assert game.refused("move", unit="r", to=[30, 22.5], half=True) == "M9"
    game.do("move", unit="r", to=[30, 24], half=True)
    assert game.refused("hold", unit="r2") == "M7"
    assert game.refused("move", unit="r", to=[30, 23], half=True) == "M9"
    assert game.refused("charge", unit="r", target="b") == "M11"
    game.do("melee", unit="r", target="b", dice={"attack/r": 1})
    assert game.blow["total"] == 4 * 10 / 2 + 1


@pytest.mark.rule("M9")
def test_a_half_move_halves_the_stat_tested():
    game = battle([hero("h", (30, 30), magic=7, spell_lists=["lore"])], [unit("b", (30, 15))])
    game.do("move", unit="h", half=True)
    game.do("cast", unit="h", spell="damage", target="b", dice={"magic/h": 4})
    assert [(each["stat"], each["passed"]) for each in game.told("tested")] == [(3.5, False)]


@pytest.mark.rule("M10")
@pytest.mark.parametrize(
    ("formation", "proficiency", "melee", "missile"),
    [("scattered", 2.5, 4.5, 9), ("wedge", 7.5, 4.5, 4.5), ("circle", 2.5, 9, 9)],
)
def test_a_formation_changes_in_full_after_a_half_move_and_only_once(formation, proficiency, melee, missile):
    game = on(proficiency=5, armour=["mail"])
    game.do("move", unit="r", to=[30, 27], half=True)
    game.do("reform", unit="r", formation=formation)
    stats = game.unit("r")["stats"]
    assert (stats["proficiency"], stats["defence"], stats["missile_defence"]) == (proficiency, melee, missile)
    assert game.refused("reform", unit="r", formation="rectangle") == "M7"


@pytest.mark.rule("M7")
def test_a_unit_too_wide_for_the_table_waits_until_it_is_given_more_ranks():
    game = Game(scenario([unit("r", hits=100, ranks=1)], [unit("b")]))
    game.do("open_battle")
    assert (game.unit("r")["status"], game.refused("start_round")) == ("reserve", "M7")
    game.do("deploy", unit="r", to=[30, 35], ranks=4)
    game.rule("r", hits=60)
    game.do("start_round")
    assert (game.state()["phase"], game.unit("r")["began"]) == ("fighting", 60)
