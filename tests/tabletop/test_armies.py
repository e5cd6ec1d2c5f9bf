"""Cards, points, house tables, rulings, and what happens between battles."""

import pytest

from app.kernel.errors import Forbidden, Malformed
from app.kernel.inputs import Faulty
from app.tabletop.card import Card, bill, cost
from app.tabletop.experience import level_at
from app.tabletop.tables import Tables
from tests.tabletop.kit import BLUE, RED, TABLES, Game, area, battle, hero, scenario, unit

PLACES = [{"id": "town", "name": "Town", "kind": "town", "recruits": 30}]


def card(made):
    return {name: value for name, value in made.items() if name != "at"}


def won(lost=10):
    game = battle([unit("r")], [unit("b")], places=PLACES, place="town")
    game.rule("r", hits=20 - lost)
    game.do("concede", team="blue")
    return game


@pytest.mark.rule("M25")
def test_a_card_is_priced_line_by_line():
    fields = {"armour": ["mail"], "mount": "horse", "magic": 2, "spell_lists": ["lore"], "experience": 7.5}
    lines = bill(Card(**card(unit("u", hits=10, skills={"swimming": 5, "song": 1}, **fields))), Tables(**TABLES))
    basic = {"warriors": 10, "move": 6, "proficiency": 4, "general": 4, "magic": 2, "command": 5}
    extra = {"swimming": 3, "song": 0, "lore": 25, "experience": 7.5, "sword": 20, "mail": 30, "horse": 40}
    assert {line.id or line.kind: line.points for line in lines} == basic | extra
    assert cost(Card(**card(hero("h"))), Tables(**TABLES)) == 1 + 3 + 6 + 4 + 4 + 2


@pytest.mark.rule("M25")
def test_armour_costs_what_the_rulebook_says():
    assert [piece.cost for piece in Tables().armour] == [1, 2, 3, 5, 1, 2, 1, 1]


@pytest.mark.rule("M25")
def test_an_army_is_built_up_to_the_limit_and_only_by_its_own_team():
    game = Game(scenario([], [unit("b")], settings={"points_limit": 100}))
    game.do("put_unit", RED, team="red", card=card(unit("r", hits=27)))
    more = {"team": "red", "card": card(unit("r", hits=28))}
    assert (game.preview("put_unit", **more)["points_left"], game.refused("put_unit", **more)) == (-3, "M25")
    with pytest.raises(Forbidden):
        game.do("remove_unit", BLUE, unit="r")
    with pytest.raises(Faulty):
        game.do("put_unit", RED, team="red", card=card(unit("b", hits=1)))
    game.do("change_settings", settings={"points_limit": 99})
    assert game.refused("open_battle") == "M25"


@pytest.mark.rule("M1", "M2")
@pytest.mark.parametrize(
    ("fields", "where"),
    [
        ({"command": 0}, "command"),
        ({"skills": {"stealth": 5}}, "skills"),
        ({"weapon": "musket"}, "weapon"),
        ({"armour": ["mail", "mail"]}, "armour"),
        ({"leader": "b", "command": 0}, "leader"),
        ({"proficiency": 11}, "proficiency"),
    ],
)
def test_a_fault_on_a_card_is_named(fields, where):
    with pytest.raises(Faulty) as caught:
        Game(scenario([unit("r", **fields)], [hero("b", command=5)]))
    assert [fault.where for fault in caught.value.faults] == [f"teams[0].units[0].{where}"]


def test_a_table_is_replaced_in_play_unless_a_card_needs_what_would_go():
    game = battle([unit("r", armour=["mail"])], [unit("b")])
    with pytest.raises(Faulty, match=r"units\.r\.armour"):
        game.do("set_tables", tables={"armour": []})
    game.do("set_tables", tables={"armour": [{**TABLES["armour"][0], "defence": 2}]})
    assert game.unit("r")["stats"]["defence"] == 2
    game.do("set_tables", tables={"armour": None})
    assert game.unit("r")["stats"]["defence"] == 9


