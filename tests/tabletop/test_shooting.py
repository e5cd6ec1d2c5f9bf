"""Volleys, spells and engines."""

from fractions import Fraction

import pytest

from app.kernel.errors import Forbidden
from tests.tabletop.kit import BLUE, RED, battle, hero, unit

MAGE = {"magic": 5, "spell_lists": ["lore"]}


def archers(men=10, blue=None, **fields):
    """They are 12 inches from their target, which has a friend of theirs 4 inches from its centre."""
    reds = [unit("r", (30, 30), men, weapon="bow"), unit("friend", (30, 21))]
    return battle(reds, [unit("b", (30, 16), **blue or {})], **fields)


def mage(**card):
    return battle(
        [hero("h", (30, 30), **MAGE | card), unit("r", (10, 30))],
        [unit("b", (30, 15), mount="horse"), unit("b2", (45, 15))],
    )


@pytest.mark.rule("M13")
def test_the_circle_is_at_least_distance_over_proficiency_and_hits_friends():
    game = archers()
    assert game.refused("shoot", unit="r", target="b", radius=2.9) == "M13"
    assert game.refused("shoot", unit="friend", target="b") == game.refused("shoot", unit="r", target="friend") == "M13"
    tight, wide = (game.preview("shoot", unit="r", target="b", radius=radius) for radius in (None, 4))
    assert (tight["radius"], tight["friends"], wide["friends"]) == (3, [], ["friend"])
    game.do("shoot", unit="r", target="b", radius=4, dice={"attack/r": 5})
    assert [game.unit(id)["hits"] for id in ("b", "friend")] == [16, 16]


@pytest.mark.rule("M13")
def test_the_dead_cannot_outnumber_the_shooters_and_the_defender_shares_them_out():
    game = archers(blue={"armour": ["mail"]})
    game.rule("r", hits=2)
    game.do("set_tables", tables={"missile_results": [{"total": 1, "kills": 1}, {"total": 12, "kills": 5}]})
    assert game.preview("shoot", unit="r", target="b", radius=4)["shared"] == Fraction(7, 10)
    game.do("shoot", unit="r", target="b", radius=4, dice={"attack/r": 5})
    (prompt,) = game.state()["prompts"]
    assert (prompt["team"], prompt["dead"], prompt["most"]) == ("blue", 2, {"b": 1, "friend": 2})
    assert game.refused("hold", unit="friend") == "M13"
    assert {game.refused("share_losses", losses=losses) for losses in ({"b": 2}, {"friend": 1})} == {"M13"}
    with pytest.raises(Forbidden):
        game.do("share_losses", RED, losses={"b": 1, "friend": 1})
    game.do("share_losses", BLUE, losses={"friend": 2})
    assert ([game.unit(id)["hits"] for id in ("b", "friend")], game.state()["actors"]) == ([20, 18], ["b"])


@pytest.mark.rule("M13")
def test_nobody_shoots_with_proficiency_zero():
    game = battle([unit("r", (30, 30), weapon="bow", proficiency=0)], [unit("b", (30, 20))])
    assert game.refused("shoot", unit="r", target="b") == "M13"


@pytest.mark.rule("M6")
@pytest.mark.parametrize(
    ("time", "value"), [("06:00", 40), ("17:59", 40), ("18:00", 30), ("21:59", 30), ("22:00", 20), ("05:59", 20)]
)
def test_shooting_fades_with_the_light(time, value):
    assert archers(time=time).preview("shoot", unit="r", target="b")["units"]["b"]["value"] == value


@pytest.mark.rule("M6")
def test_a_round_takes_round_minutes():
    assert archers(time="23:50", settings={"round_minutes": 25}).next_round().state()["battle"]["time"] == "00:15"


@pytest.mark.rule("M10", "M13")
def test_fire_at_a_scattered_unit_is_halved_at_a_real_table_too():
    game = archers(blue={"formation": "scattered"}, miniatures=True)
    game.do("shoot", unit="r", target="b", distance=12, struck=["friend"], dice={"attack/r": 1})
    assert [blow["total"] for blow in game.told("attacked")[0]["blows"]] == [21, 41]


