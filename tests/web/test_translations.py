"""The catalogues, the tool that keeps them, and the choice of a language."""

from string import Formatter

import pytest
from babel.messages.pofile import read_po

from app.web.language import LANGUAGES, LOCALE_FOLDER, alphabetical, translator
from tests.kit import army, scenario
from tools.translations import extracted, forms, update


@pytest.fixture(scope="module")
def messages():
    return extracted()


@pytest.fixture(scope="module", params=sorted(LANGUAGES.keys() - {"en"}))
def catalogue(request):
    """Where two catalogues have a message, the first wins, as it does on the server."""
    found = {}
    for file in sorted((LOCALE_FOLDER / request.param).glob("*.po")):
        with file.open("rb") as opened:
            for message in read_po(opened, abort_invalid=True):
                if message.id and any(forms(message.string)) and not message.fuzzy:
                    found.setdefault(key(message), forms(message.string))
    return found


@pytest.fixture
def game(hall):
    return hall.game(scenario([army("host", "red", "south:0,0")]))


def key(message):
    return message.context, forms(message.id)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_message_is_translated(messages, catalogue):
    assert [message.id for message in messages if key(message) not in catalogue] == []


def test_translations_keep_their_placeholders(catalogue):
    for (_, english), translations in catalogue.items():
        for translation in translations:
            assert placeholders(translation) == placeholders(english[-1]), translation


def test_plurals_have_three_forms(catalogue):
    for (_, english), translations in catalogue.items():
        assert len(translations) == (3 if len(english) > 1 else 1), english
        assert all(translations), english


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "0 units, 1 unit, 3 units, 12 units, 21 units, 22 units"),
        ("ru", "0 отрядов, 1 отряд, 3 отряда, 12 отрядов, 21 отряд, 22 отряда"),
        ("pl", "0 oddziałów, 1 oddział, 3 oddziały, 12 oddziałów, 21 oddziałów, 22 oddziały"),
    ],
)
def test_the_number_chooses_the_form(language, words):
    form = translator(language).catalogue.ngettext
    assert ", ".join(form("{n} unit", "{n} units", n).format(n=n) for n in (0, 1, 3, 12, 21, 22)) == words


@pytest.mark.parametrize(
    "names",
    [
        "Litwa Lwów Łęczyca Łódź Malbork Szwecja Śląsk Twer Zator Źródła Żmudź",
        "Елец Ёлкино Ереван Ижора Йошкар-Ола Казань",
        "Aegean al-Andalus Bosnia",
    ],
)
def test_names_sort_by_their_alphabet(names):
    backwards = names.split()[::-1]
    assert sorted(backwards, key=alphabetical) == names.split()


@pytest.mark.parametrize(
    ("browser", "cookie", "address", "language"),
    [
        (None, None, None, "en"),
        ("ru-RU,ru;q=0.9,en;q=0.8", None, None, "ru"),
        ("en-GB,ru;q=0.5", None, None, "en"),
        ("de,ru;q=0.5", None, None, "ru"),
        ("de", None, None, "en"),
        ("pl-PL,pl;q=0.9,ru;q=0.8", None, None, "pl"),
        ("plt,rue", None, None, "en"),
        ("pl", "ru", "pl", "pl"),
        ("en", "ru", None, "ru"),
        ("ru", "en", None, "en"),
        ("en", "en", "ru", "ru"),
        ("ru", "ru", "en", "en"),
        ("ru", "de", "fr", "ru"),
    ],
)
def test_the_address_outranks_the_cookie_and_the_cookie_the_browser(hall, game, browser, cookie, address, language):
    headers = {"Accept-Language": browser, "Cookie": cookie and f"language={cookie}"}
    page = hall.call(
        "GET",
        game.base("moderator") + "/",
        game.key("moderator"),
        headers={name: value for name, value in headers.items() if value},
        params={"lang": address} if address else {},
    )
    assert f'<html lang="{language}"' in page.text
    words = {
        "en": "Nothing has happened yet.",
        "ru": "Пока ничего не произошло.",
        "pl": "Jeszcze nic się nie wydarzyło.",
    }
    assert words[language] in page.text


@pytest.mark.parametrize(
    ("language", "words"), [("ru", "Ход 1 ещё не окончен."), ("pl", "Runda 1 jeszcze się nie skończyła.")]
)
def test_a_refusal_comes_back_translated(hall, game, language, words):
    game.do("start_round")
    headers, command = {"Accept-Language": language}, {"type": "start_round"}
    response = hall.call("POST", f"{game.path}/commands", game.key("moderator"), headers=headers, json=command)
    assert response.is_client_error
    assert words in response.text


def test_the_tool_keeps_takes_over_and_drops(tmp_path):
    source, folder = tmp_path / "app", tmp_path / "app" / "locale" / "ru"
    folder.mkdir(parents=True)
    (source / "rules.py").write_text('_("Kept")\n_("New {name}", name=1)\n', encoding="utf-8")
    page = '{{ ngettext("{n} hex", "{n} hexes", 2) }} {{ pgettext("a side", "Withdraw") }}'
    (source / "page.html").write_text(page, encoding="utf-8")
    main, other = folder / "messages.po", folder / "other.po"
    header = '# Machine-made.\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    main.write_text(header + 'msgid "Kept"\nmsgstr "Цело"\n\nmsgid "Gone"\nmsgstr "Нет"\n', encoding="utf-8")
    other.write_text(header + 'msgctxt "a side"\nmsgid "Withdraw"\nmsgstr "Отступить"\n', encoding="utf-8")

    missing = update(folder, extracted(source))

    assert [message.id for message in missing] == [("{n} hex", "{n} hexes"), "New {name}"]
    written = main.read_text(encoding="utf-8")
    for wanted in ("# Machine-made.\n", '#: app/rules.py\nmsgid "Kept"\nmsgstr "Цело"', "Отступить", "msgstr[2]"):
        assert wanted in written
    for unwanted in ("Gone", "fuzzy", "Date", "@"):
        assert unwanted not in written
    assert other.exists()
    update(folder, extracted(source))
    assert main.read_text(encoding="utf-8") == written
