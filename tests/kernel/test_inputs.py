import pytest

from app.kernel.inputs import Count, Faulty, Flag, HexId, Input, Named, Seconds, Words, read
from app.kernel.text import _, name_in


class Form(Input):
    count: Count = 0
    seconds: Seconds = 0
    flag: Flag = False
    words: Words = "none"
    name: Named = "none"
    path: tuple[HexId, ...] = ()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"count": "1"}, "count: must be a whole number"),
        ({"count": True}, "count: must be a whole number"),
        ({"seconds": -1}, "seconds: must be at least 0"),
        ({"flag": 1}, "flag: must be true or false"),
        ({"words": "  "}, "words: must not be blank"),
        ({"name": {}}, "name: must be a name of 1 to 500 characters, or one such name for each language"),
        ({"path": ["m:0,0", "m"]}, "path[1]: must be a hex, such as south:3,0"),
        ({"{x}": 1, "path": 1}, "path: must be a list\n{x}: is not a known field"),
        ([], "must be an object"),
    ],
)
def test_a_wrong_shape_is_put_into_words_with_its_place(data, message):
    with pytest.raises(Faulty) as caught:
        read(Form, data)
    assert str(caught.value) == message


def test_a_name_falls_back_to_english_and_then_to_any_language():
    assert [name_in(name, "ru") for name in ({"en": "Or", "ru": "Ор"}, {"en": "Or"}, {"tt": "Or"})] == [
        "Ор",
        "Or",
        "Or",
    ]


def test_a_users_braces_stay_text():
    assert str(_("{who} moves", who=("{a}", {"en": "b"}))) == "{a}, b moves"
