"""The chronicle as CSV, in the form that Excel opens with a double click."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from markupsafe import Markup

from app.kernel.text import _
from app.web.language import Translator
from app.web.past.chapters import Chapter

# Excel splits at the list separator of its language, and a `sep=` line would make it ignore the byte-order mark.
_DELIMITERS = {"en": ",", "ru": ";", "pl": ";"}
# Excel in another language splits at the other delimiter, quoted or not, so a cell may begin after either.
_FORMULA = re.compile(r"""((?:^|[,;])[\s"]*)(?=[=+\-@])""")
_HEADINGS = (_("Line"), _("Round"), _("Time"), _("Given by"), _("Battle"), _("What happened"), _("Undone"))


def as_csv(chapters: Sequence[Chapter], say: Translator) -> bytes:
    file = StringIO()
    writer = csv.writer(file, delimiter=_DELIMITERS.get(say.language, ","))
    writer.writerow(map(say, _HEADINGS))
    for chapter in chapters:
        for line in chapter.lines:
            words = " ".join(map(_plain, line.log.sentences))
            texts = (line.by, line.sides, words, say(_("yes")) if line.log.undone else "")
            writer.writerow([line.log.seq, chapter.round, f"{line.at:%Y-%m-%d %H:%M:%S}", *map(_inert, texts)])
    return file.getvalue().encode("utf-8-sig")


def _plain(sentence: Markup) -> str:
    spaced = re.sub(r"<(?:b|br|p|span)\b", r" \g<0>", str(sentence))
    return " ".join(Markup(spaced.replace("<q>", "“").replace("</q>", "”")).striptags().split())


def _inert(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)
