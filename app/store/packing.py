"""JSON, compressed: a day's history stays small enough to keep whole."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from app.kernel import limits
from app.kernel.errors import Malformed
from app.kernel.text import _

_QUICK = 1
"""Every command packs a part. The default level takes up to four times as long, to save a sixth of the bytes."""


def pack(value: Mapping[str, Any]) -> bytes:
    return zlib.compress(to_json(value), _QUICK)


def unpack(packed: bytes) -> dict[str, Any]:
    try:
        stream = zlib.decompressobj()
        value = json.loads(stream.decompress(packed, limits.PART_BYTES))
    except (zlib.error, ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise Malformed(_("A part of the saved game is damaged."))
    return value
