"""Choosing a reader's language, and putting texts into it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from app.kernel.text import Text, name_in

LANGUAGES = {"en": "English", "ru": "Русский", "pl": "Polski"}
LOCALE_FOLDER = Path(__file__).parents[1] / "locale"

T = TypeVar("T")


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language
        self.catalogue = NullTranslations()
        for file in sorted((LOCALE_FOLDER / language).glob("*.po")):
            compiled = BytesIO()
            write_mo(compiled, read_po(BytesIO(file.read_bytes())))
            compiled.seek(0)
            self.catalogue.add_fallback(GNUTranslations(compiled))

    def __call__(self, value: object) -> str:
        """A `Text`, a `Name`, a figure, or a list of them."""
        match value:
            case Text(template, values):
                return self.catalogue.gettext(template).format_map({key: self(each) for key, each in values.items()})
            case Mapping():
                return name_in(value, self.language)
            case tuple() | list():
                return ", ".join(map(self, value))
            case float():
                return f"{value:g}"
        return str(value)


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def alphabetical(words: str) -> str:
    """A key to sort names by. An accented letter follows its plain one, as in Polish, but ё counts as е."""
    apart = unicodedata.normalize("NFD", words.casefold().replace("ё", "е"))
    return apart.replace("ł", "l\N{COMBINING SHORT SOLIDUS OVERLAY}").replace("и\N{COMBINING BREVE}", "й")


def by_name(named: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
    return sorted(named, key=lambda pair: alphabetical(pair[0]))


def language_of(connection: HTTPConnection) -> str:
    """What the address says, else what the switch was last set to, else what the browser prefers."""
    wishes = [connection.query_params.get("lang"), connection.cookies.get("language")]
    wishes += [
        re.split("[-_;]", tag)[0].strip().lower() for tag in connection.headers.get("accept-language", "").split(",")
    ]
    return next((wish for wish in wishes if wish and wish in LANGUAGES), "en")
