"""The Typer application, which makes a flag of each option that a command takes."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

import cpgclock
from cpgclock.keywords import Keyword, keywords

_COMMANDS: dict[str, tuple[Callable[..., None], type | None]] = {}


def application(command_name: str) -> typer.Typer:
    """Return the application with that command alone, if it exists: building all is slow."""
    app = typer.Typer(
        help="Build, evaluate and share epigenetic clocks.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(_root)
    for name in [command_name] if command_name in _COMMANDS else _COMMANDS:
        app.command(name)(_with_flags(*_COMMANDS[name]))
    return app


def _root(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if version:
        print(cpgclock.__version__)
        raise typer.Exit


def command(
    group: type | None = None, name: str | None = None
) -> Callable[[Callable[..., None]], None]:
    """Add a command whose `**options` are those of a group in `cpgclock.options`."""

    def add(function: Callable[..., None]) -> None:
        _COMMANDS[name or function.__name__] = function, group

    return add


def _with_flags(function: Callable[..., None], group: type | None) -> Callable[..., None]:
    """Return `function` with a flag for each option of `group` in place of its `**options`."""

    @wraps(function)
    def run(**arguments: Any) -> None:
        function(**arguments)

    declared = [p for p in inspect.signature(function).parameters.values() if p.name != "options"]
    parameters = declared + [_flag(*item) for item in (keywords(group) if group else {}).items()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run


def _flag(name: str, keyword: Keyword) -> inspect.Parameter:
    kind: Any = keyword.item_type if keyword.item_type in (int, float, bool) else str
    text, default = keyword.option.text, keyword.option.default
    if keyword.repeated:
        kind, text = list[kind], f"{text} May be repeated."
    elif default:
        text = f"{text} [default: {default}]"
    flag = typer.Option("--" + name.replace("_", "-"), help=text, show_default=False)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag]
    )
