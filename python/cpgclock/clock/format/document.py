"""The YAML of a clock: reading the plain subset that the format allows, and writing it."""

import re
from functools import lru_cache
from typing import Any

import yaml

from cpgclock.errors import InputError

MAX_BYTES = 16 << 20
MAX_VALUES = 1_000_000
MAX_DEPTH = 8

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\Z")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


def parse(content: bytes) -> Any:
    """Read plain data from YAML's events, so that no alias expands and no tag builds anything."""
    open_parts: list[list[Any]] = [[]]
    try:
        for count, event in enumerate(iter(yaml.CSafeLoader(content).get_event, None)):
            if isinstance(event, yaml.NodeEvent) and (event.anchor or getattr(event, "tag", None)):
                raise _refusal(event, "a clock uses no anchors, aliases or tags")
            if count > MAX_VALUES:
                raise _refusal(event, f"a clock has at most {MAX_VALUES:,} values")
            if isinstance(event, yaml.ScalarEvent):
                open_parts[-1].append(event.value if event.style else _plain(event.value))
            elif isinstance(event, yaml.CollectionStartEvent):
                open_parts.append([])
                if len(open_parts) > MAX_DEPTH + 1:
                    raise _refusal(event, f"a clock nests at most {MAX_DEPTH} deep")
            elif isinstance(event, yaml.CollectionEndEvent):
                items = open_parts.pop()
                is_mapping = isinstance(event, yaml.MappingEndEvent)
                open_parts[-1].append(_mapping(items, event) if is_mapping else items)
    except yaml.YAMLError as error:
        problem = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise InputError(f"it is cut short or is not YAML: {problem}") from error
    if len(open_parts[0]) != 1 or not isinstance(open_parts[0][0], dict):
        raise InputError("it is not a clock, which is one YAML mapping")
    return open_parts[0][0]


@lru_cache(maxsize=256)  # most are keys
def _plain(text: str) -> Any:
    """Read an unquoted value as YAML 1.2 does: `1e-05` is a number and `no` is a word."""
    if len(text) < 100 and _NUMBER.match(text):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return _WORDS.get(text.lower(), text)


def _mapping(items: list[Any], event: yaml.Event) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str) or key in mapping:
            raise _refusal(event, f"the key {str(key)[:60]!r} is repeated or is not a word")
        mapping[key] = value
    return mapping


def _refusal(event: yaml.Event, rule: str) -> InputError:
    return InputError(f"line {event.start_mark.line + 1 if event.start_mark else 1}: {rule}")


class _Dumper(yaml.CSafeDumper):
    """A writer that quotes text which looks like a number, and keeps each row on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        is_row = bool({"coefficient", "cpg", "at", "slope", "status", "younger"} & set(data))
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_row)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "'" if _plain(data) != data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(str, _Dumper.represent_str)


def dump(document: dict[str, Any]) -> str:
    return yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=1 << 30,
    )
