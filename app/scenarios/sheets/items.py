"""What unit types, teams and armies share: ids, names, and how a row meets the item that the scenario already has."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.kernel.inputs import Fault, Faulty, Input, read
from app.kernel.text import Name, Text, _, name_in
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.spelling import fold, new_id, tidy

Item = dict[str, Any]
Scenario = Mapping[str, Any]
Record = dict[Column, object]
"""An item as it is written: a value for each column."""


def spellings(name: Name | None) -> list[str]:
    return [name] if isinstance(name, str) else list((name or {}).values())


class Index:
    """Finds a scenario's items by id, or by name in any language."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.items = {item["id"]: item for item in items}
        self._exact: dict[str, dict[str, None]] = {}
        self._loose: dict[str, dict[str, None]] = {}
        for id, item in self.items.items():
            for spelling in spellings(item.get("name")):
                self._exact.setdefault(tidy(spelling), {})[id] = None
            for spelling in (id, *spellings(item.get("name"))):
                self._loose.setdefault(fold(spelling) or spelling, {})[id] = None

    def find(self, words: str) -> list[str]:
        return [words] if words in self.items else list(self._exact.get(words) or self._loose.get(fold(words), {}))

    def one(self, row: Row, field: str, words: str, unknown: Text, part: str = "") -> str | None:
        found = self.find(words)
        if len(found) == 1:
            return found[0]
        several = _("“{value}” could be any of {ids}: write the id", value=words, ids=tuple(found))
        row.fault(field, several if found else unknown, part)
        return None

    def called(self, id: str, language: str) -> str:
        """Its name, if that leads back to it alone and cannot be taken for a list or a count. Otherwise its id."""
        name = tidy(name_in(self.items.get(id, {}).get("name") or id, language))
        plain = name[:1].isalpha() and not any(sign in ",;|×*" or sign.isdigit() for sign in name)
        return name if plain and self.find(name) == [id] else id


@dataclass
class Entry:
    """An item being read. A field set to None was blank; one that is not there has no column."""

    row: Row
    fields: Item
    item: Item = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return spellings(self.fields.get("name"))


def present(row: Row, **fields: object) -> Item:
    return {field: value for field, value in fields.items() if row.has(field)}


def settle(entries: Sequence[Entry], existing: Iterable[Item], shape: type[Input]) -> list[Item]:
    """Give each entry its id, keep what the sheet has no column for, and hold the result to the scenario's limits."""
    index = Index(existing)
    ids = _claimed_ids(entries, index)
    taken = {*index.items, *ids.values()}
    for entry in entries:
        stem = name_in(entry.fields.get("name") or entry.fields.get("team") or "", "en")
        taken.add(id := ids.get(entry.row.number) or new_id(stem, taken))
        entry.item = _merged({"id": id, **entry.fields}, index.items.get(id, {}))
        try:
            read(shape, entry.item)
        except Faulty as faulty:
            for fault in faulty.faults:
                blame(entry.row, fault)
    return [entry.item for entry in entries]


def blame(row: Row, fault: Fault) -> None:
    """Put a fault of the scenario's, such as one of `ranged.light`, at its cell, unless that has one already."""
    field, _dot, part = fault.where.partition("[")[0].partition(".")
    if field == "ranged":
        field, part = ("range" if part == "range" else f"ranged_{part or 'light'}"), ""
    if not row.is_faulty(field) and field not in row.header.missing:
        row.fault(field, fault.what, part)


def name_cells(field: str, name: Name | None) -> Record:
    if isinstance(name, Mapping):
        return {Column(field, language): text for language, text in name.items()}
    return {Column(field): name} if name else {}


def _claimed_ids(entries: Sequence[Entry], index: Index) -> dict[int, str]:
    """By row: the ids that rows give, and then those of the items that the other rows name."""
    rows: dict[str, int] = {}
    for entry in entries:
        if (id := entry.row.text("id")) and (first := rows.setdefault(id, entry.row.number)) != entry.row.number:
            entry.row.fault("id", _("“{value}” is already in row {row}", value=id, row=first))
    named: dict[tuple[str, frozenset[str]], int] = {}
    uses = Counter(fold(entry.names[0]) for entry in entries if entry.names)
    for entry in entries:
        row, team, owners = entry.row, entry.fields.get("team"), _owners(entry.fields)
        if row.text("id") or not entry.names:
            continue
        if (first := named.setdefault((fold(entry.names[0]) or entry.names[0], owners), row.number)) != row.number:
            row.fault("name", _("“{value}” is already in row {row}", value=entry.names[0], row=first))
            continue
        found = list(dict.fromkeys(id for name in entry.names for id in index.find(name) if id not in rows))
        found = [id for id in found if index.items[id].get("team") == team]
        if "teams" in entry.fields and (len(found) > 1 or uses[fold(entry.names[0])] > 1):
            # Two army lists may each have their own spearmen.
            found = [id for id in found if _owners(index.items[id]) == owners]
        if len(found) > 1:
            row.fault(
                "name", _("“{value}” could be any of {ids}: write the id", value=entry.names[0], ids=tuple(found))
            )
        elif found:
            rows[found[0]] = row.number
    return {number: id for id, number in rows.items()}


def _owners(item: Item) -> frozenset[str]:
    return frozenset(filter(None, (item.get("team"), *item.get("teams", ()))))


def _merged(fields: Item, old: Item) -> Item:
    item = dict(old)
    for key, value in fields.items():
        if key in ("name", "code") and value and _says_nothing_new(value, old.get(key)):
            continue
        if value not in (None, [], {}):
            item[key] = value
        elif old.get(key):
            del item[key]
    return item


def _says_nothing_new(name: Name, old: Name | None) -> bool:
    """A sheet in one language must not cost a name its other languages."""
    return set(spellings(name)) <= set(map(tidy, spellings(old)))
