"""The moderator's laptop, worked with mouse and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import click_hex, live, point_at
from tests.kit import OR, army, province, scenario

CHOSEN = re.compile("chosen")


@pytest.fixture
def at_desk(hall, screens):
    def start(armies, **more):
        game = hall.game(scenario(armies, **more))
        game.do("start_round")
        return game, screens.open(game, "moderator")

    return start


def logged(desk, words):
    expect(desk.locator(".log")).to_contain_text(words)


def dialog(desk, tool):
    desk.get_by_role("navigation", name="Tools").get_by_role("button", name=tool).click()
    return desk.get_by_role("dialog")


@pytest.mark.rule("S6", "S7")
def test_pointing_asks_the_server_nothing_and_a_click_out_of_reach_says_why(at_desk):
    _game, desk = at_desk([army("a", "red", "south:0,0")])
    point_at(desk, "south:1,0")
    requests = []
    desk.on("request", lambda request: requests.append(request.url))
    for column, left in ((2, "3/4: 6 hexes"), (7, "1/8: 1 hex on")):
        point_at(desk, f"south:{column},0")
        expect(desk.locator("#tip")).to_contain_text(left)
    assert requests == []
    click_hex(desk, "south:9,1")
    expect(desk.get_by_role("alert")).to_contain_text(re.compile("too far.*S7"))


def test_a_second_army_takes_a_tab_or_a_click_and_waypoints_bend_the_route(at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0"), army("b", "red", "south:4,2")])
    desk.keyboard.press("Tab")
    expect(desk.locator('.armies [data-army="b"]')).to_have_class(CHOSEN)
    click_hex(desk, "south:0,0")
    expect(desk.locator('.armies [data-army="a"]')).to_have_class(CHOSEN)
    desk.keyboard.down("Shift")
    click_hex(desk, "south:1,2")
    desk.keyboard.up("Shift")
    expect(desk.locator('[data-map="south"] .pointer circle')).to_have_count(1)
    click_hex(desk, "south:2,0")
    logged(desk, "1/2 left")
    assert "south:1,2" in game.journal()[-1]["command"]["path"]


@pytest.mark.rule("S12")
def test_during_the_handover_clicks_and_space_do_nothing_and_the_late_team_can_get_five_seconds(hall, at_desk):
    game, desk = at_desk(
        [army("a", "red", "south:0,0"), army("d", "blue", "south:5,0")], settings={"handover_seconds": 60}
    )
    hall.wait(30)
    expect(desk.locator(".handover")).to_contain_text(re.compile("Next: .*blue"))
    click_hex(desk, "south:4,0")
    desk.keyboard.press("Space")
    desk.keyboard.press("x")
    expect(desk.locator(".mover")).to_contain_text("red")
    assert [entry["command"]["type"] for entry in game.journal()] == ["start_round", "time_up", "extra_time"]
    assert game.state()["turn"]["seconds_left"] == 5


def test_one_key_each_pauses_changes_the_clock_and_lets_a_skipped_team_move_later(at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0")])
    for key, words in (("p", "Paused."), ("Equal", "+5 s"), ("Minus", "-5 s"), ("p", "Resumed."), ("Space", "is over")):
        desk.keyboard.press(key)
        logged(desk, words)
    desk.keyboard.press("l")
    logged(desk, "end of the queue")
    assert game.state()["queue"] == ["green", "red"]


@pytest.mark.rule("S4", "S16", "S22", "S25")
def test_attacking_a_neutral_offers_war_and_the_retreat_and_the_capture_are_answered_on_the_map(at_desk):
    home = [province("home", "green", "south:2,0", "south:5,1")]
    game, desk = at_desk([army("a", "red", "south:0,0"), army("n", "green", "south:2,0")], provinces=home)
    click_hex(desk, "south:2,0")
    desk.get_by_role("button", name="Declare war on green and attack").click()
    expect(desk.locator(".prompt.question")).to_contain_text("Stand or retreat?")
    click_hex(desk, "south:5,1")
    expect(desk.locator(".prompt.offer")).to_be_visible()
    desk.keyboard.press("c")
    logged(desk, "takes home")
    assert game.state()["armies"]["n"]["hex"] == "south:5,1"


@pytest.mark.rule("S4", "S10")
def test_relations_and_permission_at_or_are_at_hand(at_desk):
    game, desk = at_desk([army("a", "red", "north:2,0")], **OR)
    expect(desk.locator('[data-map="crimea"]')).to_be_hidden()
    dialog(desk, "Provinces").get_by_role("button", name="Give permission").click()
    expect(desk.get_by_role("button", name="Take it back")).to_be_visible()
    desk.keyboard.press("Escape")
    relations = dialog(desk, "Relations")
    relations.get_by_label("Towards whom").select_option("green")
    relations.get_by_role("button", name="Alliance").click()
    logged(desk, "are allies")
    desk.keyboard.press("Escape")
    click_hex(desk, "crimea:1,0")
    logged(desk, "19/24 left")
    assert {"teams": ["green", "red"], "relation": "allied"} in game.state()["relations"]


@pytest.mark.rule("S2", "S5")
def test_the_moderator_raises_edits_relocates_and_disbands_an_army(at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0")], settings={"army_limit": 2})
    box = desk.get_by_role("dialog")
    click_hex(desk, "south:3,1", button="right")
    box.get_by_role("button", name="Raise an army here").click()
    box.get_by_label("A name").fill("Levy")
    for type in ("horse", "bows", "foot"):
        box.get_by_label("Add a unit").select_option(type)
    game.do("announce", text="A push must not disturb the form")
    box.get_by_role("button", name="Raise it").click()
    expect(desk.get_by_role("alert")).to_contain_text("S2")
    box.get_by_role("button", name=re.compile("^foot")).click()
    box.get_by_role("button", name="Raise it").click()

    def edit():
        desk.get_by_role("button", name="Reorganise or edit Levy").click()
        box.get_by_text("Edit, as the moderator").click()

    edit()
    box.get_by_role("spinbutton").first.fill("4")
    box.get_by_label("Remove").last.check()
    box.get_by_role("button", name="Save").click()
    logged(desk, "Removed: bows")
    assert game.state()["armies"]["red-2"]["units"] == {"red-2.1": {"type": "horse", "health": 4}}
    edit()
    box.locator("#army-rulings summary").click()
    box.locator("#relocate").get_by_label("Reason").fill("By sea")
    box.get_by_role("button", name="Choose its hex on the map").click()
    click_hex(desk, "south:6,2")
    logged(desk, "Ruled: south 7-3")
    edit()
    box.get_by_role("button", name="Disband").click()
    logged(desk, "is disbanded")


@pytest.mark.rule("S5")
def test_a_team_splits_an_army_hands_over_a_unit_and_merges_again(at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0", ["foot", "horse", "bows"])])
    box = desk.get_by_role("dialog")
    for unit, button, words in (("horse", "Split these off", "splits off"), ("bows", "Give these to", "exchanges")):
        desk.get_by_role("button", name="Reorganise or edit a").click()
        box.get_by_role("checkbox", name=unit).first.check()
        box.get_by_role("button", name=button).click()
        if unit == "horse":
            click_hex(desk, "south:1,0")
        logged(desk, words)
    assert list(game.state()["armies"]["red-2"]["units"]) == ["a.2", "a.3"]
    desk.get_by_role("button", name="Reorganise or edit a").click()
    box.get_by_role("button", name="Merge into").click()
    logged(desk, "merges into")


@pytest.mark.rule("S14", "S15")
def test_a_fine_the_closed_room_a_break_and_an_announcement_reach_the_hall(screens, at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0")])
    phone, wall = screens.open(game, "blue"), screens.open(game, "projector")
    box = dialog(desk, "Fines")
    box.get_by_label("Team").select_option("blue")
    box.get_by_label("Reason").fill("Crowding")
    box.get_by_label("It loses its next turn.").check()
    box.get_by_role("button", name="Fine it").click()
    expect(phone.locator("#queue-blue")).to_contain_text("fined a turn")
    dialog(desk, "Fines").get_by_role("button", name="Close the room").click()
    expect(wall.get_by_text("The room is closed")).to_be_visible()
    dialog(desk, "Announce").get_by_label("Text").fill("Blue, see the economy")
    box.get_by_role("combobox").select_option("blue")
    box.get_by_role("button", name="Send").click()
    expect(phone.get_by_text("Blue, see the economy")).to_be_visible()
    desk.get_by_role("button", name="Break").click()
    box.get_by_label("What every screen will say").fill("Lunch")
    box.get_by_label("Back at").fill("14:30")
    box.get_by_role("button", name="Pause the game").click()
    for screen in (phone, wall):
        expect(screen.locator(".pause-notice")).to_have_text(re.compile(r"Lunch\s+Back at 14:30"))
    expect(wall.get_by_text("Blue, see the economy")).to_have_count(0)
    expect(box).to_be_hidden()
    desk.keyboard.press("p")
    expect(wall.locator(".clock[data-delay]")).to_be_visible()


def test_the_settings_make_the_next_clock_wait_for_a_key(hall, at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0")])
    box = dialog(desk, "Game")
    box.get_by_role("button", name="Settings").click()
    box.get_by_label("The next clock starts").first.select_option("key")
    box.get_by_label("Reason").fill("A slow hall")
    box.get_by_role("button", name="Save").click()
    expect(box).to_be_hidden()
    desk.keyboard.press("Space")
    expect(desk.get_by_role("button", name="Start the clock")).to_be_visible()
    hall.wait(40)
    desk.keyboard.press("g")
    expect(desk.get_by_role("button", name="Start the clock")).to_be_hidden()
    assert game.state()["turn"] == {"team": "blue", "seconds_left": 30, "running": True, "starts_in": 0}


def test_the_warning_and_the_horn_sound_unless_muted(hall, screens):
    game = hall.game(
        scenario([army("a", "red", "south:0,0")], settings={"turn_seconds": 6, "map_clock_expiry": "horn"})
    )
    game.do("start_round")
    desk = screens.open(game, "moderator")
    desk.evaluate(
        """() => {
          window.waves = [];
          const start = OscillatorNode.prototype.start;
          OscillatorNode.prototype.start = function (at) { waves.push(this.type); start.call(this, at); };
        }"""
    )
    desk.get_by_role("heading", level=1).click()
    expect(desk.locator("#sound")).to_have_attribute("data-state", "on")
    hall.wait(4.9)
    desk.wait_for_function("() => waves.includes('sine') && waves.includes('sawtooth')")
    desk.keyboard.press("m")
    desk.evaluate("waves.length = 0")
    game.do("end_turn")
    hall.wait(5.8)
    expect(desk.locator(".mover")).to_contain_text("blue")
    expect(desk.locator(".digits")).to_have_text("0")
    assert desk.evaluate("waves") == []


def test_the_economy_room_asks_the_desk_applies_and_the_game_is_finished(hall, screens, at_desk):
    game, desk = at_desk([army("a", "red", "south:0,0")], settings={"army_limit": 2})
    game.do("fine", team="red", reason="Arguing", amount=7)
    room = screens.open(game, "economy")
    box = room.get_by_role("dialog")
    room.locator("#team-red .army").click()
    for type in ("horse", "bows"):
        box.get_by_label("Add a unit").select_option(type)
    box.get_by_role("button", name="Submit the recruits").click()
    expect(room.get_by_role("alert")).to_contain_text("S2")
    box.get_by_role("button", name=re.compile("^bows")).click()
    box.get_by_role("button", name="Submit the recruits").click()
    expect(room.locator(".waiting")).to_contain_text("a recruits horse")
    hall.wait(20)
    game.finish_turns()
    desk.get_by_role("button", name="Apply them").click()
    expect(room.locator("#team-red")).to_contain_text("2 of 2 units")
    room.get_by_role("link", name="The ledger").click()
    live(room).get_by_role("button", name="Mark paid").click()
    expect(room.locator("#ledger-red .paid")).to_contain_text("Arguing")

    wall, box = screens.open(game, "projector"), dialog(desk, "Standings")
    box.get_by_label("Team").select_option("green")
    box.get_by_label("Points").fill("3")
    box.get_by_role("button", name="Award").click()
    expect(box.locator("tbody tr").first).to_contain_text("green")
    box.get_by_label("Closing time").fill("23:59")
    box.get_by_role("button", name="Set").click()
    expect(box).to_contain_text("more rounds before closing")
    box.get_by_role("button", name="Finish game").click()
    expect(wall.locator(".final .place-1")).to_contain_text("green")


def test_the_next_turn_can_be_ended_while_the_answer_about_the_last_is_still_on_its_way(at_desk):
    _game, desk = at_desk([army("a", "red", "south:0,0"), army("b", "blue", "south:8,2")])
    desk.evaluate("() => { const real = fetch; fetch = (...sent) => real(...sent).then(() => new Promise(() => {})) }")
    desk.keyboard.press("Space")
    expect(desk.locator(".mover")).to_contain_text("blue")
    desk.keyboard.press("Space")
    expect(desk.locator(".mover")).to_contain_text("green")
    for _ in range(3):
        desk.keyboard.press("Equal")
    expect(desk.locator(".log li", has_text="+5 s")).to_have_count(3)
