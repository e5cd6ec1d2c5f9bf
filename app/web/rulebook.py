"""The rules' Markdown, read into books, chapters and rules, with each house ruling set beside its rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from app.web.language import LOCALE_FOLDER
from app.web.templating import environment

_FIRST = ("strategic", "tactical")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_ID = r"\b[STCM]\d{1,2}\b"
_BLOCK = re.compile(r"\||    |- ")
_HEADING = re.compile(rf"\*\*({_ID}) (.+?)\.\*\*")
_MARK = re.compile(r"\[([BH])\]")
_RULING = re.compile(rf"^\| ({_ID}[^|]*) \| (.+) \|$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Statement:
    mark: str | None
    """`B` if the rulebook says so, `H` for a house ruling."""
    html: Markup
    is_block: bool = False
    """A table, a list or a diagram, which carries the mark of the words before it."""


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
    """One for each file of the English rules, the live game's first."""
    ids = sorted(file.stem for file in _folder("en").glob("*.md"))
    return [_book(id, language) for id in dict.fromkeys((*_FIRST, *ids))]


def _folder(language: str) -> Path:
    return LOCALE_FOLDER / language / "rules"


def _book(id: str, language: str) -> Book:
    """A last section with no rule in it is the table of rulings. A book not yet translated is read in English."""
    file = next(filter(Path.exists, (_folder(each) / f"{id}.md" for each in (language, "en"))))
    opening, *chapters = file.read_text(encoding="utf-8").removeprefix("# ").split("\n## ")
    table = "" if _HEADING.search(chapters[-1]) else chapters.pop()
    title, _newline, introduction = opening.partition("\n")
    rulings: dict[str, list[Markup]] = {}
    for rules, ruling in _RULING.findall(table):
        for rule in rules.split(", "):
            rulings.setdefault(rule, []).append(_inline(ruling))
    mark = environment(language).get_template("rules/mark.html")
    html = _MARK.sub(lambda found: mark.render(mark=found[1]), _MARKDOWN.render(_linked(introduction)))
    return Book(id, title, Markup(html), [_chapter(each, rulings) for each in chapters])


def _chapter(source: str, rulings: dict[str, list[Markup]]) -> Chapter:
    title, *paragraphs = source.strip().split("\n\n")
    chapter = Chapter(title)
    for paragraph in paragraphs:
        if heading := _HEADING.match(paragraph):
            chapter.rules.append(Rule(heading[1], heading[2], [], rulings.get(heading[1], [])))
        so_far = chapter.rules[-1].statements if chapter.rules else chapter.preamble
        words = paragraph[heading.end() :].lstrip() if heading else paragraph
        so_far.extend(_statements(words, so_far[-1].mark if so_far else None))
    return chapter


def _statements(paragraph: str, mark_in_force: str | None) -> Iterator[Statement]:
    if _BLOCK.match(paragraph):
        yield Statement(mark_in_force, Markup(_MARKDOWN.render(_linked(paragraph))), is_block=True)
        return
    pieces = [mark_in_force, *_MARK.split(paragraph)]
    for mark, text in zip(pieces[::2], pieces[1::2], strict=True):
        if text and text.strip():
            yield Statement(mark, _inline(text))


def _inline(text: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(_linked(text.strip())))


def _linked(text: str) -> str:
    return re.sub(_ID, r"[\g<0>](#\g<0>)", text)
