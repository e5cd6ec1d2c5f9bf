import pytest

from app.kernel.errors import Malformed
from tests.campaign.kit import PLAIN, at, force, refused, table, town, village

rule = pytest.mark.rule
RED, BLUE = {"general": 1, "spears": 20, "riders": 5}, {"spears": 12, "bows": 4, "riders": 2}
FIELD = "1-field-a-b"


def meeting(red=RED, blue=BLUE, order=None, others=(), **more):
    """Red marches onto blue, which stands still."""
    forces = force("a", "red", at(4), 3, **red), force("b", "blue", at(5), 3, **blue)
    return table(*forces, *others, **more).march(a={"to": at(5), **(order or {})})


def fighting(**more):
    game = meeting(**more)
    game.answer("meeting", "fight")
    game.answer("roles")
    return game


def ground(game):
    return {feature.square: feature.kind for feature in game.battle.terrain}


def dice(battle=FIELD, **throws):
    return {f"{purpose}/{battle}": faces for purpose, faces in throws.items()}


@rule("C4")
@pytest.mark.parametrize(
    ("red", "blue", "leaving"),
    [
        ("withdraw", "fight", None),
        ("stay", "stay", None),
        ("stay", "withdraw", ["b"]),
        ("withdraw", "withdraw", ["a", "b"]),
    ],
)
def test_enemies_fight_unless_both_agree_and_one_withdraws(red, blue, leaving):
    game = meeting()
    with refused("C2"):
        game.do("end_phase")
    game.answer("meeting", red, "red", by="red")
    game.answer("meeting", blue, "blue", by="blue")
    assert bool(game.state.battles) == (leaving is None)
    assert [id for id in "ab" if game[id].leaving] == (leaving or [])


@rule("C4")
def test_an_answer_that_comes_too_late_or_from_the_wrong_player_is_stale():
    game = meeting()
    with refused(None):
        game.answer("meeting", "withdraw", "blue", by="red")
    late = game.prompt("meeting", "blue").id
    game.answer("meeting", "fight", "red", by="red")
    with refused(None):
        game.do("answer", by="blue", prompt=late, choice="withdraw")


@rule("C4")
def test_the_moderator_pairs_off_three_sides_and_allies_fight_as_one():
    forces = [
        force(id, team, at(*hex))
        for id, team, hex in [("a", "red", (4, 4)), ("b", "blue", (6, 4)), ("c", "green", (5, 3))]
    ]
    game = table(*forces).march(a=at(5), b=at(5), c=at(5))
    assert (game.prompt("pairing").team, game.prompt("pairing").options) == (None, ("a+b", "a+c", "b+c"))
    game.answer("pairing", "b+c")
    assert {prompt.team for prompt in game.state.prompts.values()} == {"blue", "green"}
    game.do("set_relation", teams=["red", "green"], relation="allied")
    game.answer("meeting", "fight")
    assert [[each.force for each in party] for party in (game.battle.attacker, game.battle.defender)] == [
        ["b"],
        ["a", "c"],
    ]


@rule("C22")
@pytest.mark.parametrize(
    ("sign", "kinds", "squares", "expected"),
    [
        (".", "5 6", "20 20", {20: "ravine", 1: "rocks"}),
        ("f", "2 4", "1 2 3 4 5", {1: "swamp", 2: "stream", 3: "wood", 4: "wood", 5: "wood"}),
        ("m", "1 6", "1 2 3 4 5", {1: "wood", 2: "rocks", 3: "hill", 4: "hill", 5: "hill"}),
    ],
)
def test_dice_lay_out_the_20_squares(sign, kinds, squares, expected):
    game = meeting(rows=[sign * 16] * 9, roads=[{"hexes": [at(4), at(5)]}])
    game.answer("meeting", "fight", dice=dice(features=2, feature_kinds=kinds, feature_squares=squares))
    assert ground(game) == expected
    assert [len(row) for row in game.view().sheet(FIELD).rows] == [5] * 4


