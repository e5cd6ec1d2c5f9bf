"""The shapes of what comes from outside, and how a wrong shape is put into words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from app.kernel import limits
from app.kernel.errors import Malformed
from app.kernel.hexes import HEX_PATTERN
from app.kernel.text import Text, _

ID_PATTERN = r"^[\w-]{1,64}$"
COLOUR_PATTERN = r"^#[0-9a-fA-F]{6}$"
TIME_PATTERN = r"^([01][0-9]|2[0-3]):[0-5][0-9]$"


def _one_name_fault(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticCustomError("name", "not a name") from None


Id = Annotated[str, StringConstraints(pattern=ID_PATTERN)]
HexId = Annotated[str, StringConstraints(pattern=HEX_PATTERN)]
Colour = Annotated[str, StringConstraints(pattern=COLOUR_PATTERN)]
TimeOfDay = Annotated[str, StringConstraints(pattern=TIME_PATTERN)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Named = Annotated[Words | Annotated[dict[Id, Words], Field(min_length=1)], WrapValidator(_one_name_fault)]
Flag = Annotated[bool, Field(strict=True)]
Count = Annotated[int, Field(strict=True, ge=0, le=1_000_000)]
Positive = Annotated[int, Field(strict=True, ge=1, le=1_000)]
Seconds = Annotated[float, Field(strict=True, ge=0, le=86_400)]
Duration = Annotated[float, Field(strict=True, gt=0, le=86_400)]


class Input(BaseModel):
    """A misspelt field is a fault, never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)  # three games have hundreds of shapes


class Command(Input):
    type: str
    request_id: Annotated[str, StringConstraints(min_length=1, max_length=200)] | None = None
    version: Annotated[int, Field(strict=True, ge=0)] | None = None
    moment: Annotated[int, Field(strict=True, ge=0)] | None = None


@dataclass(frozen=True, slots=True)
class Fault:
    where: str
    what: Text

    @property
    def text(self) -> Text:
        return _("{where}: {what}", where=self.where, what=self.what) if self.where else self.what


class Faulty(Malformed):
    """Everything that is wrong with an input, all at once."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[0].text)
        self.faults = faults[: limits.FAULTS_LISTED]

    def __str__(self) -> str:
        return "\n".join(str(fault.text) for fault in self.faults)


T = TypeVar("T")


def read(shape: type[T] | TypeAdapter[T], data: object) -> T:
    try:
        return (shape if isinstance(shape, TypeAdapter) else adapter(shape)).validate_python(data)
    except ValidationError as error:
        raise Faulty(faults_in(error.errors())) from None


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def faults_in(errors: Iterable[ErrorDetails]) -> list[Fault]:
    listed = list(islice(errors, limits.FAULTS_LISTED))
    # Pydantic counts only the sound items, so it calls a list of faulty ones too short as well.
    holders = {each["loc"][:depth] for each in listed for depth in range(len(each["loc"]))}
    causes = (each for each in listed if each["type"] != "too_short" or each["loc"] not in holders)
    return [Fault(_where(details["loc"]), _what(details)) for details in causes]


def by_type(*commands: type[Command]) -> dict[str, type[Command]]:
    return {command.model_fields["type"].default: command for command in commands}


def repeated_ids(where: str, ids: Iterable[str]) -> Iterator[Fault]:
    for id, count in Counter(ids).items():
        if count > 1:
            yield Fault(where, _("the id “{id}” is used more than once", id=id))


def too_many(where: str, count: int, limit: int, things: Text | None = None) -> Iterator[Fault]:
    """For a ruleset's `check`, not for a shape: a saved game must open whatever the limits are now."""
    if count > limit:
        figures = _("there are {count}, and the limit is {limit}", count=count, limit=limit)
        yield Fault(where, _("{where}: {what}", where=things, what=figures) if things else figures)


def _where(location: Sequence[str | int]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location).lstrip(".")


_PATTERNS = {
    ID_PATTERN: _("must be an id of up to 64 letters, digits, “_” and “-”"),
    HEX_PATTERN: _("must be a hex, such as south:3,0"),
    COLOUR_PATTERN: _("must be a colour, such as #a23b2c"),
    TIME_PATTERN: _("must be a time of day, such as 14:30"),
}

_FAULTS = {
    "missing": _("is missing"),
    "extra_forbidden": _("is not a known field"),
    "name": _("must be a name of 1 to 500 characters, or one such name for each language"),
    "string_type": _("must be text"),
    "string_too_short": _("must not be blank"),
    "string_too_long": _("must have at most {max_length} characters"),
    **dict.fromkeys(("int_type", "int_parsing"), _("must be a whole number")),
    "float_type": _("must be a number"),
    "bool_type": _("must be true or false"),
    "greater_than": _("must be more than {gt}"),
    "greater_than_equal": _("must be at least {ge}"),
    "less_than_equal": _("must be at most {le}"),
    "multiple_of": _("must be a multiple of {multiple_of}"),
    "too_short": _("has too few items (at least {min_length})"),
    "too_long": _("has too many items (at most {max_length})"),
    "literal_error": _("must be one of: {expected}"),
    **dict.fromkeys(("tuple_type", "list_type"), _("must be a list")),
    **dict.fromkeys(("dict_type", "model_type"), _("must be an object")),
}


def _what(details: ErrorDetails) -> Text:
    context = details.get("ctx", {})
    if isinstance(cause := context.get("error"), Unfit):
        return cause.text
    if "pattern" in context:
        return _PATTERNS.get(context["pattern"]) or _("must match {pattern}", pattern=context["pattern"])
    if known := _FAULTS.get(details["type"]):
        return Text(known.template, {key: _plain(value) for key, value in context.items()})
    return _("is not valid ({cause})", cause=details["msg"])


def _plain(limit: object) -> str:
    return str(limit).replace(" or ", ", ").removesuffix(".0")


class Unfit(ValueError):
    """Raised by a validator, to report a fault of its field in translatable words."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
