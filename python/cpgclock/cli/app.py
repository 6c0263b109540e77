"""The application, and what its commands share."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import Field, fields
from pathlib import Path
from typing import Annotated, Any

import typer

import cpgclock
from cpgclock.files import refuse_existing, write_files

app = typer.Typer(
    help="Build, evaluate and share epigenetic clocks.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

Data = Annotated[
    list[Path], typer.Argument(metavar="DATA...", help="A matrix, or several to merge.")
]
Folder = Annotated[Path, typer.Option("--out", help="The folder to write to.")]
Table = Annotated[
    Path | None, typer.Option("--out", help="A CSV file, instead of standard output.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace earlier results.")]
Clocks = Annotated[
    list[str], typer.Option("--clock", help="A published clock or a YAML file. May be repeated.")
]
Select = Annotated[str | None, typer.Option(help="A chain of steps, such as kbest:2000,boruta.")]
Model = Annotated[str | None, typer.Option(help="The model, such as auto or elastic-net.")]


@app.callback(invoke_without_command=True)
def _root(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if version:
        print(cpgclock.__version__)
        raise typer.Exit


def command(*groups: type, name: str | None = None) -> Callable[[Callable[..., None]], None]:
    """Add a command whose `**options` are the fields of these groups from `cpgclock.options`."""

    def add(function: Callable[..., None]) -> None:
        own = [p for p in inspect.signature(function).parameters.values() if p.name != "options"]
        parameters = own + [_parameter(item) for group in groups for item in fields(group)]
        function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        function.__annotations__ = {p.name: p.annotation for p in parameters}
        app.command(name)(function)

    return add


def _parameter(item: Field[Any]) -> inspect.Parameter:
    kind, text, repeated = item.metadata["kind"], item.metadata["help"], item.default == ()
    text += " May be repeated." * repeated + f" [default: {item.default}]" * bool(item.default)
    option = typer.Option("--" + item.name.replace("_", "-"), help=text, show_default=False)
    annotation = Annotated[(list[kind] if repeated else kind) | None, option]  # type: ignore[valid-type]
    return inspect.Parameter(
        item.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def reserve(
    outputs: list[Path | None], force: bool, data: list[Path], options: dict[str, Any]
) -> None:
    """Refuse outputs that exist before the work is done. Not even --force replaces an input."""
    paths = [path for path in outputs if path]
    taken = {Path(path).resolve() for path in (*data, *(options.get("samples") or ()))}
    for path in paths:
        if path.resolve() in taken:
            raise cpgclock.InputError(f"{path} is an input or another output. Write elsewhere.")
        taken.add(path.resolve())
    refuse_existing(paths, force)


def emit(text: str, out: Path | None, force: bool, others: dict[Path, str] | None = None) -> None:
    write_files(({out: text} if out else {}) | (others or {}), force)
    if not out:
        sys.stdout.write(text)


def deliver(found: Any, out: Path, force: bool) -> None:
    found.save(out, overwrite=force)
    say(f"{found!r}\nWrote {out / 'report.html'} and the files beside it.")


def say(text: object) -> None:
    print(text, file=sys.stderr)
