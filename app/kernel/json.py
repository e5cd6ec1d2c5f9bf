"""Reading JSON that comes from outside, so that nothing in it is misread in silence."""

import json
from typing import Any

from app.kernel import limits
from app.kernel.errors import Malformed
from app.kernel.text import Text, _


def parse_object(raw: bytes, *, by_hand: bool = False) -> dict[str, Any]:
    """UTF-8, UTF-16 and UTF-32 are told apart by their first bytes, with a byte order mark or without.

    In a file written `by_hand`, 4.0 is the whole number 4, as it is to JSON Schema.
    """
    try:
        value = json.loads(
            raw,
            object_pairs_hook=_without_repeats,
            parse_constant=_no_constant,
            parse_float=_plainest if by_hand else None,
        )
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise Malformed(_cause(error)) from None
    except UnicodeError:
        raise Malformed(_("The text is not in UTF-8. Save it as UTF-8 and try again.")) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise Malformed(_("This JSON holds a number that is too large.")) from None
    if not isinstance(value, dict):
        raise Malformed(_("This must be a JSON object, in curly brackets."))
    _require_shallow(value)
    return value


def _cause(error: json.JSONDecodeError) -> Text:
    line, column, before, rest = error.lineno, error.colno, error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not rest:
        return _("This is empty, and must be a JSON object.")
    if rest.startswith(("//", "/*", "#")):
        return _("JSON allows no comments: remove the one at line {line}, column {column}.", line=line, column=column)
    if rest.startswith("```"):
        return _("Remove the ``` marks around the JSON, in line {line} and at the end.", line=line)
    if rest.startswith(tuple("'‘’“”„«")):
        return _(
            "JSON needs straight double quotation marks: look at line {line}, column {column}.",
            line=line,
            column=column,
        )
    # Python points at such a comma from 3.13, and before that at the bracket after it.
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        line = line if rest.startswith(",") else before.count("\n") + 1
        return _("JSON allows no comma after the last item: remove the one in line {line}.", line=line)
    return _("This is not JSON: look at line {line}, column {column}.", line=line, column=column)


def _plainest(number: str) -> float:
    value = float(number)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _require_shallow(value: dict[str, Any]) -> None:
    level: list[Any] = [value]
    for _depth in range(limits.NESTING):
        children = (child for each in level for child in (each.values() if type(each) is dict else each))
        if not (level := [child for child in children if type(child) in (dict, list)]):
            return
    raise _too_deep()


def _too_deep() -> Malformed:
    return Malformed(_("This JSON is nested too deeply: the limit is {limit} levels.", limit=limits.NESTING))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Malformed(_("The field “{field}” is given twice in one object.", field=ascii(key)[1:-1]))
        found[key] = value
    return found


def _no_constant(name: str) -> None:
    raise Malformed(_("{value} is not a number that JSON allows.", value=name))
