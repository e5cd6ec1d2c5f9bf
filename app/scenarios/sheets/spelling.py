"""Words as people type them: in any case, with е or ё, and with any punctuation between them."""

import re
import unicodedata
from collections.abc import Collection

_RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"
_LATIN = "a b v g d e zh z i k l m n o p r s t u f kh ts ch sh shch y e yu ya"
_ROMAN = str.maketrans(
    {**dict(zip(_RUSSIAN, _LATIN.split(), strict=True)), "ь": "", "ъ": "", "ı": "i", "đ": "d", "ø": "o"}
)
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\u00ad\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff]")
_ID_LENGTH = 56


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def tidy_lines(text: str) -> str:
    """Line breaks are kept, because they part the items of a list."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def fold(text: str) -> str:
    """What two spellings of one word have in common. It drops accents, which makes ё into е, й into и and ł into l."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold().replace("ł", "l")))


def new_id(name: str, taken: Collection[str]) -> str:
    stem = "_".join(fold(name).translate(_ROMAN).split())[:_ID_LENGTH] or "item"
    id, number = stem, 1
    while id in taken:
        number += 1
        id = f"{stem}_{number}"
    return id