@rule("C22")
@pytest.mark.parametrize(
    ("sign", "houses", "feature", "expected"), [(".", 4, 3, [4]), (".", 5, 4, [3, 2]), ("f", 3, 3, [3])]
)
def test_a_village_has_houses_and_on_4_to_6_a_feature(sign, houses, feature, expected):
    places = [village("inn", "blue", at(5))]
    game = meeting(rows=[sign * 16] * 9, roads=[{"hexes": [at(4), at(5)]}], settlements=places)
    game.answer("militia", "decline")
    game.answer("sally")
    game.answer("storm", "storm", dice=dice("1-storm-a-b", houses=houses, village_square=7, village_feature=feature))
    built = [each for each in game.battle.terrain if each.kind == "houses"]
    assert [(each.houses, each.barricaded) for each in built] == [(count, sign == "f") for count in expected]
    assert len(game.battle.terrain) - len(built) == (feature >= 4)
    assert game.last("battle_set")["dice"][0]["sides"] == (3 if sign == "f" else 6)


@rule("C22", "C23")
@pytest.mark.parametrize(("choice", "attacker"), [("attack", "blue"), ("defend", "red")])
def test_the_weaker_side_sees_the_ground_and_chooses_who_attacks(choice, attacker):
    game = meeting()
    game.answer("meeting", "fight")
    assert game.view("blue").state.battles[FIELD].terrain
    game.answer("roles", choice, by="blue")
    assert game.battle.attacker[0].team == attacker


@rule("C23")
@pytest.mark.parametrize(("die", "chooser"), [(3, "red"), (4, "blue")])
def test_a_die_says_which_of_equals_is_the_weaker(die, chooser):
    game = meeting(red=BLUE)
    game.answer("meeting", "fight", dice=dice(weaker=die))
    assert game.prompt("roles").team == chooser


@rule("C24")
def test_patrols_arrive_on_table_turn_3_or_5_but_not_at_a_settlement():
    game, arrivals = fighting(order={"patrols": True}), []
    assert game.battle.attacker[0].reserves == {"riders": 4}
    for _turn in range(6):
        arrivals.append(game.view().sheet(FIELD).reserves_may_arrive)
        game.do("table_turn", battle=FIELD, mark="attack")
    assert arrivals == [False, False, True, False, True, False]
    assert not fighting(order={"patrols": True}, settlements=[town("inn", None, at(5))]).battle.attacker[0].reserves


@rule("C25")
def test_each_infantryman_builds_half_an_inch_or_standing_still_3_or_1_of_wall():
    battle = fighting().battle
    assert (battle.attacker[0].camp.inches, battle.defender[0].camp.inches) == (21 * 0.5, 16 * 3)
    game = table(force("a", "red", at(4))).march(a={"camp": "wall"}).reckon().march()
    assert (game["a"].camp.kind, game["a"].camp.inches) == ("wall", 10)
    assert game.reckon().march(a=at(5))["a"].camp is None


def tap(game, marks):
    for mark in marks.split():
        assert not game.view().sheet(game.battle.id).counters.winner
        game.do("table_turn", by="red", battle=game.battle.id, mark=mark)
    counters = game.view().sheet(game.battle.id).counters
    return counters.winner, counters.ending


@rule("C26")
@pytest.mark.parametrize(
    ("marks", "ending"),
    [
        ("quiet " * 5, ("defender", "unattacked")),
        ("quiet " * 4 + "attack " + "quiet " * 5, (None, None)),
        ("attack attacker_cleared " + "quiet " * 4, ("attacker", "withdrawn")),
        ("defender_cleared quiet quiet quiet melee " + "quiet " * 4, ("defender", "withdrawn")),
    ],
)
def test_one_tap_a_turn_keeps_a_field_battles_counters(marks, ending):
    assert tap(fighting(), marks) == ending


@rule("C26")
def test_a_storm_ends_after_4_turns_running_inside_with_no_melee():
    game = meeting(settlements=[town("inn", "blue", at(5))])
    game.answer("militia")
    game.answer("sally")
    game.answer("storm", "storm")
    assert tap(game, "attack inside inside inside melee " + "inside " * 4) == ("attacker", "captured")
    game.do("take_back_table_turn", battle=game.battle.id)
    assert tap(game, "") == (None, None)
    with refused(None):
        game.do("table_turn", battle=game.battle.id, mark="inside", turn=8)


