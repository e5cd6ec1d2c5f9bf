import pytest

from app.kernel.errors import Malformed
from app.kernel.json import parse_object


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_every_unicode_encoding_is_read(encoding):
    assert parse_object('{"name": "Псков"}'.encode(encoding)) == {"name": "Псков"}


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b'{\n"a": }', "line 2, column 6"),
        (b"[]", "must be a JSON object"),
        (b'{"a": 1, "a": 2}', "given twice"),
        (b'{"a": NaN}', "not a number"),
        (b'{"a": 1e999}', "too large"),
        (b'{"a": "\\ud800"}', "UTF-8"),
        ('{"a": "Псков"}'.encode("cp1251"), "UTF-8"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_nothing_is_misread_in_silence(raw, words):
    with pytest.raises(Malformed) as caught:
        parse_object(raw)
    assert words in str(caught.value.text)
