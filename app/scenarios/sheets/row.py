"""One row under the header. Reading a cell gives its value, or None and a fault."""

import re
from collections.abc import Sequence

from app.kernel.inputs import Fault
from app.kernel.text import Name, Text, _
from app.scenarios.sheets.grid import Cell, row_fault
from app.scenarios.sheets.header import Column, Header
from app.scenarios.sheets.spelling import tidy
from app.scenarios.sheets.words import ASIDES, Vocabulary

_YES_OR_NO = Vocabulary("yes_or_no")
_BETWEEN = re.compile(rf"(?i) (?:{'|'.join(ASIDES.spellings('and'))}) |\s*[/+&]\s*")
_PLAIN_SIGNS = str.maketrans("−–０１２３４５６７８９", "--0123456789")
_NUMBER = re.compile(r"'?([+-]?) ?([0-9]{1,9})(?:[.,]([0-9]{1,17}))?(?:[eE]([+-]0?[0-9]))?")
_DATE = re.compile(r"\d+([./-])\d+\1\d+.*|\d{1,2}[ ./-][^\W\d]{3}\.?|[^\W\d]{3}[./-]\d\d|[3-6]\d{4}")
_LOST_LETTERS = re.compile(
    r"\ufffd|\?\?|\w\?\w|[ÃÐÑ][\x80-\xbf]|(?:[РС][°-»ѕЂЃ‚ѓєїЅ]){2}|Ä[…‡]|[ÅĹ][‚„›]|Ăł|[a-z][¹³¿][a-z]"
)


def _is_none(text: str) -> bool:
    return ASIDES.meaning(text) == "none"


def looks_like_a_date(text: str) -> Text | None:
    if _DATE.fullmatch(text):
        return _("Excel made a date or time of this ({value}): format it as text and retype it", value=text)
    return None


class Row:
    def __init__(self, header: Header, number: int, cells: Sequence[Cell]) -> None:
        self.header, self.number, self._cells = header, number, cells
        self._faults: dict[int, list[Fault]] = {}
        for at in header.columns.values():
            if at < len(cells) and (trouble := cells[at].trouble):
                self._faults[at] = [header.fault(at, trouble, number)]

    @property
    def faults(self) -> list[Fault]:
        return [fault for at in sorted(self._faults) for fault in self._faults[at]]

    def fault(self, field: str, what: Text, part: str = "") -> None:
        """With no column to blame, it is the row's."""
        at = self._at(field, part)
        if at is None:
            self._faults.setdefault(-1, []).append(row_fault(self.number, what))
        else:
            self._faults.setdefault(at, []).append(self.header.fault(at, what, self.number))

    def is_faulty(self, field: str) -> bool:
        return any(self._at(field, part) in self._faults for part in self.parts(field))

    def has(self, field: str) -> bool:
        return field in self.header.fields

    def parts(self, field: str) -> list[str]:
        return [column.part for column in self.header.found.values() if column.field == field]

    def require(self, field: str, value: object) -> None:
        if value in (None, "", []) and self.has(field) and not self.is_faulty(field):
            self.fault(field, _("must not be blank"))

    def text(self, field: str, part: str = "") -> str:
        return tidy(self._lines(field, part))

    def is_dash(self, field: str) -> bool:
        cell = self._cell(field, "")
        return bool(cell.text) and cell.is_blank

    def items(self, field: str, part: str = "") -> list[str]:
        text = self._lines(field, part)
        return [] if _is_none(text) else [item for each in re.split(r"[,;|\n]", text) if (item := each.strip())]

    def name(self, field: str) -> Name | None:
        names = {part: text for part in self.parts(field) if (text := self.text(field, part))}
        for part, text in names.items():
            if _LOST_LETTERS.search(text):
                what = _("“{value}” has lost its letters: retype it, and save as CSV UTF-8 or XLSX", value=text)
                self.fault(field, what, part)
        plain = names.pop("", None)
        if plain and names and plain not in names.values():
            if len(names) > 1:
                self.fault(field, _("differs from the name in every language: leave it blank"))
            elif "en" in names:
                names["ru" if re.search("(?i)[а-я]", plain) else "pl"] = plain
            else:
                names["en"] = plain
        return names or plain

    def figure(self, field: str, part: str = "", *, suffix: str = "") -> int | float | None:
        text = self.text(field, part)
        if not text or _is_none(text):
            return None
        bare = re.sub(rf"(?i) ?(?:{suffix})\.?$", "", text) if suffix else text
        match = _NUMBER.fullmatch(bare.translate(_PLAIN_SIGNS).removesuffix("."))
        if date := looks_like_a_date(bare):
            self.fault(field, date, part)
        elif not match:
            self.fault(field, _("“{value}” is not a number", value=text), part)
        elif len(match[3] or "") == 3 and int(match[2]) and not match[4]:
            self.fault(field, _("“{value}” may be thousands or a fraction: write it more simply", value=text), part)
        else:
            value = float(f"{match[1]}{match[2]}.{match[3] or 0}e{match[4] or 0}")
            return int(value) if value.is_integer() else value
        return None

    def whole(self, field: str, part: str = "", *, suffix: str = "") -> int | None:
        if isinstance(value := self.figure(field, part, suffix=suffix), float):
            self.fault(field, _("“{value}” is not a whole number", value=self.text(field, part)), part)
            return None
        return value

    def choice(self, field: str, words: Vocabulary) -> str | None:
        text = self.text(field)
        return self._meaning(field, text, words) if text else None

    def choices(self, field: str, words: Vocabulary) -> list[str]:
        """A list in one cell, or a yes-or-no column for each value."""
        found: list[str | None] = []
        for item in self.items(field):
            for each in _BETWEEN.split(item):
                spaced = [words.meaning(word) for word in each.split()]
                found += spaced if all(spaced) else [self._meaning(field, each, words)]
        for value in words:
            if self.text(value) in ("+", "✓", "✔") or self.choice(value, _YES_OR_NO) == "yes":
                found.append(value)
        return list(dict.fromkeys(filter(None, found)))

    def _meaning(self, field: str, text: str, words: Vocabulary) -> str | None:
        if not (meaning := words.meaning(text)):
            self.fault(field, _("“{value}” is not one of: {expected}", value=text, expected=words.names()))
        return meaning

    def _at(self, field: str, part: str) -> int | None:
        columns = self.header.columns
        return columns.get(
            Column(field, part), next((columns[Column(field, each)] for each in self.parts(field)), None)
        )

    def _cell(self, field: str, part: str) -> Cell:
        at = self.header.columns.get(Column(field, part), len(self._cells))
        return self._cells[at] if at < len(self._cells) else Cell()

    def _lines(self, field: str, part: str) -> str:
        cell = self._cell(field, part)
        return "" if cell.is_blank or cell.trouble else cell.text
