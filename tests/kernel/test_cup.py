import pytest

from app.kernel.cup import Cup, Rolling, forbid_typed_dice
from app.kernel.dice import Dice
from app.kernel.errors import Forbidden, Malformed
from app.kernel.inputs import read

DICE = Dice(b"cup")


def typed(dice):
    return read(Rolling, {"type": "roll", "dice": dice})


def test_a_typed_die_replaces_its_own_roll_and_no_other():
    rolled = Cup(DICE).throw(4, 20, "fate", "C28", "red", 2)
    throw = Cup(DICE, typed({"fate/red/2": "7, ? 9"}).dice).throw(4, 20, "fate", "C28", "red", 2)
    assert throw.faces == (7, rolled.faces[1], 9, rolled.faces[3])
    assert throw.typed == (True, False, True, False)


def test_a_purpose_that_comes_again_has_its_own_key_and_dice():
    cup = Cup(DICE)
    first, second = (cup.throw(8, 6, "hit", "M1") for _each in range(2))
    assert (first.key, second.key) == ("hit", "hit#2")
    assert first.faces != second.faces


def test_a_blind_cup_lists_the_throws_and_rolls_nothing():
    cup = Cup(None, typed({"hit": 5}).dice)
    assert cup.throw(3, 6, "hit", "M1").faces == (5, 1, 1)


@pytest.mark.parametrize(
    ("dice", "words"),
    [({"hit": [7]}, "d6 cannot show 7"), ({"hit": "1 2 3"}, "only 2 dice"), ({"hti": 1}, "There are: hit")],
)
def test_a_wrong_die_is_named(dice, words):
    def roll():
        cup = Cup(DICE, typed(dice).dice)
        cup.throw(2, 6, "hit", "M1")
        cup.require_all_used()

    with pytest.raises(Malformed, match=words):
        roll()


@pytest.mark.parametrize("faces", ["three", [0], True, "-1"])
def test_what_is_not_a_die_is_malformed(faces):
    with pytest.raises(Malformed):
        typed({"hit": faces})


def test_a_player_may_send_a_blank_form_but_no_die():
    forbid_typed_dice(typed({"hit": ""}))
    with pytest.raises(Forbidden):
        forbid_typed_dice(typed({"hit": 6}))
