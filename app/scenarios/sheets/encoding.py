"""Which encoding a text file is in. A guess that could be wrong comes with a note that says so."""

import codecs
import re

from app.kernel.text import Text, _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CYRILLIC = ("cp1251", "koi8-r", "cp866", "mac-cyrillic")
_POLISH_BYTES = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ".encode("cp1250")
_WORD = re.compile(rb"[A-Za-z\xc0-\xff%s]+" % _POLISH_BYTES)
_RUN = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z\x80-\xff])")
# Polish has no ć, ń, ś or ź before a vowel, where the same bytes are the ñ of España and the œ of cœur.
_POLISH_LETTER = re.compile(r"(?i)[ąę]|(?<=[a-zóąę])[łż]|[łż](?=[a-zóąę])|[ćńśź](?![aeiouy])")

_WESTERN = _("The file does not name its encoding, and was read as Western European. Check the accents.")
_CENTRAL = _("The file does not name its encoding, and was read as Central European. Check the accents.")
_RUSSIAN = _("The file does not name its encoding, and was read as Cyrillic. Check the names.")


def encoding_of(content: bytes) -> tuple[str, Text | None]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding, None
    if content.count(0) > len(content) // 40:  # In UTF-16, every delimiter and digit has a zero.
        return "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be", None
    if 2 * len(content.decode("utf-8", "ignore").encode()) >= len(content) + len(content.decode("ascii", "ignore")):
        return "utf-8", None  # At least half of what is not ASCII is sound UTF-8.
    return _code_page(content)


def _code_page(content: bytes) -> tuple[str, Text | None]:
    """Russian words are wholly outside ASCII, and Latin words only by some accents, but for a few such as żółć."""
    accented = sum(min(word) < 0x80 <= max(word) for word in _WORD.findall(content))
    russian = sum(bool(run.strip(_POLISH_BYTES)) for run in _RUN.findall(content))
    if russian > accented:
        encoding = max(_CYRILLIC, key=lambda each: _russianness(content.decode(each, "replace")))
        return encoding, _RUSSIAN if accented else None
    central, western = content.decode("cp1250", "replace"), content.decode("cp1252", "replace")
    disputed = sum(one != other for one, other in zip(central, western, strict=True))
    return ("cp1250", _CENTRAL) if 2 * len(_POLISH_LETTER.findall(central)) > disputed else ("cp1252", _WESTERN)


def _russianness(text: str) -> int:
    return len(re.findall("[а-яёА-ЯЁ]", text)) + len(re.findall("[оеаинтсрвл]", text, re.IGNORECASE))
