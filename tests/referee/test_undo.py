"""Undo, redo, going back to a line, and the reset after a rehearsal."""

import pytest

from tests.browser.table_kit import battle_under_way
from tests.kit import army, scenario, team

PAIRS = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
PAIRS += [army("b", "red", "north:0,0"), army("e", "blue", "north:1,0")]


@pytest.fixture
def game(hall):
    game = hall.game(scenario(PAIRS, teams=[team("red", abilities=["ambush"]), team("blue")]))
    game.do("start_round")
    return game


@pytest.fixture
def tables(game):
    game.do("move", army="a", to="south:1,0")
    game.do("move", army="b", to="north:1,0")
    game.finish_turns()
    for battle in ("b1", "b2"):
        game.do("open_battle", battle=battle, board="field")
    return game


def hex_of(game, army="a"):
    return game.state()["armies"][army]["hex"]


def cell_of(game, battle, unit):
    return game.state()["battles"][battle]["units"][unit]["cell"]


def refused(game, type, **fields):
    response = game.send(type, **fields)
    assert (response.status_code, response.json().get("rule")) == (409, None)
    return response.json()["message"]


def test_undo_and_redo_go_step_by_step_and_delete_nothing(hall):
    game = hall.game(scenario(PAIRS[:1]))
    game.do("start_round")
    for hex in ("south:0,1", "south:0,2"):
        game.do("move", army="a", to=hex)
    seen = []
    for type in ("undo", "undo", "redo", "redo", "undo"):
        game.do(type)
        seen.append(hex_of(game))
    assert seen == ["south:0,1", "south:0,0", "south:0,1", "south:0,2", "south:0,1"]
    assert [entry["undone_by"] for entry in game.journal()[:3]] == [None, None, 8]


def test_there_is_an_end_to_undo_and_no_redo_once_play_has_gone_on(game):
    assert "nothing to redo" in refused(game, "redo")
    game.do("undo")
    assert "nothing to undo" in refused(game, "undo")
    game.do("start_round")
    assert "gone on" in refused(game, "redo")


def test_undo_skips_pauses_restarts_plans_and_announcements(hall, game):
    game.do("move", army="a", to="south:0,1")
    game.do("plan", by="blue", army="d", to="south:2,0")
    game.do("announce", text="Lunch")
    game.do("pause")
    game.do("resume")
    hall.restart()
    game.do("undo")
    state = game.state()
    assert (hex_of(game), list(state["plans"]), len(state["announcements"]), state["paused"]) == (
        "south:0,0",
        ["d"],
        1,
        True,
    )


def test_undo_with_a_seq_takes_back_only_that_entry_and_the_counters_rise(game):
    game.do("move", army="a", to="south:0,1")
    before = game.state()
    refused(game, "undo", seq=1)
    game.do("undo", seq=2)
    assert all(game.state()[counter] > before[counter] for counter in ("version", "moment"))


@pytest.mark.rule("S12")
def test_the_clock_gets_back_its_time_and_an_undone_expiry_leaves_it_full_and_paused(hall, game):
    hall.wait(8)
    game.do("end_turn")
    hall.wait(20)
    game.do("undo")
    assert game.state()["turn"] == {"team": "red", "seconds_left": 22, "running": True, "starts_in": 0}
    hall.wait(23)
    game.do("undo")
    assert game.state()["turn"] == {"team": "red", "seconds_left": 30, "running": False, "starts_in": 0}


def test_each_table_undoes_by_itself_and_the_desk_skips_them(tables):
    game = tables
    game.do("set_relation", teams=["red", "blue"], relation="neutral")
    game.do("deploy", battle="b1", unit="a.1", cell="a1")
    game.do("deploy", battle="b2", unit="b.1", cell="b1")
    game.do("undo")
    assert (game.state()["relations"][0]["relation"], cell_of(game, "b1", "a.1")) == ("war", "a1")
    game.do("undo", battle="b1")
    assert (cell_of(game, "b1", "a.1"), cell_of(game, "b2", "b.1")) == (None, "b1")
    game.do("redo", battle="b1")
    assert cell_of(game, "b1", "a.1") == "a1"


def test_undoing_the_opening_of_a_battle_takes_back_all_that_followed_at_its_table(tables):
    game = tables
    game.do("deploy", battle="b2", unit="b.1", cell="b1")
    game.do("deploy", battle="b1", unit="a.1", cell="a1")
    game.do("undo")
    assert (game.state()["battles"]["b2"]["status"], cell_of(game, "b1", "a.1")) == ("waiting", "a1")
    assert "nothing to undo" in refused(game, "undo", battle="b2")
    game.do("redo")
    assert cell_of(game, "b2", "b.1") == "b1"


@pytest.mark.rule("S20")
def test_a_battle_that_its_sides_opened_is_closed_again_before_the_moves_come_back(game):
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    for side in ("red", "blue"):
        game.do("here", by=side, battle="b1", team=side)
    game.do("undo")
    assert (game.state()["phase"], game.state()["battles"]["b1"]["status"]) == ("battles", "waiting")


