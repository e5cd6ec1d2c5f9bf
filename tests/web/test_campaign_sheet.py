"""The campaign's battle sheet, ledger and reports."""

import ast
import re
from pathlib import Path

import pytest

import app.campaign
from tests.campaign.battles import BATTLE, battle_fought, battle_on_the_table
from tests.campaign.questions import every_question
from tests.web.test_campaign_player import commands, shown, words


def read(game, role, path, **params):
    return words(shown(game, role, path, **params))


@pytest.mark.rule("C25", "C26", "C32")
def test_the_sheet_prepares_the_table_and_its_taps_keep_the_counters(hall):
    game = battle_on_the_table(hall)
    sheet = read(game, "blue", "/battle", battle=BATTLE)
    assert "Barricade: 4″" in sheet
    assert "General killed" in sheet

    for _ in range(5):
        taps = commands(shown(game, "red", "/battle", battle=BATTLE))
        game.do(by="red", **next(tap for tap in taps if tap.get("mark") == "quiet"))

    assert "The defender was never attacked." in read(game, "blue", "/battle", battle=BATTLE)
    assert re.search(r'value="defender" required checked', shown(game, "blue", "/dialogs/result", battle=BATTLE))


@pytest.mark.rule("C21")
def test_others_see_a_battle_only_once_it_is_shown_and_cannot_tap(hall):
    game = battle_on_the_table(hall)
    assert "no such battle" in read(game, "green", "/battle", battle=BATTLE)
    assert "General killed" not in read(game, "projector", "/")

    game.do("show_battle", by="red", battle=BATTLE)

    assert "General killed" in read(game, "projector", "/")
    assert "General killed" in read(game, "green", "/battle", battle=BATTLE)
    assert not commands(shown(game, "green", "/battle", battle=BATTLE))


@pytest.mark.rule("C29")
def test_the_form_asks_for_the_dice_that_the_losses_call_for(hall):
    game = battle_on_the_table(hall)

    def form(role, count):
        return shown(game, role, "/dialogs/result", battle=BATTLE, winner="attacker", **{"destroyed:foe/spears": count})

    asked = re.findall(r'name="dice:([^"]+)"', form("moderator", 5))
    assert asked == [f"destroyed/foe/spears/{BATTLE}", f"destroyed_pursued/foe/spears/{BATTLE}"]
    assert "21 is more than the 20 there are" in form("moderator", 21)
    assert "dice:" not in form("moderator", "many") + form("red", 5)


@pytest.mark.rule("C28")
def test_the_ledger_shows_every_die_and_who_is_due_back(hall):
    game = battle_fought(hall)
    html = shown(game, "moderator", "/ledger", round=1)

    lines = game.state()["ledger"]["1"]
    faces = [face for line in lines for throw in line.get("dice", []) for face in throw["faces"]]
    assert sorted(map(int, re.findall(r'class="face">(\d+)', html))) == sorted(faces)
    assert re.search(r"Due back in turn 5: \w+ ×1\. Lost for good: \w+ ×2\.", words(html))
    assert "forage 50" in words(html)
    assert game.page("moderator", "/ledger", round="9").status_code == 422


@pytest.mark.rule("C21")
@pytest.mark.parametrize("round", [0, 1])
def test_a_report_tells_a_player_nothing_of_the_others(hall, round):
    game = battle_fought(hall)
    whole = read(game, "moderator", "/ledger", round=round).lower()
    own = read(game, "green", "/report", round=round, team="red").lower()
    printed = read(game, "moderator", "/report", round=round, team="green").lower()

    for secret in ("host", "foe", "home", "spear"):
        assert (secret in whole, secret in own, secret in printed) == (True, False, False), secret
    assert "stranger" in own
    assert "stranger" in printed
    assert game.page("green", "/ledger").status_code in (403, 404)


def test_every_sheet_and_report_opens_in_the_thick_of_a_turn(hall):
    game = every_question(hall)
    sheets = [read(game, "moderator", "/battle", battle=id) for id in game.state()["battles"]]

    assert any("chooses who attacks" in sheet for sheet in sheets)
    assert any("picks who is ridden down" in sheet for sheet in sheets)
    assert "The raid strikes home." in read(game, "blue", "/report")
    assert "Field battle" in read(game, "moderator", "/paper")


def test_every_line_that_the_rules_write_is_worded():
    rules = Path(app.campaign.__file__).parent
    place = {"note": 0, "book": 1, "book_stores": 1}
    types = {
        node.value
        for path in rules.glob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", None) in place
        for node in ast.walk(call.args[place[call.func.attr]])
        if isinstance(node, ast.Constant)
    }
    logs = (rules.parent / "templates" / "campaign").glob("log*/*.html")
    texts = [path.read_text(encoding="utf-8") for path in (*logs, rules.parent / "templates/campaign/log.html")]

    assert len(types) > 40
    assert types <= set(re.findall(r"macro (\w+)\(e, say\)", "".join(texts)))
