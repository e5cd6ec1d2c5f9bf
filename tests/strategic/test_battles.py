"""Attacks, reinforcements, the ambush and the follow-up (S16, S17, S19 to S21)."""

import pytest

from app.kernel.errors import Malformed
from tests.kit import OR, Game, army, hex_map, province, scenario, split_hex, started, team, teams

rule = pytest.mark.rule


def battle(*more, defenders=("foot",), **scenario):
    """Red's `a` has attacked blue's `d` at south:2,0, which had nowhere to go. It is still red's turn."""
    game = started([army("a", "red", "south:1,0"), army("d", "blue", "south:2,0", defenders), *more], **scenario)
    game.do("move", army="a", to="south:2,0")
    return game


def wallachian(defenders=8, *more):
    order = [team("red", abilities=["ambush"]), team("blue"), team("green")]
    return battle(*more, defenders=["foot"] * defenders, teams=order)


def opened(game):
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    return game.state()["battles"]["b1"]


def absent(table):
    return [id for id, unit in table["units"].items() if unit["status"] == "absent"]


@rule("S16")
def test_an_army_attacks_by_moving_into_an_enemys_hex_and_a_defender_that_stands_is_fought_there():
    game = started(
        [army("a", "red", "south:1,0"), army("d", "blue", "south:2,0")],
        provinces=[province("home", "blue", "south:4,0")],
    )
    game.do("move", army="a", to="south:2,0")
    assert (game.prompt(), game.state()["battles"]) == (("stand_or_retreat", "d"), {})
    game.do("stand", army="d")
    table = game.state()["battles"]["b1"]
    assert (table["hex"], table["status"], game.sides()) == ("south:2,0", "waiting", (["a"], ["d"]))


@rule("S16", "S24")
def test_a_defender_with_nowhere_to_go_is_not_asked():
    game = battle()
    assert (game.prompt(), game.sides()) == (None, (["a"], ["d"]))


@rule("S16")
def test_the_two_teams_must_be_at_war_and_the_moderator_may_declare_it_with_the_move():
    game = started([army("a", "red", "south:1,0"), army("n", "green", "south:2,0")])
    game.refuses("S3", "move", army="a", to="south:2,0")
    game.do("move", army="a", to="south:2,0", declare_war=True)
    assert game.position.at_war("red", "green")
    assert game.sides() == (["a"], ["n"])


@rule("S16")
def test_armies_in_a_battle_cannot_move_and_no_route_passes_through_its_hex():
    game = battle(army("n", "green", "south:3,0"), maps=[hex_map("south", 8, ".....")])
    game.refuses("S16", "move", army="a", to="south:1,0")
    game.refuses("S16", "relocate_army", army="a", to="south:1,0")
    game.turn_of("green")
    game.refuses("S16", "move", army="n", to="south:1,0")
    game.refuses("S16", "move", army="n", path=["south:2,0", "south:1,0"])


@rule("S17")
def test_the_attacker_and_later_teams_bring_armies_to_their_own_or_an_allys_side():
    more = [army("b", "red", "south:0,0"), army("e", "blue", "south:6,0"), army("n", "green", "south:6,2")]
    game = battle(*more, alliances=[["blue", "green"]])
    for id in "ben":
        game.do("move", army=id, to="south:2,0")
        game.do("end_turn")
    assert game.sides() == (["a", "b"], ["d", "e", "n"])


@rule("S17")
@pytest.mark.parametrize("alliances", [[], [["green", "red"], ["green", "blue"]]], ids=["none", "both"])
@pytest.mark.parametrize(("side", "sides"), [("attacker", (["a", "n"], ["d"])), ("defender", (["a"], ["d", "n"]))])
def test_an_army_must_name_the_side_unless_a_friend_is_on_exactly_one(alliances, side, sides):
    game = battle(army("n", "green", "south:4,0"), alliances=alliances)
    game.turn_of("green")
    game.refuses("S17", "move", army="n", to="south:2,0")
    game.do("move", army="n", to="south:2,0", side=side)
    assert game.sides() == sides


@rule("S17")
def test_an_army_never_joins_a_team_it_is_at_war_with_or_against_its_own():
    game = battle(army("b", "red", "south:0,0"), army("n", "green", "south:6,0"))
    game.do("set_relation", teams=["red", "blue"], relation="neutral")
    game.refuses("S17", "move", army="b", to="south:2,0", side="defender")
    game.turn_of("green")
    game.do("set_relation", teams=["green", "red"], relation="war")
    game.refuses("S17", "move", army="n", to="south:2,0", side="attacker")
    game.do("set_relation", teams=["green", "blue"], relation="war")
    game.refuses("S17", "move", army="n", to="south:2,0", side="defender")


