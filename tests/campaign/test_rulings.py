import pytest

from app.campaign.commands import Answer
from app.kernel.errors import Forbidden, Malformed
from tests.campaign.kit import at, force, refused, table, town
from tests.campaign.test_battles import FIELD, fighting, meeting


def test_a_ruling_keeps_its_reason_and_what_it_overruled():
    game = table(force("a", "red", at(0)))
    (event,) = game.do("set_force", force="a", figures={"spears": 7}, supply=1500, morale=2, reason="Miscounted")
    assert (event["computed"], event["reason"]) == ({"figures": {"spears": 10}, "supply": 0}, "Miscounted")
    assert (event["figures"], game["a"].trains, event["secret_to"]) == ({"spears": -3}, (500, 1000), ["red"])
    with refused(None):
        game.do("set_force", force="a", morale=2, reason="Again")
    with pytest.raises(Malformed):
        game.do("set_money", team="red", money=1, reason=" ")
    with pytest.raises(Forbidden):
        game.do("set_money", by="red", team="red", money=999, reason="Mine")


def test_a_battle_is_overruled_before_its_result_and_its_dice_after():
    game = fighting()
    game.do("set_roles", battle=FIELD, attacker="defender", reason="Agreed")
    game.do("set_square", battle=FIELD, square=20, terrain="houses", houses=2, reason="A mill")
    game.do("set_force", force="b", figures={"spears": 1}, reason="Left at home")
    assert (game.battle.attacker[0].figures["spears"], game.battle.terrain[-1].houses) == (1, 2)
    with refused(None):
        game.do("set_force", force="b", hex=at(0), reason="Away")
    game.result("red", destroyed={"a/spears": 1}, dice={f"destroyed/a/spears/{FIELD}": 3})
    game.do("set_due", force="a", round=5, figures={"spears": 0}, reason="Back sooner")
    game.do("set_due", force="a", round=1, figures={"spears": 1}, reason="Back sooner")
    assert (game.state.due, game["a"].figures["spears"]) == ((), 20)


def test_a_battle_that_is_called_off_lets_the_turn_go_on():
    game = fighting()
    game.do("call_off_battle", battle=FIELD, reason="No table free")
    assert game.reckon().march().prompt("meeting")


def test_a_loss_is_waived_and_a_settlement_handed_over():
    game = table(force("a", "red", at(0), spears=20, bows=9), settlements=[town("inn", "blue", at(9))]).reckon()
    game.do("set_loss", prompt="losses/shortage/a", points=0, reason="Fed by the locals")
    game.do("set_settlement", settlement="inn", owner=None, reason="A free city")
    assert (game["a"].figures, game.state.round, game.state.settlements["inn"].owner) == (
        {"spears": 20, "bows": 9},
        2,
        None,
    )


def test_a_prompt_or_an_order_that_a_ruling_overtakes_lapses():
    game = meeting()
    game.do("set_force", force="a", hex=at(0), reason="Took the wrong road")
    assert not game.state.prompts
    game.reckon().until("movement").do("order", force="a", to=at(1))
    game.do("set_force", force="a", hex=at(9), reason="And again")
    assert (game.march()["a"].hex, game.last("order_lapsed")["rule"]) == (at(9), "C5")


def test_a_changed_setting_holds_from_then_on():
    game = table(settlements=[town("inn", "red", at(9))])
    game.do("change_settings", settings={"tax_turns": 1, "town_tax": 7})
    assert game.reckon().state.money["red"] == 307
    with pytest.raises(Malformed, match="must be dice"):
        game.do("change_settings", settings={"shortage_loss": "lots"})


def test_a_preview_lists_the_throws_that_follow_from_the_dice_typed_so_far():
    game = meeting()

    def throws(dice):
        preview = game.view().preview_of(Answer(prompt=game.prompt("meeting").id, choice="fight", dice=dice))
        return [(each.purpose, each.number, each.certain) for each in preview.throws]

    assert throws({}) == [("features", 1, True), ("feature_kinds", 6, False), ("feature_squares", 6, False)]
    assert throws({f"features/{FIELD}": 2})[1:] == [("feature_kinds", 2, True), ("feature_squares", 2, True)]
