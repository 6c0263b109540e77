"""The options of `options.py` as the keywords of a function: listed, documented and checked."""

import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from cpgclock.errors import InputError, unknown
from cpgclock.options import Option
from cpgclock.spelling import option

F = TypeVar("F", bound=Callable[..., Any])
G = TypeVar("G", bound=Mapping[str, Any])


class Keyword(NamedTuple):
    annotation: Any
    option: Option

    @property
    def repeated(self) -> bool:
        return self.option.default == ()

    @property
    def item_type(self) -> Any:
        """Return the type of one value, or None where it may be an object such as a table."""
        is_union = get_origin(self.annotation) in (Union, UnionType)
        first, *others = get_args(self.annotation) if is_union else [self.annotation]
        is_plain = all(kind in (NoneType, int) or get_origin(kind) is Sequence for kind in others)
        return first if is_plain else None


@cache
def keywords(group: type) -> dict[str, Keyword]:
    return {name: Keyword(*get_args(hint)) for name, hint in group.__annotations__.items()}


def takes_options(function: F) -> F:
    """Give a function with `**options: Unpack[Group]` every option of the group, checked.

    Its signature and the `Args` of its docstring name each one, for `help` and for notebooks.
    """
    signature = inspect.signature(function)
    *fixed, rest = signature.parameters.values()
    group = get_args(rest.annotation)[0]

    @wraps(function)
    def call(*arguments: Any, **given: Any) -> Any:
        named = {p.name: given.pop(p.name) for p in fixed if p.name in given}
        return function(*arguments, **named, **checked_options(group, given))

    spelt_out = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=o.default, annotation=kind)
        for name, (kind, o) in keywords(group).items()
    ]
    call.__signature__ = signature.replace(parameters=fixed + spelt_out)  # type: ignore[attr-defined]
    lines = "".join(f"\n    {name}: {k.option.text}" for name, k in keywords(group).items())
    head, mark, tail = inspect.cleandoc(function.__doc__ or "").partition("\n\nReturns:")
    call.__doc__ = head + lines + mark + tail
    return cast(F, call)


def checked_options(group: type[G], given: Mapping[str, Any]) -> G:
    """Return every option of the group. One that is absent or None has its default."""
    known = keywords(group)
    if mistyped := given.keys() - known.keys():
        raise unknown("option", min(mistyped), known)
    options = {name: keyword.option.default for name, keyword in known.items()}
    for name, value in given.items():
        if value is not None:
            items = as_list(value) if known[name].repeated else [value]
            items = [_validated(name, known[name], item) for item in items]
            options[name] = tuple(items) if known[name].repeated else items[0]
    return cast(G, options)


def changed(group: type, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options of the group that do not have their default."""
    defaults = {name: keyword.option.default for name, keyword in keywords(group).items()}
    return {
        name: options[name]
        for name, default in defaults.items()
        if type(options[name]) is not type(default) or options[name] != default
    }


def for_record(options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options as JSON values."""

    def shown(value: Any) -> Any:
        if isinstance(value, tuple):
            return [shown(item) for item in value]
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        return value if isinstance(value, str | int | float | None) else "given as values"

    return {name: shown(value) for name, value in options.items()}


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def validate_value(kind: Any, value: Any, label: str, **bounds: Any) -> Any:
    """Return the value as a `kind`, by pydantic's rules, or an error that starts with `label`."""
    from pydantic import ValidationError

    try:
        return _adapter(kind, **bounds).validate_python(value)
    except ValidationError as error:
        rule = error.errors()[0]["msg"].removeprefix("Input ")
        raise InputError(f"{label} {rule}.") from None


def _validated(name: str, keyword: Keyword, value: Any) -> Any:
    kind = keyword.item_type
    if kind is None or (kind is str and isinstance(value, str)):
        return value
    if get_origin(kind) is Literal and isinstance(value, str):
        value = value.lower()
    label = f"{option(name)} is {str(value)[:60]!r}, but"
    bounds = {relation: kind(bound) for relation, bound in keyword.option.bounds.items()}
    return validate_value(kind, value, label, **bounds)


@cache
def _adapter(kind: Any, **bounds: Any) -> Any:
    from pydantic import ConfigDict, Field, TypeAdapter

    config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)
    return TypeAdapter(Annotated[kind, Field(**bounds)], config=config)