def reinforced(**scenario):
    """`b`, and then `c`, have joined `a` by way of south:1,0."""
    game = battle(army("b", "red", "south:0,0"), army("c", "red", "south:0,1"), **scenario)
    game.do("move", army="b", path=["south:1,0", "south:2,0"])
    game.do("move", army="c", path=["south:1,0", "south:2,0"])
    return game


@rule("S17")
def test_the_lead_stays_and_the_others_step_off_free_to_where_they_came_from_or_the_nearest_free_hex():
    game = reinforced()
    game.win("attacker")
    assert [game.army(id) for id in "abc"] == [("south:2,0", "7/8"), ("south:1,0", "3/4"), ("south:3,0", "3/4")]


@rule("S17")
def test_the_first_surviving_winner_stays_if_the_lead_is_gone():
    game = reinforced()
    game.win("attacker", health={"a.1": 0})
    assert [game.army(id)[0] for id in "bc"] == ["south:2,0", "south:1,0"]


@rule("S17")
def test_winners_step_off_only_once_the_losers_have_retreated():
    game = reinforced(provinces=[province("home", "green", "south:1,0")])
    game.do("capture", province="home", team="blue")
    game.win("attacker")
    assert {game.army(id)[0] for id in "abcd"} == {"south:2,0"}
    game.do("retreat", army="d", to="south:1,0")
    assert [game.army(id)[0] for id in "bc"] == ["south:3,0", "south:1,1"]


@rule("S17")
def test_a_winner_steps_past_friends_to_a_free_hex_and_with_none_it_stays():
    def stepped_to(row):
        game = battle(army("b", "red", "south:3,0"), maps=[hex_map("south", 8, row)])
        game.do("move", army="b", to="south:2,0")
        for hex in ("south:1,0", "south:3,0"):
            game.do("raise_army", team="green", hex=hex, units=["foot"])
        game.win("attacker")
        return game.army("b")[0]

    assert (stepped_to("#...."), stepped_to("#...#")) == ("south:4,0", "south:2,0")


@rule("S17", "S3")
def test_a_split_hex_with_room_counts_as_free():
    game = battle(army("b", "red", "south:4,0"), provinces=split_hex("south:3,0", "red", "green"))
    game.do("move", army="b", to="south:2,0")
    game.do("raise_army", team="green", hex="south:3,0", units=["foot"])
    game.win("attacker")
    assert game.army("b")[0] == "south:3,0"


@rule("S17", "S10")
def test_a_winner_does_not_step_off_into_crimea_without_the_right():
    game = started(
        [army("a", "red", "north:2,0"), army("d", "blue", "north:3,0"), army("b", "red", "crimea:1,0")], **OR
    )
    game.do("move", army="a", to="north:3,0")
    game.do("move", army="b", to="north:3,0")
    game.win("attacker")
    assert game.army("b")[0] == "north:2,0"


@rule("S19")
@pytest.mark.parametrize(
    ("roll", "left_out", "ambusher"),
    [(1, 2, "attacker"), (2, 2, "attacker"), (3, 0, "attacker"), (4, 0, "attacker"), (5, 0, None), (6, 0, None)],
)
def test_the_ambush_catches_foragers_or_the_column_or_fails(roll, left_out, ambusher):
    game = wallachian()
    game.do("ambush", battle="b1", roll=roll)
    table = opened(game)
    assert (len(absent(table)), table["ambusher"]) == (left_out, ambusher)
    column = {unit["cell"] for unit in table["units"].values() if unit["cell"]}
    assert column == ({f"e{rank}" for rank in range(2, 10 - left_out)} if ambusher else set())


@rule("S19")
@pytest.mark.parametrize(("own", "brought", "quarter"), [(1, 0, 0), (1, 1, 1), (4, 1, 1), (3, 3, 2), (8, 2, 3)])
def test_the_quarter_is_picked_at_the_opening_from_the_whole_side_and_rounded_halves_up(own, brought, quarter):
    game = wallachian(own, *([army("e", "blue", "south:6,0", ["foot"] * brought)] if brought else []))
    game.do("ambush", battle="b1", roll=1)
    game.do("end_turn")
    if brought:
        game.do("move", army="e", to="south:2,0")
    assert len(absent(opened(game))) == quarter


