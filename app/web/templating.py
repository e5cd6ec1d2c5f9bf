"""Jinja, set up once for each language, and the live fragments that a template marks."""

from collections.abc import Callable, Mapping, MutableMapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup, escape
from pydantic_core import to_json

from app.kernel.text import _
from app.web.language import LANGUAGES, alphabetical, by_name, translator

_TEMPLATES = Path(__file__).parents[1] / "templates"
_TEXTS = 4096
"""More than a catalogue has."""
_DIE = _("d{sides}", sides="")


class _Context(Context):
    def call(
        self, function: Callable[..., Any], /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **kw: Any
    ) -> Any:
        """Jinja's own first asks whether the function wants the context. None of ours does, and asking is slow."""
        return function(*args, **kw)


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every import and include then walks slowly."""
        return {**self.globals, **(d or {})}


@cache
def environment(language: str) -> Environment:
    translate = translator(language)
    catalogue = translate.catalogue

    gettext, pgettext = lru_cache(_TEXTS)(catalogue.gettext), lru_cache(_TEXTS)(catalogue.pgettext)

    def fill(template: str, values: Mapping[str, object]) -> Markup:
        if not values:
            return _plain(template)
        # Markup has a formatter that would escape the values itself, but it is written in Python and is slow.
        safe = {key: value if isinstance(value, Markup) else escape(translate(value)) for key, value in values.items()}
        return Markup(_escaped(template).format_map(safe))

    def dice(written: str) -> str:
        """Such as 3d6, with the language's own letter for a die."""
        return written.replace("d", translate(_DIE))

    env = _Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    env.filters.update(words=translate, dice=dice, call=lambda value, function: function(value))
    env.filters.update(by_name=by_name, alphabetical=lambda names: sorted(names, key=alphabetical))
    env.filters.update(tojson=_json, json_lines=_json_lines)
    env.globals.update(
        language=language,
        languages=LANGUAGES,
        command=_command,
        rule=_rule,
        _=lambda template, /, **values: fill(gettext(template), values),
        pgettext=lambda context, template, /, **values: fill(pgettext(context, template), values),
        ngettext=lambda one, many, n, /, **values: fill(catalogue.ngettext(one, many, n), {"n": n, **values}),
    )
    return env


@lru_cache(_TEXTS)
def _escaped(template: str) -> str:
    return str(escape(template))


@lru_cache(_TEXTS)
def _plain(template: str) -> Markup:
    return Markup(_escaped(template).format())


class Rendering:
    """A page, and within it the fragments that `{% call live("id") %}` marks for the socket to keep up to date."""

    def __init__(self, template: str, language: str, context: Mapping[str, Any], *, whole: bool = True) -> None:
        """A socket needs only the fragments, so a template may skip the rest with `{% if whole %}`."""
        self.fragments: dict[str, str] = {}
        self.html = environment(language).get_template(template).render(context, live=self._live, whole=whole)

    def _live(self, id: str, swap: str = "innerMorph", *, caller: Callable[[], Markup]) -> Markup:
        name, inner = escape(id), caller()
        self.fragments[id] = f'<hx-partial id="{name}" hx-swap="{swap}">{inner}</hx-partial>'
        return Markup(f'<div id="{name}" class="live">{inner}</div>')


def _command(type: str, /, **fields: object) -> Markup:
    """The attribute that makes a button, or a form, send a command."""
    return Markup(f"data-command='{_json({'type': type, **fields})}'")


def _json(value: object) -> Markup:
    return _for_attribute(to_json(value))


def _json_lines(fields: Mapping[str, object]) -> Markup:
    """A line for each field, so that a push leaves out those that have not changed."""
    lines = (to_json(name) + b":" + to_json(value) for name, value in fields.items())
    return _for_attribute(b"{\n" + b",\n".join(lines) + b"\n}")


def _for_attribute(json: bytes) -> Markup:
    """In single quotes."""
    for sign in b"<>&'":
        json = json.replace(bytes([sign]), b"\\u%04x" % sign)
    return Markup(json.decode())


def _rule(id: str | None) -> Markup:
    """A rule's id, leading to the rule."""
    return Markup('<a class="rule" href="/rules/#{0}" target="_blank">{0}</a>').format(id) if id else Markup()
