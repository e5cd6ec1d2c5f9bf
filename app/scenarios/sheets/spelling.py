"""Words as people type them: in any case, with е or ё, and with any punctuation between them."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping

from app.kernel.text import name_in

_RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"
_LATIN = "a b v g d e zh z i k l m n o p r s t u f kh ts ch sh shch y e yu ya"
_ROMAN = str.maketrans(
    {**dict(zip(_RUSSIAN, _LATIN.split(), strict=True)), "ь": "", "ъ": "", "ı": "i", "ł": "l", "đ": "d", "ø": "o"}
)
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ID_LENGTH = 56


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def tidy_lines(text: str) -> str:
    """Line breaks are kept, because they part the items of a list."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def fold(text: str) -> str:
    """What two spellings of one word have in common. It drops accents, which makes ё into е and й into и."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


def new_id(name: str, taken: Collection[str]) -> str:
    stem = "_".join(fold(name).translate(_ROMAN).split())[:_ID_LENGTH] or "item"
    id, number = stem, 1
    while id in taken:
        number += 1
        id = f"{stem}_{number}"
    return id


class Vocabulary:
    """The spellings of each value, parted by `|`. The first is written in English sheets, the second in Russian."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings = {value: words.split("|") for value, words in spellings.items()}
        self.meanings = {fold(word): value for value, words in self._spellings.items() for word in (value, *words)}

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings)

    def meaning(self, word: str) -> str | None:
        return self.meanings.get(fold(word))

    def name(self, value: str) -> dict[str, str]:
        return dict(zip(("en", "ru"), self._spellings.get(value, (value, value)), strict=False))

    def names(self) -> tuple[dict[str, str], ...]:
        return tuple(map(self.name, self))

    def word(self, value: str, language: str) -> str:
        return name_in(self.name(value), language)
