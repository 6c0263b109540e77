"""Format 1, read as format 2. The estimates and intervals stay the same."""

import hashlib
import struct
from collections.abc import Iterator
from typing import Any

from cpgclock.errors import InputError

_SEALED = (
    "unit", "scale", "age_range", "min_coverage", "intercept", "transform",
    "cpgs", "curves", "kernel", "onnx_model", "interval", "reference",
)  # fmt: skip
_UNSEALED = {"gene", "position", "file"}
_ADDED_SINCE = (
    "model", "switch", "covariates", "normalise", "checks", "possible", "former_checksum", "depth",
    "anchors", "assay",
)  # fmt: skip
_REFUSALS = ("low_coverage", "no_fill", "out_of_range")


def migrate(stored: dict[str, Any]) -> dict[str, Any]:
    """Return the fields in format 2. An ONNX model's digest is still that of its whole file."""
    if later := stored.keys() & _ADDED_SINCE:  # its checksum would not cover them
        raise InputError(f"{min(later)}: format 1 has no such field")
    fields = _present(stored, "the clock")
    model = [{"kind": "curves", "curves": curves}] if (curves := fields.pop("curves", [])) else []
    if "kernel" in fields:
        model.append(_present(fields.pop("kernel"), "kernel") | {"kind": "kernel"})
    if "onnx_model" in fields:
        link = _present(fields.pop("onnx_model"), "onnx_model")
        model.append({"kind": "onnx", "digest": link.pop("sha256", None)} | link)
    if isinstance(fields.get("training"), dict) and "moments" in fields["training"]:
        raise InputError("training.moments: format 1 has no such field")
    if isinstance(fields.get("interval"), dict) and "likelihood" in fields["interval"]:
        raise InputError("interval.likelihood: format 1 has no such field")
    checks = []
    if "reference" in fields:
        fields["reference"] = _present(fields["reference"], "reference")
        if "distance_limit" in fields["reference"]:
            checks = [{"kind": "distance", "limit": fields["reference"].pop("distance_limit")}]
    if not checks and isinstance(fields.get("tests"), list):
        fields["tests"] = [_unchecked(_present(case, "tests")) for case in fields["tests"]]
    return fields | {
        "format_version": 2,
        "transform": {"kind": "identity"} | _present(fields.get("transform", {}), "transform"),
        "model": model,
        "checks": checks,
        "former_checksum": stored.get("checksum"),
    }


def _present(mapping: Any, name: str) -> dict[str, Any]:
    if not isinstance(mapping, dict):
        raise InputError(f"{name}: it must be a mapping")
    return {key: value for key, value in mapping.items() if value is not None}


def _unchecked(case: dict[str, Any]) -> dict[str, Any]:
    """Add the flag `unchecked`, which format 1 lacked, to a test case's status."""
    if (status := case.get("status")) in _REFUSALS:
        return case
    return case | {"status": "unchecked" if status == "ok" else f"{status}+unchecked"}


def checksum(stored: dict[str, Any]) -> str:
    """Return the checksum as format 1 defines it."""

    def leaves(value: Any) -> Iterator[bytes]:
        if isinstance(value, dict):
            for key in sorted(value.keys() - _UNSEALED):
                if value[key] is not None:
                    yield from leaves([key, value[key]])
        elif isinstance(value, list):
            for item in value:
                yield from leaves(item)
        elif isinstance(value, str):
            yield value.encode() + b"\0"
        else:
            yield struct.pack("<d", value + 0.0)

    return hashlib.sha256(b"".join(leaves({key: stored.get(key) for key in _SEALED}))).hexdigest()
