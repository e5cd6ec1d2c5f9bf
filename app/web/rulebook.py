"""The rules' Markdown, read into books, chapters and rules, with each house ruling set beside its rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from app.web.language import LOCALE_FOLDER
from app.web.templating import environment

_BOOKS = ("strategic", "tactical")
_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_ID = r"\b[ST]\d{1,2}\b"
_HEADING = re.compile(rf"\*\*({_ID}) (.+?)\.\*\*")
_MARK = re.compile(r"\[([BH])\]")
_RULING = re.compile(rf"^\| ({_ID}[^|]*) \| (.+) \|$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Statement:
    mark: str | None
    """`B` if the rulebook says so, `H` for a house ruling."""
    html: Markup


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: str
    statements: list[Statement]
    rulings: list[Markup]
    """House rulings on what the rule leaves unsaid."""


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    preamble: list[Statement] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Book:
    id: str
    title: str
    introduction: Markup
    chapters: list[Chapter]


@cache
def books(language: str) -> list[Book]:
    return [_book(id, language) for id in _BOOKS]


def _book(id: str, language: str) -> Book:
    """The last section of a file is its table of rulings."""
    source = (LOCALE_FOLDER / language / "rules" / f"{id}.md").read_text(encoding="utf-8")
    opening, *chapters, table = source.removeprefix("# ").split("\n## ")
    title, _newline, introduction = opening.partition("\n")
    rulings: dict[str, list[Markup]] = {}
    for rules, ruling in _RULING.findall(table):
        for rule in rules.split(", "):
            rulings.setdefault(rule, []).append(_inline(ruling))
    mark = environment(language).get_template("rules/mark.html")
    html = _MARK.sub(lambda found: mark.render(mark=found[1]), _MARKDOWN.render(introduction))
    return Book(id, title, Markup(html), [_chapter(each, rulings) for each in chapters])


def _chapter(source: str, rulings: dict[str, list[Markup]]) -> Chapter:
    title, *paragraphs = source.strip().split("\n\n")
    chapter = Chapter(title)
    for paragraph in paragraphs:
        if heading := _HEADING.match(paragraph):
            chapter.rules.append(Rule(heading[1], heading[2], [], rulings.get(heading[1], [])))
        so_far = chapter.rules[-1].statements if chapter.rules else chapter.preamble
        so_far.extend(_statements(paragraph[heading.end() if heading else 0 :], so_far[-1].mark if so_far else None))
    return chapter


def _statements(paragraph: str, mark_in_force: str | None) -> Iterator[Statement]:
    pieces = [mark_in_force, *_MARK.split(paragraph)]
    for mark, text in zip(pieces[::2], pieces[1::2], strict=True):
        if text and text.strip():
            yield Statement(mark, _inline(text))


def _inline(text: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(re.sub(_ID, r"[\g<0>](#\g<0>)", text.strip())))
