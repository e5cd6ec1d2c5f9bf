"""The rules' page, and the two languages of its text."""

import re
import shutil

import pytest

from app.scenarios.rulesets import ruleset_names
from app.web.language import LANGUAGES, LOCALE_FOLDER
from app.web.rulebook import books
from tests.browser.table_kit import battle_under_way

LENGTHS = {"strategic": ("S", 26), "tactical": ("T", 28), "campaign": ("C", 42), "tabletop": ("M", 26)}
BOOKS = [book.id for book in books("en")]
IDS = [f"{LENGTHS[id][0]}{number}" for id in BOOKS for number in range(1, LENGTHS[id][1] + 1)]


def rules(language):
    return {rule.id: rule for book in books(language) for chapter in book.chapters for rule in chapter.rules}


def page(hall, language="en"):
    return hall.call("GET", "/rules/", key=None, params={"lang": language}).raise_for_status().text


def article(text, id):
    return text.partition(f'<article id="{id}">')[2].partition("</article>")[0]


def facts(html):
    """What no translation may change: figures, cells, rule ids and settings."""
    words = re.sub(r"(?<![a-z])k(?=\d)", "d", html.striptags())  # A d6 is a k6 in Polish.
    return sorted(re.findall(r"<code>(.*?)</code>", html) + re.findall(r"[+−]?[A-Za-z]?\d+", words))


def outline(language):
    def marked(statements):
        return [(each.mark, facts(each.html)) for each in statements]

    chapters = [chapter for book in books(language) for chapter in book.chapters]
    return {
        "introductions": [facts(book.introduction) for book in books(language)],
        "preambles": [marked(chapter.preamble) for chapter in chapters],
        **{id: (marked(rule.statements), list(map(facts, rule.rulings))) for id, rule in rules(language).items()},
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_there_for_anyone_and_every_link_finds_its_anchor(hall, language):
    text = page(hall, language)
    assert re.findall(r'<article id="(\w+)"', text) == IDS
    assert set(re.findall(r'href="#(\w+)"', text)) <= set(re.findall(r' id="(\w+)"', text))
    assert not re.search(r"\[[BH]\]|\*\*|\|---", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_statement_of_a_rule_says_whose_it_is(language):
    assert {each.mark for rule in rules(language).values() for each in rule.statements} == {"B", "H"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_row_of_the_rulings_is_lost(language):
    source = "".join(file.read_text(encoding="utf-8") for file in (LOCALE_FOLDER / language / "rules").glob("*.md"))
    named = [id for cell in re.findall(r"^\|([^|]*)\|", source, re.MULTILINE) for id in re.findall(r"[STCM]\d+", cell)]
    assert sorted(id for id, rule in rules(language).items() for _ruling in rule.rulings) == sorted(named)


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_a_translation_has_every_book_with_the_same_marks_and_figures(language):
    assert sorted(file.stem for file in (LOCALE_FOLDER / language / "rules").glob("*.md")) == sorted(BOOKS)
    assert outline(language) == outline("en")


def test_every_game_has_its_book():
    assert set(ruleset_names()) - {"live"} <= set(BOOKS)


def test_tables_and_diagrams_are_set_as_such_and_keep_the_mark_in_force(tmp_path, monkeypatch):
    shutil.copytree(LOCALE_FOLDER / "en", tmp_path / "en")
    text = "**M1 Scatter.** [H] Thus:\n\n| die | way |\n|---|---|\n| 3 | as in C2 |\n\n    5  3\n    7  ·\n\n[B] So."
    (tmp_path / "en" / "rules" / "zeal.md").write_text(f"# Zeal\n\nA game.\n\n## Spells\n\n{text}\n", encoding="utf-8")
    monkeypatch.setattr("app.web.rulebook.LOCALE_FOLDER", tmp_path)

    (rule,) = books.__wrapped__("ru")[-1].chapters[0].rules

    _words, table, diagram, _more = rule.statements
    assert [each.mark for each in rule.statements] == ["H", "H", "H", "B"]
    assert '<td>as in <a href="#C2">C2</a></td>' in table.html
    assert diagram.html == "<pre><code>5  3\n7  ·\n</code></pre>\n"


def test_every_rule_id_in_the_source_has_an_anchor():
    files = [file for file in LOCALE_FOLDER.parent.rglob("*") if file.suffix in (".py", ".html")]
    cited = {id for file in files for id in re.findall(r"""["']([STCM]\d+)["']""", file.read_text(encoding="utf-8"))}
    assert {"S7", "T14"} <= cited <= set(IDS)


def test_a_house_ruling_is_never_shown_as_the_rulebooks(hall):
    text = page(hall)
    assert re.findall(r'class="mark[^>]*>(.*?)<', article(text, "S1")) == ["Rulebook", "House ruling"]
    assert "Rulebook" not in article(text, "S25")
    assert "keeps its units" in article(text, "S2").partition("House rulings where the rules are silent")[2]


def test_a_rule_named_in_the_text_is_a_link(hall):
    assert '<a href="#T26">T26</a>' in article(page(hall), "S19")


def test_the_translation_says_that_it_is_machine_made(hall):
    assert "перевод сделан машиной" in page(hall, "ru")
    assert "machine-made" not in page(hall)


def test_each_term_of_a_clash_leads_to_its_rule(hall):
    game = battle_under_way(hall, {"e5": "horse"}, {"e8": "spears"})
    game.do("advance", battle="b1", unit="r.1", to="e7")
    game.do("end_step", battle="b1")
    (working,) = re.findall(r'<p class="sum">.*?</p>', game.page("moderator", "/tables/b1").text, re.DOTALL)
    assert re.findall(r'href="/rules/#(\w+)"', working) == ["T5", "T14", "T5", "T16", "T11"]


def test_no_template_shows_a_rules_id_without_a_link():
    templates = (LOCALE_FOLDER.parent / "templates").rglob("*.html")
    assert [file.name for file in templates if '<span class="rule">' in file.read_text(encoding="utf-8")] == []