@rule("C27", "C28", "C31")
def test_only_the_destroyed_and_the_fled_roll_for_their_fate():
    game, faces = fighting(), "1 2 3 4 5 6"
    throws = {f"{fate}/a/spears/{FIELD}": faces for fate in ("destroyed", "fled")}
    game.result("red", destroyed={"a/spears": 6}, fled={"a/spears": 6}, dice=throws)
    assert game.last("casualties")["for_good"] == {"spears": 3}
    assert (game["b"].figures, game["a"].morale, game["b"].morale) == (BLUE, 2, 2)
    spears = [game["a"].figures["spears"], *(game.reckon()["a"].figures["spears"] for _turn in range(4))]
    assert spears == [8 + 3, 11, 11 + 4, 15, 15 + 2]


@rule("C27")
@pytest.mark.parametrize("losses", [{"b/spears": 7}, {"b/knights": 1}, {"spears": 1}])
def test_a_result_cannot_lose_what_was_not_there(losses):
    with pytest.raises(Malformed):
        fighting().result("red", destroyed=losses, fled=losses)


@rule("C28")
def test_a_character_always_returns_and_with_no_force_to_the_nearest_friendly_settlement():
    game = fighting(blue={"hero": 1}, settlements=[town("far", "green", at(15)), village("near", "green", at(9))])
    game.result("red", destroyed={"b/hero": 1}, dice={f"destroyed_pursued/b/hero/{FIELD}": 6})
    assert [(due.round, due.figures) for due in game.state.due] == [(5, {"hero": 1})]
    for _turn in range(5):
        game.reckon()
    assert game.state.due
    game.do("set_relation", teams=["blue", "green"], relation="allied")
    assert (game["blue-1"].hex, game["blue-1"].figures, game.state.due) == (at(9), {"hero": 1}, ())


@rule("C29")
def test_the_loser_picks_a_foot_figure_for_each_extra_rider_before_the_dice():
    game = fighting()
    game.result("red", destroyed={"a/riders": 1, "b/bows": 2, "b/riders": 1}, fled={"b/spears": 4})
    assert (game.prompt("pursuit").team, game.prompt("pursuit").facts["number"]) == ("blue", 4 - 1)
    assert not game.told("casualties")
    with refused("C29"):
        game.answer("pursuit", figures={"b/spears/fled": 2})
    faces = {"fled_pursued/b/spears": "1 2 5", "fled/b/spears": 2, "destroyed/b/bows": "1 1", "destroyed/b/riders": 1}
    game.answer("pursuit", figures={"b/spears/fled": 3}, dice=dice(**faces))
    assert game.last("casualties", force="b")["for_good"] == {"spears": 2}


@rule("C30")
@pytest.mark.parametrize(("orders", "hex"), [({"a": at(7)}, at(7)), ({}, at(4))])
def test_the_loser_goes_where_ordered_or_else_back(orders, hex):
    game = fighting()
    game.result("blue")
    assert not game.state.prompts
    assert game.reckon().march(**orders)["a"].hex == hex


@rule("C30", "C14")
def test_a_loser_with_no_way_back_takes_any_free_hex_and_with_none_has_fled():
    game = fighting()
    game.result("red")
    assert game.reckon().march()["b"].hex == at(6)
    game = fighting(rows=[*["~" * 16] * 4, PLAIN[0][:6] + "~" * 10], others=[force("c", "red", at(3))])
    game.result("red")
    game.reckon().do("set_force", force="c", hex=at(4), reason="Cuts off the retreat")
    game.do("set_force", force="a", supply=0, figures={"general": 0, "spears": 0}, reason="Fast, if it takes no trains")
    game.march(a=at(0))
    assert game.last("casualties", force="b")["fled"] == BLUE
    assert ("b" in game.state.forces, len(game["a"].trains), game["a"].hex) == (False, 3, at(0))


@rule("C32")
def test_a_force_with_no_general_suffers_for_one_battle():
    game = fighting()
    assert [each.general_killed for each in game.battle.contingents] == [False, True]
    assert game.view().world.settings.no_general_spirit == 2
    game.result("blue", destroyed={"a/general": 1}, dice=dice(**{"destroyed/a/general": 6}))
    game.reckon().march(b=at(4)).answer("meeting", "fight")
    assert {each.force: each.general_killed for each in game.battle.contingents} == {"a": True, "b": False}


@rule("C27")
def test_more_destroyed_and_fled_than_there_were_are_refused_by_their_names():
    with pytest.raises(Malformed, match="“b, Bows”: 5 is more than the 4 there are"):
        fighting().result("red", destroyed={"b/bows": 3}, fled={"b/bows": 2})
