"""Choosing a reader's language, and putting texts into it."""

from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from app.kernel.text import Text, name_in

LANGUAGES = {"en": "English", "ru": "Русский"}
LOCALE_FOLDER = Path(__file__).parents[1] / "locale"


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


def language_of(connection: HTTPConnection) -> str:
    """What the address says, else what the switch was last set to, else what the browser prefers."""
    wishes = [connection.query_params.get("lang"), connection.cookies.get("language")]
    wishes += [tag.strip()[:2].lower() for tag in connection.headers.get("accept-language", "").split(",")]
    return next((wish for wish in wishes if wish and wish in LANGUAGES), "en")
