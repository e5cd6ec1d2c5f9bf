import pytest

from app.tactical.options import side_options
from tests.tactical.kit import drawn, duel, mustered


def open_to(table, side):
    options = side_options(table.battle, table.rules, side)
    return [name for name in ("fill", "ready", "withdraw", "end_step") if getattr(options, name)]


def test_a_side_is_offered_only_what_its_step_allows():
    table = mustered()
    assert open_to(table, "attacker") == []
    assert open_to(table.open(), "attacker") == ["fill", "ready"]
    assert open_to(table.do("fill", side="attacker").do("ready", side="attacker"), "attacker") == []
    table = duel("horse", "horse")
    assert (open_to(table, "attacker"), open_to(table, "defender")) == (["withdraw", "end_step"], [])
    assert (open_to(table.end_step(), "attacker"), open_to(table, "defender")) == ([], ["end_step"])


@pytest.mark.rule("T10", "T22")
def test_a_move_lists_its_attacks_with_what_each_costs_and_the_default_first():
    drawing = """
           d  e  f
        5  X  .  Y
        3  .  A  .
    """
    move = drawn(drawing, A="horse", X="bows", Y="voguls").set("Y", health=1).options("A").moves["e5"]
    costs = [(attack.defender, attack.attacker_loss, attack.defender_loss) for attack in move.attacks]
    assert (move.route, costs) == (("e4", "e5"), [("Y", 0, 1), ("X", 2, 4)])


@pytest.mark.rule("T22")
def test_a_preview_shows_no_clash_for_an_attacker_that_will_be_shot_down():
    drawing = """
           e
        5  X
        4  A
    """
    (attack,) = drawn(drawing, X="bows").set("A", health=1).options("A").attacks
    assert (attack.volley.damage, attack.clash, attack.attacker_loss, attack.defender_loss) == (2, None, 1, 0)


@pytest.mark.rule("T15")
def test_a_counter_charge_is_offered_with_its_preview():
    preview = duel("horse", "kasimov").end_step().options("X").counter_charge
    assert (preview.attacker_loss, preview.defender_loss) == (2, 1)
