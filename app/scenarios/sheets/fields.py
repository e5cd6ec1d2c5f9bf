"""The sorts of column: how one is read into an item's field, and written from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.scenarios.sheets import header
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.items import Record, name_cells
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.words import ASIDES, Vocabulary

_COLOURS, _YES_OR_NO = Vocabulary("colours"), Vocabulary("yes_or_no")


@dataclass(frozen=True)
class Field:
    read: Callable[[Row, str], Any]
    write: Callable[[str, Any, str], Record] = lambda field, value, language: {Column(field): value}
    part: Callable[[str], str | None] | None = None
    """For a field with several columns: what the rest of a heading means, if anything."""
    choices: Vocabulary | None = None
    """For the drop-down list of a workbook."""
    suggestions: Vocabulary | None = None
    """Choices to which the organiser may add."""
    ticks: Vocabulary | None = None
    """The values that may each have a yes-or-no column of their own."""


def one_of(table: str) -> Field:
    words = Vocabulary(table)
    return Field(
        lambda row, field: row.choice(field, words),
        lambda field, value, language: {Column(field): words.word(value, language)},
        choices=words,
    )


def word_or_id(table: str) -> Field:
    """One of these words, or one of the organiser's own, which becomes an id."""
    words = Vocabulary(table)
    return Field(
        lambda row, field: words.id_of(row.text(field)) or None,
        lambda field, value, language: {Column(field): words.word(value, language)},
        suggestions=words,
    )


def some_of(table: str) -> Field:
    words = Vocabulary(table)
    return Field(
        lambda row, field: row.choices(field, words),
        lambda field, values, language: {Column(field): ", ".join(words.word(each, language) for each in values)},
        ticks=words,
    )


def _colour(row: Row, field: str) -> str | None:
    text = row.text(field)
    if digits := re.fullmatch("#?([0-9a-fA-F]{6})", text):
        return f"#{digits[1]}"
    return _COLOURS.meaning(text) or text or None


def _followed_by(*marks: str) -> Field:
    return Field(lambda row, field: row.whole(field, suffix="|".join(map(re.escape, marks))))


NAME = Field(Row.name, lambda field, value, language: name_cells(field, value), part=header.language)
WHOLE = Field(Row.whole)
POINTS = _followed_by(*ASIDES.spellings("points"))
INCHES = _followed_by(*ASIDES.spellings("inches"), '"', "″", "”", "''")
AT_LEAST = _followed_by("+")
SECONDS = Field(lambda row, field: row.figure(field, suffix="|".join(ASIDES.spellings("seconds"))))
COLOUR = Field(_colour)
YES_OR_NO = Field(
    lambda row, field: row.choice(field, _YES_OR_NO) == "yes",
    lambda field, value, language: {Column(field): _YES_OR_NO.word("yes" if value else "no", language)},
    choices=_YES_OR_NO,
)