@rule("S19")
def test_the_roll_is_optional_once_per_battle_and_before_it_opens():
    game = wallachian()
    game.do("ambush", battle="b1", roll=5)
    game.refuses("S19", "ambush", battle="b1")
    game = wallachian()
    assert opened(game)["ambusher"] is None
    game.refuses("S19", "ambush", battle="b1")
    with pytest.raises(Malformed):
        game.do("ambush", battle="b1", roll=7)


@rule("S19")
def test_only_a_side_that_a_wallachian_army_leads_may_roll():
    game = battle(army("n", "green", "south:4,0"), teams=[*teams("red", "blue"), team("green", abilities=["ambush"])])
    game.turn_of("green")
    game.do("move", army="n", to="south:2,0", side="defender")
    game.refuses("S19", "ambush", battle="b1")
    game = battle(teams=[team("red"), team("blue", abilities=["ambush"])])
    game.refuses("S19", "ambush", battle="b1", side="attacker")
    game.do("ambush", battle="b1", roll=3)
    assert opened(game)["ambusher"] == "defender"


@rule("S19")
def test_the_servers_roll_depends_on_the_games_secret_alone():
    def roll(secret):
        armies = [army("a", "red", "south:1,0"), army("d", "blue", "south:2,0")]
        game = Game(scenario(armies, teams=[team("red", abilities=["ambush"]), team("blue")]), secret=secret)
        game.do("start_round")
        game.do("move", army="a", to="south:2,0")
        return game.do("ambush", battle="b1")[0]["roll"]

    rolls = [roll(bytes([number])) for number in range(8)]
    assert rolls == [roll(bytes([number])) for number in range(8)]
    assert len(set(rolls)) > 1


@rule("S20")
def test_battles_are_fought_after_every_team_has_moved_all_at_once_each_with_its_clock():
    game = battle(army("b", "red", "north:0,0"), army("e", "blue", "north:1,0"))
    game.do("move", army="b", to="north:1,0")
    game.refuses("S20", "open_battle", battle="b1")
    game.refuses("S20", "record_result", battle="b1", winner="attacker")
    game.finish_turns()
    game.do("open_battle", battle="b1")
    game.wait(10)
    game.do("open_battle", battle="b2")
    assert [game.clock(f"battle:{id}").left for id in ("b1", "b2")] == [50, 60]
    game.do("record_result", battle="b2", winner="attacker")
    assert game.phase == "battles"


@rule("S21")
def test_each_team_with_a_winner_gets_a_timed_turn_in_the_usual_order_for_those_armies_alone():
    game = battle(army("b", "red", "north:0,0"), army("e", "blue", "north:1,0"), army("c", "red", "crimea:0,0"))
    game.do("move", army="b", to="north:1,0")
    game.win("defender", "b1")
    game.win("attacker", "b2")
    assert (game.phase, game.mover, game.state()["queue"], game.clock().left) == ("follow_up", "red", ["blue"], 30)
    game.refuses("S21", "move", army="c", to="crimea:1,0")
    game.do("move", army="b", to="north:12,0")
    game.finish_turns()
    assert (game.army("b")[1], game.phase) == ("0", "round_end")


@rule("S21")
def test_a_winner_with_no_movement_left_gets_no_follow_up():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:8,0")])
    game.do("move", army="a", to="south:8,0")
    game.win("attacker")
    assert game.phase == "round_end"


@rule("S21")
def test_new_battles_in_the_follow_up_bring_the_battles_and_the_follow_up_again():
    game = battle(army("e", "blue", "south:5,0"))
    game.win("attacker")
    game.do("move", army="a", to="south:5,0")
    game.do("end_turn")
    assert (game.phase, list(game.state()["battles"])) == ("battles", ["b1", "b2"])
    game.win("attacker", "b2")
    assert (game.phase, game.mover, game.army("a")[1]) == ("follow_up", "red", "1/2")
    game.next_round()
    assert game.state()["battles"] == {}


@rule("S21")
def test_an_attacker_whose_enemy_retreats_goes_on_with_its_turn_and_may_pursue():
    game = started(
        [army("a", "red", "south:1,0"), army("d", "blue", "south:2,0")],
        provinces=[province("home", "blue", "south:4,0", "south:6,0")],
    )
    game.do("move", army="a", to="south:2,0")
    game.do("retreat", army="d", to="south:4,0")
    game.do("move", army="a", to="south:4,0")
    assert (game.phase, game.prompt()) == ("moves", ("stand_or_retreat", "d"))