def test_the_moderator_draws_and_erases_on_the_table_only():
    game = Game(scenario([], []))
    game.do("draw", area=area("gate", "building", 1, 1, 50, 3), lock={"id": "bar", "at": [2, 3], "area": "gate"})
    with pytest.raises(Faulty, match=r"off the table.*gate"):
        game.do("set_field", width=48, depth=36)
    game.do("erase", area="gate")
    assert game.state()["field"] == {"width": 60, "depth": 40, "areas": [], "locks": [], "traps": []}


def test_only_a_moderator_rules_and_the_log_keeps_what_the_rules_made_of_it():
    game = battle([unit("r", (30, 23))], [unit("b", (30, 20))])
    melee, ruling = {"unit": "r", "target": "b"}, {"reason": "A wall", "losses": {"b": 1}}
    for extra in ({"ruling": ruling}, {"dice": {"attack/r": 10}}, {"men": 20}, {"arc": "rear"}):
        with pytest.raises(Forbidden):
            game.do("melee", RED, **melee, **extra)
    with pytest.raises(Malformed):
        game.do("melee", **melee, ruling={**ruling, "losses": {"r": 1}})
    game.do("melee", **melee, dice={"attack/r": 1}, ruling=ruling)
    (told,) = game.told("ruling")
    assert (told["computed"], told["ruled"], told["reason"], game.unit("b")["hits"]) == (
        {"b": 4},
        {"b": 1},
        "A wall",
        19,
    )


@pytest.mark.rule("M23")
def test_a_kill_gives_half_the_level_a_victory_four_and_flight_two():
    reds = [unit("r", (30, 23), weapon="axe", leader="h", command=0), hero("h", command=5), unit("idle", (10, 35))]
    game = battle(reds, [unit("b", (30, 20), 5, experience=20), unit("runner", (10, 5))])
    game.rule("runner", fleeing=True)
    game.do("melee", unit="r", target="b")
    gained = {id: each["card"]["experience"] for id, each in game.state()["units"].items()}
    assert gained == {"r": 0, "h": 1.5 + 4, "idle": 4, "b": 20, "runner": 2}
    assert game.unit("r")["level"] == 1


@pytest.mark.rule("M24")
def test_levels():
    needed = [5, 12, 20, 29, 39, 50, 62, 75, 89, 104, 120, 137, 155, 174, 194, 215, 237, 260, 284, 309]
    assert [(level_at(points - 0.5), level_at(points)) for points in needed] == [(n, n + 1) for n in range(20)]


@pytest.mark.rule("M26")
def test_with_thirty_a_round_he_may_raise_thirty_levies():
    game = won()
    assert game.refused("raise_levies", team="red", place="town", men=31) == "M26"
    game.do("raise_levies", RED, team="red", place="town", men=30)
    levies = game.unit("levies-1")["card"]
    assert [levies[name] for name in ("hits", "move", "proficiency", "general", "magic", "command")] == [
        30,
        1,
        1,
        1,
        1,
        1,
    ]
    assert game.refused("recruit", team="red", place="town", unit="r", men=1) == "M26"
    game.do("next_season")
    assert game.state()["places"]["town"]["left"] == 30


@pytest.mark.rule("M26")
def test_or_replace_the_ten_lost_and_raise_twenty():
    game = won()
    assert game.refused("recruit", team="red", place="town", unit="r", men=11) == "M26"
    assert game.refused("raise_levies", team="blue", place="town", men=1) == "M26"
    game.do("recruit", RED, team="red", place="town", unit="r", men=10)
    assert game.refused("raise_levies", team="red", place="town", men=21) == "M26"
    game.do("raise_levies", RED, team="red", place="town", men=20)
    assert [game.unit(id)["hits"] for id in ("r", "levies-1")] == [20, 20]


@pytest.mark.rule("M18", "M23", "M26")
def test_an_army_carries_its_losses_and_experience_into_the_next_battle():
    game = won(lost=6)
    game.do("open_battle")
    assert [game.unit("r")[name] for name in ("hits", "began", "experience", "status")] == [14, 14, 4, "on_table"]
