"""One kind of sheet. A plain one, with a row for each item and a column for each field, needs only to be declared."""

from collections.abc import Iterator, Mapping, Sequence

from app.kernel.inputs import Input
from app.scenarios.sheets.fields import Field
from app.scenarios.sheets.header import Column, Layout
from app.scenarios.sheets.items import Entry, Item, Record, Scenario, settle
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.words import Vocabulary


class Sheet:
    def __init__(self, kind: str, shape: type[Input], fields: Mapping[str, Field], example: Scenario) -> None:
        """`kind` names the scenario's list, and the table of headings. `example` holds the template's rows."""
        self.kind, self.shape, self.fields, self.example = kind, shape, fields, example
        self.has_ids = "id" in shape.model_fields
        ticks = [table for field in fields.values() if field.ticks for table in field.ticks.tables]
        self.layout = Layout(
            title=Vocabulary("titles").name(kind),
            headings=Vocabulary("any_sheet", kind, *ticks),
            required=tuple(name for name, field in shape.model_fields.items() if field.is_required() and name != "id"),
            parts={name: field.part for name, field in fields.items() if field.part},
        )

    def read(self, rows: Sequence[Row], scenario: Scenario) -> list[Item]:
        entries = [Entry(row, self.fields_in(row)) for row in rows]
        return settle(entries, scenario.get(self.kind, ()), self.shape)

    def fields_in(self, row: Row) -> Item:
        """Those that the sheet has columns for."""
        found = {
            name: field.read(row, name)
            for name, field in self.fields.items()
            if any(map(row.has, (name, *(field.ticks or ()))))
        }
        for name in self.layout.required:
            row.require(name, found.get(name))
        return found

    def records(self, scenario: Scenario, language: str) -> Iterator[Record]:
        for item in scenario.get(self.kind, ()):
            record: Record = {Column("id"): item["id"]} if self.has_ids else {}
            for name, field in self.fields.items():
                if item.get(name) is not None:
                    record |= field.write(name, item[name], language)
            yield record
