"""Words that wait for their reader: rules write them, and each screen puts them in its own language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Name = str | Mapping[str, str]
"""What an organiser calls something: one string for all languages, or one for each."""


@dataclass(frozen=True, slots=True)
class Text:
    """An English template with `{placeholders}`. A value may be a figure, a `Name`, a `Text` or a tuple of them."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format_map({key: _in_english(value) for key, value in self.values.items()})


def _(template: str, /, **values: object) -> Text:
    """Mark a message for translation."""
    return Text(template, values)


def name_in(name: Name, language: str) -> str:
    if isinstance(name, str):
        return name
    return name.get(language) or name.get("en") or next(iter(name.values()))


def _in_english(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_in_english, value))
    return name_in(value, "en") if isinstance(value, Mapping) else str(value)
