"""Bring each language's `messages.po` up to date with the texts in `app/`: `uv run python -m tools.translations`."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from app.web.language import LANGUAGES, LOCALE_FOLDER

APP = LOCALE_FOLDER.parent
MAIN_CATALOGUE = "messages.po"
_METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Undated(Catalog):
    """Without the dates and the made-up contacts that Babel puts in a header."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in _KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: object) -> None:
        raise AttributeError("the header follows from the language")


def extracted(source: Path = APP) -> list[Message]:
    """Every marked text, by file and then by place in the file."""
    found = Catalog()
    for file in sorted(file for file in source.rglob("*") if file.suffix in _METHODS):
        location = file.relative_to(source.parent).as_posix()
        for _line, id, _comments, context in extract_from_file(_METHODS[file.suffix], file, options={"silent": "no"}):
            found.add(id, locations=[(location, 0)], context=context)
    return [message for message in found if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's id or its translation, as one string for each plural form."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def is_translated(message: Message) -> bool:
    return bool(message.string) and all(forms(message.string)) and not message.fuzzy


def update(folder: Path, messages: list[Message]) -> list[Message]:
    """Rewrite the main catalogue of the language that the folder is named for. Returns what is left to translate."""
    target = folder / MAIN_CATALOGUE
    comment = _read(target).header_comment if target.exists() else f"# Voevoda: {folder.name}."
    catalogue = _Undated(locale=folder.name, header_comment=comment, fuzzy=False)
    known = {(old.context, forms(old.id)): old for old in _translations(folder)}
    for message in messages:
        old = known.get((message.context, forms(message.id)), Message(message.id))
        catalogue.add(
            message.id, old.string, message.locations, user_comments=old.user_comments, context=message.context
        )
    written = BytesIO()
    write_po(written, catalogue, width=120, include_lineno=False)
    folder.mkdir(parents=True, exist_ok=True)
    target.write_bytes(written.getvalue().rstrip() + b"\n")
    return [message for message in catalogue if message.id and not is_translated(message)]


def _translations(folder: Path) -> Iterator[Message]:
    """The main catalogue comes last, so that its wording wins."""
    for file in sorted(folder.glob("*.po"), key=lambda file: (file.name == MAIN_CATALOGUE, file.name)):
        yield from (message for message in _read(file) if message.id and is_translated(message))


def _read(file: Path) -> Catalog:
    return read_po(BytesIO(file.read_bytes()), abort_invalid=True)


def main() -> None:
    messages = extracted()
    for language in sorted(LANGUAGES.keys() - {"en"}):
        missing = update(LOCALE_FOLDER / language, messages)
        for message in missing:
            print(f"[{message.context}] " * bool(message.context) + " | ".join(forms(message.id)))
        print(f"{language}: {len(messages) - len(missing)} of {len(messages)} messages translated")


if __name__ == "__main__":
    main()