@pytest.mark.rule("M14")
@pytest.mark.parametrize(
    ("result", "east", "south"),
    [(2, 0, 0), (3, 1, 0), (4, 1, 1), (6, 0, 1), (8, -1, 1), (9, -1, -1), (7, 0, -1), (5, 1, -1)],
)
def test_a_spell_scatters_by_the_diagram_with_up_away_from_the_caster(result, east, south):
    game = battle([hero("h", (20, 20), **MAGE | {"magic": 1})], [unit("b", (50, 3))])
    game.do(
        "cast", unit="h", spell="hail", at=[35, 20], dice={"aim/h": result + 1, "scatter/h": 4 if result > 2 else "?"}
    )
    step = 4 / (abs(east) + abs(south) or 1) ** 0.5
    assert game.told("landed")[0]["centre"] == pytest.approx([35 + east * step, 20 + south * step], abs=0.01)


@pytest.mark.rule("M14")
def test_an_area_spell_hits_every_unit_under_it_with_no_cap():
    game = mage()
    game.rule("b2", to=[40, 15])
    odds = game.preview("cast", unit="h", spell="hail", at=[35, 15])
    assert (odds["scatter"][0]["chance"], sum(each["chance"] for each in odds["scatter"])) == (Fraction(7, 10), 1)
    assert sum(odds["units"]["b"]["kills"].values()) == 1
    game.do("cast", unit="h", spell="hail", at=[35, 15], dice={"aim/h": 7, "attack/h": 10})
    assert [game.unit(id)["hits"] for id in ("b", "b2")] == [16, 16]


@pytest.mark.rule("M14")
def test_at_a_real_table_the_caster_says_what_a_scattered_spell_fell_on():
    game = battle([hero("h", **MAGE), unit("r")], [unit("b")], miniatures=True)
    game.do("cast", unit="h", spell="hail", target="b", distance=10, dice={"aim/h": 9, "scatter/h": 6})
    (prompt,) = game.state()["prompts"]
    assert (prompt["team"], prompt["direction"], prompt["inches"]) == ("red", 4, 6)
    game.do("name_struck", struck=["r"], dice={"attack/h": 1})
    assert [game.unit(id)["hits"] for id in "rb"] == [17, 20]


@pytest.mark.rule("M6", "M15")
def test_an_engine_aims_by_proficiency_and_needs_its_crew_and_its_distance():
    game = battle([unit("r", (30, 35), 4, engine="onager", proficiency=6)], [unit("b", (30, 15))], time="23:00")
    assert game.refused("fire", unit="r", at=[30, 30]) == game.refused("fire", unit="r", at=[30, 1]) == "M15"
    game.do("fire", unit="r", target="b", dice={"aim/r": 8, "attack/r": 1})
    assert game.blow["total"] == 21
    game.rule("r", hits=2)
    assert game.turn_of("r").refused("fire", unit="r", target="b") == "M15"


@pytest.mark.rule("M16")
@pytest.mark.parametrize(("die", "hits"), [(5, [3, 19]), (6, [2, 20])])
def test_a_failed_spell_strikes_its_caster(die, hits):
    game = mage()
    game.do("cast", unit="h", spell="damage", target="b", dice={"magic/h": die, "attack/h": 1})
    assert [game.unit(id)["hits"] for id in "hb"] == hits


@pytest.mark.rule("M16", "M17")
def test_a_curse_calls_for_a_riding_test_and_lasts_to_the_end_of_the_next_round():
    game = mage()
    game.do("cast", unit="h", spell="curse", target="b", dice={"magic/h": 2})
    assert [each["test"] for each in game.told("tested")] == ["magic", "riding"]
    assert [game.next_round().unit("b")["stats"]["proficiency"] for _round in range(2)] == [0, 4]


@pytest.mark.rule("M16")
@pytest.mark.parametrize(
    ("spell", "target", "read", "value"),
    [
        ("bless", "r", lambda unit: unit["stats"]["proficiency"], 6),
        ("ward", "r", lambda unit: unit["stats"]["defence"], 6),
        ("heal", "h", lambda unit: unit["hits"], 3),
        ("fear", "b", lambda unit: unit["fleeing"], True),
    ],
)
def test_the_other_effects(spell, target, read, value):
    game = mage()
    game.rule("h", hits=2)
    ruling = {"reason": "test", "tests": {"magic": True, "nerve": False}}
    game.do("cast", unit="h", spell=spell, target=target, ruling=ruling)
    assert read(game.unit(target)) == value
