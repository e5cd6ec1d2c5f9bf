"""Maps, armies and who shares a hex (S1 to S3, S5, S25, S26)."""

import pytest

from app.kernel.errors import Malformed
from app.scenarios.library import bundled
from app.strategic.diplomacy import capture_offers
from tests.kit import NITRA, OR, army, province, split_hex, started, team, teams, types

rule = pytest.mark.rule


def sharing(*more, **scenario):
    """Red's `a`, then green's `n`, have come to the split hex south:1,0. Only red has a refuge. Green is moving."""
    provinces = [*split_hex("south:1,0", "red", "green"), province("home", "red", "south:4,2")]
    armies = [army("a", "red", "south:0,0"), army("n", "green", "south:2,0"), *more]
    game = started(armies, provinces=provinces, **{"teams": teams("red", "green", "blue"), **scenario})
    game.do("move", army="a", to="south:1,0")
    game.do("end_turn")
    game.do("move", army="n", to="south:1,0")
    return game


def pair(units=("foot", "horse"), others=("bows",), **more):
    return started([army("a", "red", "south:0,0", units), army("b", "red", "south:1,0", others)], **more)


@rule("S1", "S2", "S6", "S8", "S10", "S11")
def test_1462_has_the_rulebooks_maps_limits_gates_and_times():
    data = bundled("1462")
    gates = {hex for gate in data["gates"] for hex in gate["hexes"]}
    assert {map["id"]: map["speed"] for map in data["maps"]} == {"north": 12, "south": 8, "crimea": 8}
    assert {each["id"] for each in data["teams"] if each.get("army_limit") == 10} == {"ottomans"}
    assert {each["id"] for each in data["teams"] if each.get("turn_seconds") == 60} == {"moscow", "ottomans"}
    border = {each["id"] for each in data["provinces"] if gates & set(each["hexes"])}
    assert border == {"bran", "braila", "kolozsvar", "munkacs", "nitra", "or"}


@rule("S1")
def test_a_hex_is_the_territory_of_its_provinces_owner():
    game = started([], provinces=[province("home", "red", "south:0,0")])
    assert [game.position.is_friendly("south:0,0", each) for each in ("red", "blue")] == [True, False]
    assert not game.position.is_friendly("south:1,0", "red")
    game.do("capture", province="home", team="blue")
    assert [game.position.is_friendly("south:0,0", each) for each in ("red", "blue")] == [False, True]


@rule("S2")
@pytest.mark.parametrize(("own", "limit"), [({}, 8), ({"army_limit": 10}, 10)])
def test_an_army_has_at_most_its_limit_of_units(own, limit):
    game = pair(["foot"] * (limit - 1), ["bows"] * 2, teams=[team("red", **own), team("blue")])
    game.refuses("S2", "raise_army", team="red", hex="south:5,0", units=["foot"] * (limit + 1))
    game.refuses("S2", "merge", army="b", into="a")
    game.do("edit_army", army="a", add=["foot"])
    game.refuses("S2", "edit_army", army="a", add=["foot"])
    game.refuses("S2", "transfer", army="b", to="a", units=["b.1"])
    game.do("transfer", army="b", to="a", units=["b.1"], back=["a.1"])
    assert len(game.health("a")) == limit


@rule("S2", "S5")
def test_an_army_over_a_lowered_limit_may_do_anything_but_grow():
    game = pair(["foot"] * 8)
    game.do("change_settings", settings={"army_limit": 4})
    game.do("edit_army", army="a", health={"a.1": 3}, remove=["a.8"])
    game.do("transfer", army="a", to="b", units=["a.7"])
    game.refuses("S2", "edit_army", army="a", add=["foot"])
    assert len(game.health("a")) == 6


@rule("S3")
def test_a_hex_holds_one_army():
    game = pair()
    game.refuses("S3", "move", army="a", to="south:1,0")
    game.refuses("S3", "relocate_army", army="a", to="south:1,0")
    game.refuses("S3", "raise_army", team="blue", hex="south:1,0", units=["foot"])


@rule("S3")
def test_a_split_hex_holds_two_armies_that_are_not_at_war_and_no_third():
    game = sharing(army("m", "green", "south:3,0"))
    assert (game.army("a")[0], game.army("n")[0], game.state()["battles"]) == ("south:1,0", "south:1,0", {})
    game.refuses("S3", "move", army="m", to="south:1,0")


@rule("S3")
def test_a_split_hex_is_the_territory_of_both_owners_and_stays_split_under_one():
    game = started(
        [army("a", "red", "south:0,0"), army("b", "red", "south:2,0")], provinces=split_hex("south:1,0", "red", "green")
    )
    assert [game.position.is_friendly("south:1,0", each) for each in ("red", "green", "blue")] == [True, True, False]
    game.do("capture", province="east", team="red")
    game.do("move", army="a", to="south:1,0")
    game.do("move", army="b", to="south:1,0")
    assert game.army("a") == game.army("b")


