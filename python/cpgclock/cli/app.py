"""The application, and what its commands share."""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

import cpgclock
from cpgclock.files import check_outputs, check_results, note_inputs, write_files
from cpgclock.keywords import Keyword, as_list, keywords

_COMMANDS: dict[str, tuple[Callable[..., None], type | None]] = {}

Data = Annotated[
    list[Path], typer.Argument(metavar="DATA...", help="A matrix, or several to merge.")
]
Folder = Annotated[Path, typer.Option("--out", help="The folder to write to.")]
TableFile = Annotated[
    Path | None, typer.Option("--out", help="A CSV file, instead of standard output.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace earlier results.")]
Clocks = Annotated[
    list[str],
    typer.Option("--clock", help="A published clock, all, or a YAML file. May be repeated."),
]
Target = Annotated[str | None, typer.Option(help="The column to predict. [default: age]")]
Select = Annotated[str | None, typer.Option(help="A chain of steps, such as kbest:2000,boruta.")]
Model = Annotated[str | None, typer.Option(help="The model, such as auto or elastic-net.")]


def application(wanted: str) -> typer.Typer:
    """With only the `wanted` command, if there is such a one: building them all takes a while."""
    app = typer.Typer(
        help="Build, evaluate and share epigenetic clocks.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(_root)
    for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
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
    @wraps(function)
    def run(**arguments: Any) -> None:
        function(**arguments)

    own = [p for p in inspect.signature(function).parameters.values() if p.name != "options"]
    parameters = own + [_flag(*item) for item in (keywords(group) if group else {}).items()]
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


def given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def reserve(
    outputs: Sequence[Path | None], force: bool, data: Sequence[Path], options: dict[str, Any]
) -> None:
    """Refuse outputs now that would be refused once the work is done."""
    note_inputs([*data, *map(Path, as_list(options.get("samples")))])
    check_outputs(filter(None, outputs), force)


def reserve_folder(
    out: Path, result: Any, force: bool, data: Sequence[Path], options: dict[str, Any]
) -> None:
    """Do as `reserve` does, for the files that a kind of `result` always writes in `out`."""
    reserve([], force, data, options)
    check_results(out, result.FILES, force)


def emit(table: Any, out: Path | None, force: bool, others: dict[Path, str] | None = None) -> None:
    """Write a table to `out` or to standard output, and any other files with it."""
    from cpgclock.serialising import table_file, to_csv

    write_files(({out: table_file(table, out)} if out else {}) | (others or {}), force)
    if not out:
        sys.stdout.write(to_csv(table))


def deliver(found: Any, out: Path, force: bool) -> None:
    found.save(out, overwrite=force)
    say(f"{found!r}\nWrote {out / 'report.html'} and the files beside it.")


def say(text: object) -> None:
    print(text, file=sys.stderr)
