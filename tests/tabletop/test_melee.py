"""Melee, charges, tests, morale and flight."""

from fractions import Fraction

import pytest

from app.tabletop.chance import pass_chance
from tests.tabletop.kit import area, battle, hero, terms, unit

STEADY = {"reason": "test", "tests": {"nerve": True, "morale": True}}


def facing(gap=1, red=None, blue=None, **fields):
    """Two units `gap` inches apart, and one more of blue's far away, so that the battle goes on."""
    reds = [unit("r", (30, 22 + gap), **red or {})]
    return battle(reds, [unit("b", (30, 20), **blue or {}), unit("spare", (8, 3))], **fields)


def kill(game, n, **dice):
    game.turn_of("r").do("melee", unit="r", target="b", dice=dice, ruling={"reason": "test", "losses": {"b": n}})
    return [each["cause"] for each in game.told("tested")]


@pytest.mark.rule("M2", "M3")
def test_the_command_bonus_goes_to_every_stat_but_hits():
    game = battle([unit("r", leader="h", command=0, magic=1), hero("h", command=8)], [unit("b")])
    led, stats = game.unit("r"), ("move", "proficiency", "general", "magic")
    assert ([led["stats"][name] for name in stats], led["hits"]) == ([8, 6, 6, 3], 20)
    assert game.unit("h")["stats"]["proficiency"] == 4


@pytest.mark.rule("M1")
def test_a_leader_dies_last_and_alone_counts_as_one_man_who_takes_no_command_tests():
    game = battle([unit("r", (30, 23), move=10)], [unit("b", (30, 20), 4, leader="h", command=0), hero("h", command=1)])
    kill(game, 5)
    assert [(game.unit(id)["status"], game.unit(id)["hits"]) for id in "bh"] == [("destroyed", 0), ("on_table", 2)]
    game.rule("h", to=[30, 15])
    game.turn_of("r").do("charge", unit="r", target="h", dice={"attack/r": 10})
    assert (game.told("engaged")[0]["men"], game.told("tested"), game.unit("h")["hits"]) == (1, [], 1)


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("faces", "result"), [([5], 5), ([6], 6), ([10, 3], 13), ([10, 10, 1], 21), ([1, 10], -9), ([1, 1], 0)]
)
def test_a_ten_rolls_on_and_a_one_subtracts_once(faces, result):
    game = facing()
    game.rule("b", fleeing=True)
    dice = {"rally/b" + (f"#{n}" if n > 1 else ""): face for n, face in enumerate(faces, 1)}
    (test, *_rest) = game.turn_of("b").do("rally", unit="b", dice=dice)
    assert (test["faces"], test["result"], test["passed"]) == (faces, result, result <= 5)


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("stat", "chance"),
    [(-10, "0"), (-3, "7/100"), (0, "1/10"), (5.5, "1/2"), (10, "9/10"), (13, "93/100"), (21, "991/1000")],
)
def test_the_chance_of_passing(stat, chance):
    assert pass_chance(stat) == Fraction(chance)


@pytest.mark.rule("M12")
def test_a_melee_is_worked_out_term_by_term_and_may_kill_more_than_there_are_attackers():
    game = facing(red={"hits": 6, "weapon": "axe"}, blue={"armour": ["mail"]})
    game.do("melee", unit="r", target="b", dice={"attack/r": 3}, ruling=STEADY)
    assert terms(game.blow) == [
        ("proficiency", "M2", "+", 4),
        ("men", "M12", "×", 3),
        ("weapon", "M12", "+", 7),
        ("defence", "M12", "+", -9),
        ("d10", "M12", "+", 3),
    ]
    assert (game.blow["total"], game.unit("b")["hits"], game.unit("r")["hits"]) == (13, 5, 6)


@pytest.mark.rule("M10", "M12")
def test_halves_are_kept_until_the_end():
    game = facing(red={"weapon": "bow", "proficiency": 5, "formation": "scattered"})
    game.do("melee", unit="r", target="b", men=7, dice={"attack/r": 1})
    assert game.blow["total"] == 9  # 5 × ½ × ½ × 7 + 1 is 9¾


@pytest.mark.rule("M1", "M10", "M12")
@pytest.mark.parametrize(
    ("turned", "formation", "bonus"),
    [(180, "rectangle", 0), (90, "rectangle", 10), (0, "rectangle", 20), (0, "circle", 0)],
)
def test_flank_and_rear(turned, formation, bonus):
    game = facing(blue={"hits": 4, "formation": formation})
    game.rule("b", facing=turned, to=[30, 19.5])
    game.do("melee", unit="r", target="b", men=1, dice={"attack/r": 1})
    assert game.blow["total"] == 5 + bonus


@pytest.mark.rule("M12")
def test_a_unit_closes_three_inches_then_cannot_shoot_and_leaves_by_a_half_move():
    assert facing(3.25).refused("melee", unit="r", target="b") == "M12"
    game = facing(3, blue={"weapon": "bow"})
    game.do("melee", unit="r", target="b")
    assert (game.unit("r")["at"], game.unit("r")["contacts"]) == ([30, 22], ["b"])
    assert game.refused("shoot", unit="b", target="r") == game.refused("move", unit="b", to=[30, 18]) == "M12"
    game.do("move", unit="b", to=[30, 18], half=True)
    assert game.unit("r")["contacts"] == []