@rule("S3")
def test_when_war_is_declared_in_a_shared_hex_the_declarer_attacks():
    game = sharing()
    game.do("set_relation", teams=["red", "green"], relation="war")
    assert game.sides() == (["a"], ["n"])
    game = sharing()
    game.do("set_relation", teams=["green", "red"], relation="war")
    assert game.prompt() == ("stand_or_retreat", "a")


@rule("S3")
def test_war_declared_after_the_moves_is_fought_when_the_next_round_starts():
    game = sharing()
    game.finish_turns()
    game.do("set_relation", teams=["red", "green"], relation="war")
    assert (game.phase, game.state()["battles"]) == ("round_end", {})
    game.do("start_round")
    assert game.sides() == (["a"], ["n"])


@rule("S3")
@pytest.mark.parametrize(
    ("enemies", "attacked"), [(["red"], "a"), (["green"], "n"), (["green", "red"], "a")], ids=["red", "green", "both"]
)
def test_an_enemy_attacks_the_army_it_is_at_war_with_or_the_first_to_arrive(enemies, attacked):
    game = sharing(army("e", "blue", "south:6,0"), wars=[["blue", each] for each in enemies])
    game.do("end_turn")
    events = game.do("move", army="e", to="south:1,0")
    while game.prompts() and game.prompt()[0] == "interception":
        events += game.do("let_pass", army=game.prompt()[1])
    assert [event["defender"] for event in events if event["type"] == "attacked"] == [attacked]


def bystander():
    """Blue's `e` has attacked red's `a` in a split hex, and it is the turn of green, whose `n` stands there too."""
    game = sharing(army("e", "blue", "south:6,0"))
    game.finish_turns()
    game.do("set_order", teams=["blue", "green", "red"])
    game.do("start_round")
    game.do("move", army="e", to="south:1,0")
    game.do("stand", army="a")
    game.do("end_turn")
    return game


@rule("S3")
def test_the_bystander_may_leave():
    game = bystander()
    game.do("move", army="n", to="south:0,0")
    assert (game.army("n"), game.sides()) == (("south:0,0", "7/8"), (["e"], ["a"]))


@rule("S3", "S17")
@pytest.mark.parametrize("route", [{"to": "south:1,0"}, {"path": ["south:1,0"]}, {"path": []}])
def test_the_bystander_may_join_for_free_by_a_move_to_its_own_hex(route):
    game = bystander()
    game.refuses("S17", "move", army="n", **route)
    game.do("move", army="n", side="defender", **route)
    assert (game.army("n"), game.sides()) == (("south:1,0", "1"), (["e"], ["a", "n"]))


@rule("S3")
def test_the_bystander_that_does_nothing_stays_beside_the_winner():
    game = bystander()
    game.win("attacker", health={"a.1": 0})
    assert (game.army("n")[0], game.army("e")[0]) == ("south:1,0", "south:1,0")


@rule("S3")
def test_enemies_left_sharing_a_hex_fight_as_if_the_later_arrival_had_declared_war():
    game = sharing(army("e", "blue", "south:6,0"), wars=[["blue", "red"], ["blue", "green"]])
    game.do("end_turn")
    game.do("move", army="e", to="south:1,0")
    game.do("let_pass", army="n")
    game.do("retreat", army="a", to="south:4,2")
    assert game.sides() == (["e"], ["n"])


@rule("S5")
def test_units_move_between_adjacent_armies_and_both_keep_the_lesser_movement():
    game = pair()
    game.do("move", army="b", path=["south:2,0", "south:1,0"])
    game.do("transfer", army="a", to="b", units=["a.2"])
    assert (list(game.health("a")), list(game.health("b"))) == (["a.1"], ["b.1", "a.2"])
    assert (game.army("a")[1], game.army("b")[1]) == ("3/4", "3/4")


@rule("S5")
def test_adjacent_armies_merge():
    game = pair()
    assert types(game.do("merge", army="a", into="b")) == ["merged"]
    assert (list(game.state()["armies"]), list(game.health("b"))) == (["b"], ["b.1", "a.1", "a.2"])


@rule("S5")
def test_a_new_army_splits_off_into_a_free_adjacent_hex_for_the_cost_of_the_step():
    game = pair()
    game.refuses("S3", "split", army="a", to="south:1,0", units=["a.2"])
    game.refuses("S6", "split", army="a", to="south:3,0", units=["a.2"])
    game.refuses("S5", "split", army="a", to="south:0,1", units=["a.1", "a.2"])
    (event,) = game.do("split", army="a", to="south:0,1", units=["a.2"])
    assert (game.army("a"), game.army(event["new_army"])) == (("south:0,0", "7/8"), ("south:0,1", "7/8"))
    assert list(game.health(event["new_army"])) == ["a.2"]


