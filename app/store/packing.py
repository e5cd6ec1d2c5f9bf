"""JSON, compressed: a day's history stays small enough to keep whole."""

import json
import zlib
from collections.abc import Mapping
from typing import Any


def pack(value: Mapping[str, Any]) -> bytes:
    return zlib.compress(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def unpack(packed: bytes) -> dict[str, Any]:
    value: dict[str, Any] = json.loads(zlib.decompress(packed))
    return value