@pytest.mark.rule("M11")
def test_a_charge_reaches_from_three_inches_to_the_units_move():
    assert facing(2.75).refused("charge", unit="r", target="b") == "M11"
    assert facing(6.25).refused("charge", unit="r", target="b") == "M11"
    assert (
        facing(5, field={"areas": [area("a", "mud", 0, 22, 60, 24)]}).refused("charge", unit="r", target="b") == "M11"
    )


@pytest.mark.rule("M11")
@pytest.mark.parametrize(("die", "flees", "total"), [(7, False, 30), (8, True, 34)])
def test_the_target_of_a_charge_tests_first_and_is_struck_even_if_it_flees(die, flees, total):
    game = facing(5, blue={"armour": ["mail"]})
    game.do("charge", unit="r", target="b", dice={"nerve/b/r": die, "attack/r": 1})
    assert (game.told("tested")[0]["stat"], game.unit("b")["fleeing"], game.blow["total"]) == (7, flees, total)


@pytest.mark.rule("M17")
@pytest.mark.parametrize(("areas", "proficiency"), [([], 4), ([area("hill", "hill", 0, 10, 60, 25)], 2)])
def test_a_mounted_charger_tests_with_one_more_on_a_slope(areas, proficiency):
    game = facing(3, red={"mount": "horse"}, field={"areas": areas})
    game.do("charge", unit="r", target="b", dice={"riding/r": 4, "attack/r": 1}, ruling=STEADY)
    assert game.blow["total"] == proficiency * 10 + 1


@pytest.mark.rule("M17")
def test_polearms_unsettle_riders_until_the_round_ends():
    game = facing(red={"weapon": "pike"}, blue={"mount": "horse"})
    game.do("melee", unit="r", target="b", dice={"riding/b/r": 5})
    assert game.unit("b")["stats"]["proficiency"] == 2
    assert game.next_round().unit("b")["stats"]["proficiency"] == 4


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("half", "ten", "flees"), [(5, 5, False), (6, 5, True), (5, 6, True)])
def test_a_unit_of_twenty_tests_twice_on_falling_to_ten(half, ten, flees):
    game = facing()
    assert kill(game, 9) == []
    assert kill(game, 1, **{"morale/b/half": half, "morale/b/ten": ten}) == ["half", "ten"]
    assert game.unit("b")["fleeing"] == flees


@pytest.mark.rule("M18")
@pytest.mark.parametrize(
    ("men", "steps"),
    [
        (30, [(16, ["half"]), (3, []), (2, ["ten"]), (1, [])]),
        (10, [(1, ["ten"]), (3, []), (1, ["half"])]),
        (9, [(4, []), (1, ["half"]), (1, [])]),
    ],
)
def test_each_morale_test_is_taken_once(men, steps):
    game = facing(blue={"hits": men})
    for dead, tests in steps:
        assert kill(game, dead, **{f"morale/b/{name}": 2 for name in tests}) == tests


@pytest.mark.rule("M19")
def test_a_fleeing_unit_runs_for_its_own_edge_until_it_is_out():
    game = facing()
    game.rule("b", fleeing=True, to=[30, 10])
    assert game.turn_of("b").refused("hold", unit="b") == "M19"
    game.do("rally", unit="b", dice={"rally/b": 6})
    assert (game.unit("b")["at"], game.unit("b")["formation"]) == ([30, 4], "scattered")
    game.do("hold", unit="spare")
    game.turn_of("b").do("rally", unit="b", dice={"rally/b": 6})
    assert game.unit("b")["status"] == "fled"


@pytest.mark.rule("M19")
def test_a_hero_within_six_inches_rallies_it():
    game = battle([unit("r", (30, 30)), hero("h", (30, 22), command=7), hero("mute", (30, 33))], [unit("b")])
    game.rule("r", fleeing=True)
    game.rule("h", to=[30, 21.5])
    assert game.refused("rally", unit="h", target="r") == game.refused("rally", unit="mute", target="r") == "M19"
    game.rule("h", to=[30, 22])
    game.do("rally", unit="h", target="r", dice={"rally/h": 7})
    assert [game.unit("r")[name] for name in ("fleeing", "acted", "formation")] == [False, False, "scattered"]


@pytest.mark.rule("M11", "M12", "M19")
def test_a_real_table_takes_the_distance_the_men_and_the_arc_as_typed():
    game = facing(miniatures=True)
    game.do("charge", unit="r", target="b", distance=4.5, men=6, arc="rear", dice={"attack/r": 2, "nerve/b/r": 7})
    assert game.blow["total"] == 44  # 4 × 6 − 1½ + 20 + 2
    game.do("rally", unit="b", distance=5, dice={"rally/b": 9})
    assert game.unit("b")["status"] == "fled"


@pytest.mark.rule("M11", "M18")
def test_the_odds_of_a_charge_are_exact():
    odds = facing(3, red={"proficiency": 9}, blue={"command": 6}).preview("charge", unit="r", target="b")
    assert odds["dead"] == {9: Fraction(9, 10), 10: Fraction(1, 10)}
    stands = Fraction(6, 10)
    assert odds["units"]["b"]["flees"] == 1 - stands * (Fraction(9, 10) + stands**2 / 10)
    assert [each["key"] for each in odds["throws"]] == ["nerve/b/r", "attack/r", "morale/b/half", "morale/b/ten"]
