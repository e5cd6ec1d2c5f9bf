"""Stealth, locks and traps."""

import json

import pytest

from app.kernel.errors import Forbidden, Malformed
from app.kernel.roles import PROJECTOR
from tests.tabletop.kit import BLUE, RED, area, battle, hero, unit

HOUSE = area("house", "building", 28, 25, 32, 29)


def thief(**field):
    fox = hero("fox", (30, 30), skills={"stealth": 8, "locks": 5, "traps": 5}, traps=["pit"])
    return battle([fox, unit("r", (10, 35))], [unit("b", (30, 20), weapon="bow", move=10)], field=field)


def hidden():
    game = thief()
    game.do("hide", unit="fox", dice={"stealth/fox": 3})
    return game


@pytest.mark.rule("M20")
@pytest.mark.parametrize(
    ("areas", "hits", "stat"),
    [
        ([], 3, 3),
        ([HOUSE], 3, 13),
        ([area("behind", "rock", 28, 31, 32, 33)], 3, 3),
        ([area("wood", "forest", 20, 25, 40, 35)], 2, 6),
    ],
)
def test_cover_and_wounds_change_the_skill(areas, hits, stat):
    game = thief(areas=areas)
    if hits < 3:
        game.rule("fox", hits=hits)
    assert game.preview("hide", unit="fox")["throws"][0]["stat"] == stat


@pytest.mark.rule("M20")
def test_he_vanishes_for_two_rounds_and_reappears_within_twice_his_move():
    game = hidden().next_round()
    assert game.refused("reappear", unit="fox") == "M20"
    game.next_round().turn_of("fox")
    assert game.refused("reappear", unit="fox", to=[42.25, 30]) == game.refused("hold", unit="fox") == "M20"
    game.do("reappear", RED, unit="fox", to=[42, 30])
    assert game.state(BLUE)["units"]["fox"]["at"] == [42, 30]


@pytest.mark.rule("M20")
@pytest.mark.parametrize("role", [BLUE, PROJECTOR])
def test_nothing_tells_the_enemy_or_the_projector_of_him(role):
    game = hidden()
    events = game.events + game.rule("fox", to=[31, 30])
    assert [each["type"] for each in events if role.may_know(each.get("secret_to"))] == ["hero_vanished"]
    assert "fox" not in json.dumps(game.state(role)) + repr(game.view(role).options("b"))
    assert game.state(RED)["units"]["fox"]["status"] == "hidden"


@pytest.mark.rule("M20")
def test_no_refusal_tells_him_from_one_who_does_not_exist_and_he_is_in_nobodys_way():
    game = hidden()
    for error, type, field in ((Malformed, "shoot", "target"), (Forbidden, "hold", "unit")):
        answers = set()
        for id in ("fox", "nobody"):
            with pytest.raises(error) as caught:
                game.do(type, BLUE, **{"unit": "b", field: id})
            answers.add(caught.value.text.template)
        assert len(answers) == 1
    game.do("move", BLUE, unit="b", to=[30, 30])
    assert game.unit("b")["at"] == game.unit("fox")["at"]


@pytest.mark.rule("M21")
@pytest.mark.parametrize(("test", "jam", "status"), [(5, "?", "open"), (6, 9, "locked"), (6, 10, "jammed")])
def test_a_lock_opens_holds_or_jams_for_good(test, jam, status):
    game = thief(areas=[HOUSE], locks=[{"id": "door", "at": [30, 29], "area": "house"}])
    game.do("pick_lock", unit="fox", lock="door", dice={"locks/fox": test, "jam/fox": jam})
    assert game.state()["field"]["locks"][0]["status"] == status
    assert (game.preview("move", unit="fox", to=[30, 27])["refusal"] is None) == (status == "open")
    assert (game.preview("pick_lock", unit="fox", lock="door")["refusal"] is None) == (status == "locked")


@pytest.mark.rule("M22")
@pytest.mark.parametrize(("die", "traps"), [(5, 1), (6, 0)])
def test_a_trap_is_set_or_destroyed(die, traps):
    game = thief()
    game.do("set_trap", unit="fox", kind="pit", dice={"traps/fox": die})
    assert (len(game.state()["field"]["traps"]), game.unit("fox")["traps"]) == (traps, [])


@pytest.mark.rule("M22")
@pytest.mark.parametrize(("dice", "hits"), [({"traps/fox": 5}, 3), ({"traps/fox": 6, "trap/t": 1}, 2)])
def test_a_trap_is_disarmed_or_set_off(dice, hits):
    game = thief(traps=[{"id": "t", "kind": "pit", "at": [30, 27]}])
    game.do("disarm_trap", unit="fox", trap="t", dice=dice)
    assert (game.state()["field"]["traps"], game.unit("fox")["hits"]) == ([], hits)


@pytest.mark.rule("M22")
@pytest.mark.parametrize(("team", "hits"), [("red", 19), ("blue", 20)])
def test_a_trap_springs_under_any_but_those_who_set_it(team, hits):
    game = thief(traps=[{"id": "t", "kind": "pit", "at": [34, 23], "team": team}])
    game.turn_of("b").do("move", unit="b", to=[30, 27], dice={"trap/t": 1 if team == "red" else "?"})
    assert game.unit("b")["hits"] == hits


@pytest.mark.rule("M23")
@pytest.mark.parametrize(("men", "hides", "gain"), [(1, False, 1.5), (1, True, 1.5), (2, False, 0)])
def test_a_kill_by_a_trap_is_its_setters(men, hides, gain):
    fox = hero("fox", (30, 30), skills={"stealth": 8, "traps": 5}, traps=["pit"])
    game = battle([fox], [unit("b", hits=men, experience=20), unit("other")])
    game.do("set_trap", unit="fox", kind="pit", dice={"traps/fox": 2})
    if hides:
        game.turn_of("fox").do("hide", unit="fox", dice={"stealth/fox": 2})
    game.do("spring_trap", trap="trap-1", unit="b", dice={"trap/trap-1": 1})
    assert game.unit("fox")["experience"] == gain
    named = [event for event in game.events if event.get("unit") == "fox"]
    assert all(bool(event.get("secret_to")) == hides for event in named)


@pytest.mark.rule("M20")
def test_the_card_of_a_unit_that_he_led_does_not_give_him_away():
    fox = hero("fox", command=5, skills={"stealth": 8})
    game = battle([unit("r", leader="fox", command=0), fox], [unit("b")])
    game.rule("r", hits=0)
    game.do("hide", unit="fox", dice={"stealth/fox": 3})
    assert "fox" not in json.dumps(game.state(BLUE))
