"""The words of spreadsheets, from each language's `sheets.toml`. A sheet may mix languages."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from app.kernel.text import name_in
from app.scenarios.sheets.spelling import fold

_TABLES: dict[str, dict[str, dict[str, list[str]]]] = {
    file.parent.name: tomllib.loads(file.read_text(encoding="utf-8"))
    for file in sorted(Path(__file__).parents[2].glob("locale/*/sheets.toml"))
}


class Vocabulary:
    """The values of these tables, each with its spellings. A value's own id is one of them."""

    def __init__(self, *tables: str) -> None:
        self.tables = tables
        self._spellings = {
            value: {
                language: words[table][value] for language, words in _TABLES.items() if value in words.get(table, ())
            }
            for table in tables
            for value in _TABLES["en"][table]
        }
        self.meanings = {fold(word): value for value in self for word in (value, *self.spellings(value))}

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings)

    def spellings(self, value: str) -> list[str]:
        return [word for words in self._spellings[value].values() for word in words]

    def meaning(self, word: str) -> str | None:
        return self.meanings.get(fold(word))

    def id_of(self, word: str) -> str:
        """Its meaning, or else the word itself, spelt as an id."""
        return self.meaning(word) or "_".join(word.split())

    def name(self, value: str) -> dict[str, str]:
        return {language: words[0] for language, words in self._spellings.get(value, {"en": [value]}).items()}

    def names(self) -> tuple[dict[str, str], ...]:
        return tuple(map(self.name, self))

    def word(self, value: str, language: str) -> str:
        return name_in(self.name(value), language)


ASIDES = Vocabulary("asides")
"""Words that stand in or beside a value, such as "none" or "seconds"."""