@rule("S5", "S11")
def test_reorganising_is_for_one_teams_adjacent_armies_on_its_turn():
    game = pair()
    game.do("raise_army", team="green", hex="south:0,1", units=["foot"])
    game.refuses("S5", "merge", army="a", into="green-1")
    game.do("move", army="b", to="south:2,0")
    game.refuses("S5", "merge", army="a", into="b")
    game.do("move", army="b", to="south:1,0")
    game.do("end_turn")
    game.refuses("S11", "merge", army="a", into="b")
    game.refuses("S11", "split", army="a", to="south:0,1", units=["a.2"])


@rule("S5", "S10")
def test_units_are_not_handed_into_crimea_without_the_right():
    game = started([army("a", "red", "north:3,0", ["foot"] * 2), army("b", "red", "crimea:1,0", ["foot"] * 2)], **OR)
    game.refuses("S10", "transfer", army="a", to="b", units=["a.1"])
    game.refuses("S10", "split", army="a", to="crimea:0,1", units=["a.1"])
    game.do("transfer", army="b", to="a", units=["b.1"])
    assert "b.1" in game.health("a")


@rule("S5")
def test_the_moderator_raises_edits_and_disbands_armies_at_any_time_and_no_id_is_used_twice():
    game = started([army("a", "red", "south:0,0")])
    first = game.do("raise_army", team="blue", hex="south:5,0", units=["foot", "bows"], name="Guard")[0]["army"]
    game.do("edit_army", army=first, remove=[f"{first}.2"], add=["horse"], health={f"{first}.1": 2})
    assert (game.state()["armies"][first]["name"], game.health(first)) == ("Guard", {f"{first}.1": 2, f"{first}.3": 9})
    game.do("disband_army", army=first)
    second = game.do("raise_army", team="blue", hex="south:5,0", units=["foot"])[0]["army"]
    assert first != second
    assert list(game.state()["armies"]) == ["a", second]


@rule("S5")
@pytest.mark.parametrize(
    "command",
    [
        {"type": "edit_army", "army": "a", "health": {"a.1": 10}},
        {"type": "edit_army", "army": "a", "health": {"a.1": -1}},
        {"type": "edit_army", "army": "a", "remove": ["b.1"]},
        {"type": "edit_army", "army": "a", "add": ["dragons"]},
        {"type": "raise_army", "team": "nobody", "hex": "south:5,0", "units": ["foot"]},
        {"type": "raise_army", "team": "red", "hex": "south:99,0", "units": ["foot"]},
        {"type": "raise_army", "team": "red", "hex": "south:5,0", "units": []},
        {"type": "relocate_army", "army": "a", "to": "west:0,0"},
        {"type": "merge", "army": "a", "into": "a"},
        {"type": "transfer", "army": "a", "to": "b"},
        {"type": "disband_army", "army": "nobody"},
    ],
)
def test_an_edit_that_names_what_does_not_exist_is_malformed(command):
    with pytest.raises(Malformed):
        pair().do(**command)


@rule("S25")
def test_the_moderator_may_hand_any_province_to_any_team():
    game = started([], **NITRA)
    assert game.do("capture", province="nitra", team="blue")[0]["loser"] == "green"
    assert game.state()["provinces"] == {"nitra": {"owner": "blue"}}


@rule("S25")
def test_a_capture_is_offered_to_an_army_in_no_battle_on_an_enemys_seat():
    provinces = [province("foe", "blue", "south:2,0", "south:1,0"), province("neutral", "green", "south:3,0")]
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:7,0")], provinces=provinces)

    def offers_at(hex):
        game.do("move", army="a", to=hex)
        return [(offer.province.id, offer.army.id) for offer in capture_offers(game.position)]

    assert [offers_at(hex) for hex in ("south:1,0", "south:3,0", "south:2,0")] == [[], [], [("foe", "a")]]
    game.do("end_turn")
    game.do("move", army="d", to="south:2,0")
    assert capture_offers(game.position) == []


@rule("S26")
@pytest.mark.parametrize(("healing", "health"), [("round", 9), ("never", 4)])
def test_destroyed_units_are_gone_and_survivors_keep_their_wounds_until_healed(healing, health):
    armies = [army("a", "red", "south:0,0", ["foot", "foot"]), army("d", "blue", "south:1,0")]
    game = started(armies, settings={"healing": healing}, provinces=[province("home", "blue", "south:3,0")])
    game.do("move", army="a", to="south:1,0")
    game.do("stand", army="d")
    game.win("attacker", health={"a.1": 0, "a.2": 4, "d.1": 0})
    assert (list(game.state()["armies"]), game.health("a")) == (["a"], {"a.2": 4})
    game.next_round()
    assert game.health("a") == {"a.2": health}


@rule("S26")
def test_an_army_edited_down_to_no_units_is_gone():
    game = pair()
    game.do("edit_army", army="a", remove=["a.1"], health={"a.2": 0})
    assert list(game.state()["armies"]) == ["b"]
