from collections import Counter

from app.kernel.dice import Dice


def rolls(dice):
    return [dice.roll(6, "ambush", number) for number in range(1200)]


def test_a_roll_depends_on_the_secret_and_the_occasion_alone():
    assert rolls(Dice(b"one")) == rolls(Dice(b"one")) != rolls(Dice(b"two"))
    assert Dice(b"one").at("a", "b") != Dice(b"one").at("ab")


def test_every_face_comes_up_about_as_often():
    counts = Counter(rolls(Dice(b"one")))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(150 < count < 250 for count in counts.values())


def test_a_shuffle_keeps_every_item_and_repeats():
    dice, items = Dice(b"one"), list(range(20))
    assert sorted(dice.shuffled(items, "a")) == items
    assert dice.shuffled(items, "a") == dice.shuffled(items, "a") != dice.shuffled(items, "b")


def test_the_secret_is_never_printed():
    assert "hidden" not in repr(Dice(b"hidden"))