def test_a_battles_end_can_be_undone_at_its_table_until_the_map_changes_again(tables):
    game = tables
    for battle in ("b1", "b2"):
        game.do("record_result", battle=battle, winner="attacker", health={})
    assert "map has changed" in refused(game, "undo", battle="b1")
    for battle in ("b2", "b1"):
        game.do("undo", battle=battle)
    assert sorted(game.state()["armies"]) == ["a", "b", "d", "e"]


def test_going_back_to_a_line_takes_back_everything_after_it_and_can_be_redone(tables):
    game = tables
    game.do("deploy", battle="b1", unit="a.1", cell="a1")
    game.do("rewind", seq=2)
    assert (list(game.state()["battles"]), hex_of(game, "b"), game.state()["turn"]["team"]) == (
        ["b1"],
        "north:0,0",
        "red",
    )
    assert "has been undone" in refused(game, "rewind", seq=3)
    assert game.send("rewind", seq=999).status_code == 422
    game.do("redo")
    assert cell_of(game, "b1", "a.1") == "a1"


def test_undoing_the_economys_changes_puts_its_requests_back_beside_newer_ones(game):
    game.do("request_recruits", by="economy", army="a", units=["horse"])
    game.finish_turns()
    game.do("apply_requests")
    game.do("request_recruits", by="economy", army="d", units=["bows"])
    game.do("undo")
    assert ([each["army"] for each in game.state()["requests"]], len(game.state()["armies"]["a"]["units"])) == (
        ["a", "d"],
        1,
    )


def test_a_reset_keeps_the_keys_and_the_preparations_but_not_the_rehearsal_or_its_dice(hall):
    game = hall.game(scenario(PAIRS))
    game.do("set_order", teams=["blue", "red"])
    game.do("start_round")
    game.do("move", army="d", to="south:3,0")
    game.do("announce", text="Only a rehearsal")
    dice = hall.server.referee.running[game.id].row.secret
    game.do("reset")
    state = game.state("red")
    assert (state["round"], state["order"], hex_of(game, "d"), state["announcements"]) == (
        0,
        ["blue", "red"],
        "south:1,0",
        [],
    )
    hall.restart()
    game.do("start_round")
    assert hall.server.referee.running[game.id].row.secret != dice


@pytest.mark.rule("S19")
def test_a_roll_repeated_after_an_undo_is_the_same(game):
    game.do("move", army="a", to="south:1,0")
    rolls = set()
    for _ in range(8):
        rolls.add(game.do("ambush", battle="b1")[0]["roll"])
        game.do("undo")
    assert len(rolls) == 1


def plans_of(game):
    return [(army, plan["path"], plan["flag"]) for army, plan in game.state("red")["plans"].items()]


@pytest.mark.parametrize("march", [{"type": "play_plans"}, {"type": "move", "army": "b", "to": "north:0,1"}])
def test_undoing_a_march_brings_back_the_plans_that_it_used_up_and_redo_uses_them_again(hall, march):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("b", "red", "north:0,0")]))
    game.do("start_round")
    for id, to in (("b", "north:2,0"), ("a", "south:2,0")):
        game.do("plan", by="red", army=id, to=to)
    drawn = plans_of(game)
    game.do(**march)
    left = plans_of(game)
    assert len(left) < len(drawn)
    game.do("undo")
    assert plans_of(game) == drawn
    game.do("redo")
    assert plans_of(game) == left
    game.do("rewind", seq=1)
    assert plans_of(game) == drawn


def test_a_plan_comes_back_beside_what_the_team_has_since_settled_for_its_other_armies(game):
    for id, to in (("a", "south:0,1"), ("b", "north:0,1")):
        game.do("plan", by="red", army=id, to=to)
    game.do("move", army="a", to="south:0,1")
    game.do("let_pass", army="d")
    game.do("drop_plan", by="red", army="b")
    game.do("plan", by="red", army="a", to="south:0,2")
    game.do("rewind", seq=3)
    assert plans_of(game) == [("a", ["south:0,1"], None)]


def test_undoing_sent_orders_puts_them_back_in_the_queue_and_leaves_the_enemys_alone(hall):
    game = battle_under_way(hall, {"e2": "foot"}, {"e9": "foot"})

    def queue(team, unit, to):
        game.do("queue_order", by=team, battle="b1", order={"type": "advance", "unit": unit, "to": to})

    def queued():
        return sorted(order["unit"] for order in game.state()["battles"]["b1"]["orders"]["queued"])

    queue("red", "r.1", "e3")
    game.do("send_orders", by="red", battle="b1", team="red")
    queue("blue", "b.1", "e8")
    game.do("undo", battle="b1")
    assert (queued(), cell_of(game, "b1", "r.1")) == (["b.1", "r.1"], "e2")
    game.do("redo", battle="b1")
    assert (queued(), cell_of(game, "b1", "r.1")) == (["b.1"], "e3")
