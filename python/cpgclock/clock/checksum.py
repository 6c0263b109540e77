"""A clock's checksum, which covers all but its descriptions, however the file is laid out."""

import hashlib
import struct
from typing import Any

import numpy as np

DESCRIPTIONS = {
    "id", "version", "name", "citation", "terms", "tissue", "platform", "preprocessing", "notes",
    "fills_from", "arrays", "target", "tests", "former_checksum", "checksum",
}  # fmt: skip
NESTED_DESCRIPTIONS = {"gene", "file", "versions"}

_NUMBER = struct.Struct("<cd").pack
_WORDS = {None: b"~", True: b"T", False: b"F"}


def checksum(fields: dict[str, Any]) -> str:
    return digest({key: value for key, value in fields.items() if key not in DESCRIPTIONS})


def digest(value: Any) -> str:
    return hashlib.sha256(_encoded(value)).hexdigest()


def _encoded(value: Any) -> bytes:
    if type(value) in (float, int):
        return _NUMBER(b"#", value + 0.0)
    if isinstance(value, str):
        return b'"%b\0' % value.encode()
    if isinstance(value, dict):
        keys = [key for key in sorted(value.keys() - NESTED_DESCRIPTIONS) if value[key] is not None]
        return b"{%b}" % b"".join([_encoded(key) + _encoded(value[key]) for key in keys])
    if isinstance(value, list) and len(value) > 50 and {*map(type, value)} <= {float, int}:
        packed = np.empty(len(value), [("mark", "S1"), ("number", "<f8")])  # the same, faster
        packed["mark"], packed["number"] = b"#", np.array(value, float) + 0.0
        return b"[%b]" % packed.tobytes()
    if isinstance(value, list):
        return b"[%b]" % b"".join(map(_encoded, value))
    return _WORDS[value]
