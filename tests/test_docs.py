"""The manual holds together: its links lead somewhere, and it leaves out no page, picture or command."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from app.scenarios.library import bundled
from app.scenarios.rulesets import ruleset_for

ROOT = Path(__file__).resolve().parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]


def html_of(page):
    return MarkdownIt("commonmark").enable("table").render(page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link and picture, as its file and its anchor."""
    for address in re.findall(r'(?:href|src)="(?!\w+:)([^"]*)"', html_of(page)):
        path, _, anchor = unquote(address).partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", html_of(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_leads_to_a_file_and_its_heading(page):
    broken = [(file, at) for file, at in links(page) if not file.exists() or (at and at not in anchors(file))]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in links(README)} == {README}


def test_every_picture_is_shown():
    assert set(DOCS.rglob("*.jpg")) - {file for page in PAGES for file, _ in links(page)} == set()


@pytest.mark.parametrize(
    ("scenario", "reference"),
    [("1462", "live-api.md"), ("campaign-demo", "campaign-api.md"), ("tabletop-demo", "tabletop-api.md")],
)
def test_the_reference_names_every_command(scenario, reference):
    named = re.findall(r"<code>(\w+)</code>", html_of(DOCS / reference))
    assert set(ruleset_for(bundled(scenario)).commands) - set(named) == set()
