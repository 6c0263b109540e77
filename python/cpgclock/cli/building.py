"""Commands that make clocks."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import cpgclock
from cpgclock.cli.app import (
    Data,
    Folder,
    Force,
    Model,
    Select,
    TableFile,
    Target,
    command,
    deliver,
    emit,
    given,
    reserve,
    reserve_folder,
    say,
)
from cpgclock.options import Reading, SelectOptions, TrainOptions

UNFINISHED = ".unfinished"


def _run(
    task: Callable[..., Any], result: Any, out: Path, force: bool, data: list[Path], **options: Any
) -> None:
    """Run a long task. Its finished folds wait inside `out` until the results are written."""
    reserve_folder(out, result, force, data, options)
    options["checkpoint"] = options["checkpoint"] or out / UNFINISHED
    deliver(task(data, **given(**options)), out, force)
    shutil.rmtree(out / UNFINISHED, ignore_errors=True)


@command()
def demo(out: Folder = Path("cpgclock-demo"), force: Force = False) -> None:
    """Train, export and score on a simulated cohort."""
    from cpgclock.tasks.demo import Demo, demo

    reserve_folder(out, Demo, force, [], {})
    deliver(demo(), out, force)


@command(TrainOptions)
def train(
    data: Data,
    out: Folder,
    target: Target = None,
    select: Select = None,
    model: Model = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Choose sites, fit a clock and measure it by nested cross-validation."""
    _run(
        cpgclock.train,
        cpgclock.Trained,
        out,
        force,
        data,
        target=target,
        select=select,
        model=model,
        **options,
    )


@command(SelectOptions)
def select(
    data: Data,
    target: Target = None,
    select: Select = None,
    out: TableFile = None,
    force: Force = False,
    **options: Any,
) -> None:
    """List the sites that a chain keeps."""
    reserve([out], force, data, options)
    emit(cpgclock.select(data, target, **given(select=select, **options)), out, force)


@command(TrainOptions)
def compare(
    data: Data,
    out: Folder,
    target: Target = None,
    preset: Annotated[str | None, typer.Option(help="li2022 or zhang2021.")] = None,
    select: Annotated[list[str] | None, typer.Option(help="A chain. May be repeated.")] = None,
    model: Annotated[list[str] | None, typer.Option(help="A model. May be repeated.")] = None,
    protocol: Annotated[str | None, typer.Option(help="nested, or the optimistic pooled.")] = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Run several methods on the same folds."""
    methods = {"preset": preset, "select": select, "model": model, "protocol": protocol}
    _run(cpgclock.compare, cpgclock.Compared, out, force, data, target=target, **methods, **options)


@command(TrainOptions)
def transfer(
    data: Data,
    out: Folder,
    first: Annotated[str, typer.Option(help="The subset to train on, such as disease=control.")],
    second: Annotated[str, typer.Option(help="The subset to apply the clock to, and retrain on.")],
    target: Target = None,
    select: Select = None,
    model: Model = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Train on one subset, apply to another, and retrain there."""
    methods = {"first": first, "second": second, "select": select, "model": model}
    _run(
        cpgclock.transfer,
        cpgclock.Transferred,
        out,
        force,
        data,
        target=target,
        **methods,
        **options,
    )


@command(Reading)
def convert(data: Data, out: Folder, force: Force = False, **options: Any) -> None:
    """Write matrices as a store that is read from disk."""
    cpgclock.convert(data, out, overwrite=force, **options)
    say(f"Wrote {out}.")


@command()
def fetch(
    names: Annotated[
        list[str],
        typer.Argument(metavar="NAME...", help="A clock, a GEO series, or an array's manifest."),
    ],
    platform: Annotated[str | None, typer.Option(help="Only this GPL of the series.")] = None,
    supplementary: Annotated[
        bool, typer.Option("--supplementary", help="Its other tables too.")
    ] = False,
    accept_terms: Annotated[
        bool, typer.Option("--accept-terms", help="Accept a clock's terms of use.")
    ] = False,
    cache: Annotated[Path | None, typer.Option(help="The folder to keep downloads in.")] = None,
) -> None:
    """Download a clock, a GEO series or a manifest, and print its paths."""
    for name in names:
        paths = cpgclock.fetch(
            name,
            platform=platform,
            supplementary=supplementary,
            accept_terms=accept_terms,
            cache=cache,
        )
        print(*paths, sep="\n")
