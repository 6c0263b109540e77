"""The commands. Each checks where it will write, calls the library and prints the outcome."""

import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

import cpgclock
from cpgclock.cli.app import command
from cpgclock.files import check_outputs, check_results, note_inputs, write_files
from cpgclock.keywords import as_list, checked_options
from cpgclock.options import (
    CalibrateOptions,
    FitOptions,
    ImportOptions,
    InspectOptions,
    QcOptions,
    Reading,
    ScoreOptions,
    SelectOptions,
    TrainOptions,
    ValidateOptions,
)
from cpgclock.serialising import check_table_name

UNFINISHED = ".unfinished"  # the folder of finished folds, inside that of the results

Matrices = Annotated[
    list[Path], typer.Argument(metavar="DATA...", help="A matrix, or several to merge.")
]
Folder = Annotated[Path, typer.Option("--out", help="The folder to write to.")]
TableFile = Annotated[
    Path | None, typer.Option("--out", help="A CSV file, instead of standard output.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace earlier results.")]
ClockNames = Annotated[
    list[str],
    typer.Option("--clock", help="A published clock, a set, all, or a YAML file. Repeatable."),
]
TargetName = Annotated[str | None, typer.Option(help="The column to predict. [default: age]")]
Select = Annotated[str | None, typer.Option(help="A chain of steps, such as kbest:2000,boruta.")]
ModelName = Annotated[str | None, typer.Option(help="The model, such as auto or elastic-net.")]
NewClock = Annotated[
    Path, typer.Option("--out", help="The YAML file. Its ONNX file goes beside it.")
]
ClockName = Annotated[
    str, typer.Argument(metavar="CLOCK", help="A published clock or a YAML file.")
]


def _without_none(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _check_writable(
    outputs: Sequence[Path | None], force: bool, data: Sequence[Path], options: dict[str, Any]
) -> None:
    """Refuse outputs now that would be refused once the work is done."""
    note_inputs([*data, *map(Path, as_list(options.get("samples")))])
    check_outputs(filter(None, outputs), force)


def _check_folder(
    out: Path, result_class: Any, force: bool, data: Sequence[Path], options: dict[str, Any]
) -> None:
    """Refuse `out` now if it holds files that a result of this class would replace."""
    _check_writable([], force, data, options)
    check_results(out, result_class.FILES, force)


def _write_table(
    table: Any, out: Path | None, force: bool, others: dict[Path, str] | None = None
) -> None:
    """Write a table to `out` or to standard output, and any other files with it."""
    from cpgclock.serialising import table_file, to_csv

    write_files(({out: table_file(table, out)} if out else {}) | (others or {}), force)
    if not out:
        sys.stdout.write(to_csv(table))


def _save(result: Any, out: Path, force: bool) -> None:
    result.save(out, overwrite=force)
    _say(f"{result!r}\nWrote {out / 'report.html'} and the files beside it.")


def _say(text: object) -> None:
    print(text, file=sys.stderr)


def _run_training(
    task: Callable[..., Any], result_class: Any, out: Path, force: bool, data: Any, options: Any
) -> None:
    """Run a long task. Its finished folds wait inside `out` until the results are written."""
    _check_folder(out, result_class, force, data, options)
    options["checkpoint"] = options["checkpoint"] or out / UNFINISHED
    _save(task(data, **_without_none(**options)), out, force)
    shutil.rmtree(out / UNFINISHED, ignore_errors=True)


@command()
def demo(out: Folder = Path("cpgclock-demo"), force: Force = False) -> None:
    """Train and score on a simulated cohort, and write the tutorials' inputs."""
    from cpgclock.tasks.demo import Demo, demo

    _check_folder(out, Demo, force, [], {})
    _save(demo(), out, force)


@command(TrainOptions)
def train(
    data: Matrices,
    out: Folder,
    target: TargetName = None,
    select: Select = None,
    model: ModelName = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Choose sites, fit a clock and measure it by nested cross-validation."""
    options.update(target=target, select=select, model=model)
    _run_training(cpgclock.train, cpgclock.Trained, out, force, data, options)


@command(SelectOptions)
def select(
    data: Matrices,
    target: TargetName = None,
    select: Select = None,
    out: TableFile = None,
    force: Force = False,
    **options: Any,
) -> None:
    """List the sites that a chain keeps."""
    _check_writable([out], force, data, options)
    _write_table(
        cpgclock.select(data, target, **_without_none(select=select, **options)), out, force
    )


@command(FitOptions)
def compare(
    data: Matrices,
    out: Folder,
    target: TargetName = None,
    preset: Annotated[str | None, typer.Option(help="li2022 or zhang2021.")] = None,
    select: Annotated[list[str] | None, typer.Option(help="A chain. May be repeated.")] = None,
    model: Annotated[list[str] | None, typer.Option(help="A model. May be repeated.")] = None,
    protocol: Annotated[str | None, typer.Option(help="nested, or the optimistic pooled.")] = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Run several methods on the same folds."""
    options.update(target=target, preset=preset, select=select, model=model, protocol=protocol)
    _run_training(cpgclock.compare, cpgclock.Compared, out, force, data, options)


@command(FitOptions)
def transfer(
    data: Matrices,
    out: Folder,
    first: Annotated[str, typer.Option(help="The subset to train on, such as disease=control.")],
    second: Annotated[str, typer.Option(help="The subset to apply the clock to, and retrain on.")],
    target: TargetName = None,
    select: Select = None,
    model: ModelName = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Train on one subset, apply to another, and retrain there."""
    options.update(target=target, first=first, second=second, select=select, model=model)
    _run_training(cpgclock.transfer, cpgclock.Transferred, out, force, data, options)


@command(Reading)
def convert(data: Matrices, out: Folder, force: Force = False, **options: Any) -> None:
    """Write matrices as a store that is read from disk."""
    cpgclock.convert(data, out, overwrite=force, **options)
    _say(f"Wrote {out}.")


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


@command(InspectOptions)
def inspect(data: Matrices, target: TargetName = None, **options: Any) -> None:
    """Show how the data is read, without training or scoring."""
    print(cpgclock.inspect(data, target, **options))


@command(ScoreOptions)
def score(
    data: Matrices,
    clock: ClockNames,
    out: TableFile = None,
    report: Annotated[Path | None, typer.Option(help="Also write this HTML page.")] = None,
    audit: Annotated[Path | None, typer.Option(help="Also write this JSON record.")] = None,
    case: Annotated[str | None, typer.Option(help="Make the page this sample's report.")] = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Estimate each sample's age."""
    from cpgclock.report.audit_record import record_files
    from cpgclock.scoring.run import run_scoring

    if out:
        check_table_name(out)
    _check_writable([out, report, audit], force, [*data, *map(Path, clock)], options)
    settings = checked_options(ScoreOptions, options)
    scored = run_scoring(data, clock, settings, settings)
    _write_table(scored.table(), out, force, record_files(scored, report, audit, case))


@command(QcOptions)
def qc(
    data: Matrices,
    out: Folder,
    clock: Annotated[list[str] | None, typer.Option(help="A clock to check ages with.")] = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Check sex, duplicates, ages and tissue, and estimate cell fractions."""
    _check_folder(out, cpgclock.Checked, force, data, options)
    _save(cpgclock.qc(data, clock or None, **options), out, force)


@command(ValidateOptions)
def validate(
    data: Matrices, clock: ClockNames, out: Folder, force: Force = False, **options: Any
) -> None:
    """Compare clocks with known ages, and test what goes with age acceleration."""
    _check_folder(out, cpgclock.Validated, force, data, options)
    _save(cpgclock.validate(data, clock, **options), out, force)


@command(CalibrateOptions)
def calibrate(
    data: Matrices,
    clock: Annotated[str, typer.Option(help="A published clock or a YAML file.")],
    out: NewClock,
    force: Force = False,
    **options: Any,
) -> None:
    """Fit a clock to your own assay, from samples of known age."""
    _check_writable([out, out.with_suffix(".onnx")], force, [*data, Path(clock)], options)
    calibrated = cpgclock.calibrate(data, clock, **options)
    calibrated.save(out, overwrite=force)
    _say(
        f"Wrote {out}. Mean absolute error: {calibrated.describe().get('mean absolute error', 0)}."
    )


@command()
def clocks(
    tissue: Annotated[str | None, typer.Option(help="Only those for this tissue.")] = None,
    target: Annotated[str | None, typer.Option(help="Only those that predict this.")] = None,
    array: Annotated[str | None, typer.Option(help="Only those that this array covers.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print every field, as CSV.")] = False,
) -> None:
    """List the published clocks, their coverage on each array and their terms."""
    from cpgclock.clock.catalogue import catalogue, catalogue_text

    table = catalogue(tissue, target, array)
    if as_csv:
        _write_table(table, None, False)
    else:
        print(catalogue_text(table))


@command()
def check(
    sources: Annotated[
        list[str], typer.Argument(metavar="CLOCK...", help="Names, YAML files or ONNX files.")
    ],
    clock: Annotated[
        str | None, typer.Option(help="The clock that an ONNX file should be.")
    ] = None,
) -> None:
    """Verify clocks and their graphs, and say what they are."""
    for source in sources:
        for name, text in cpgclock.check(source, clock=clock).items():
            print(f"{name:<20}", "".join(c if c.isprintable() else " " for c in text))
        print()


@command()
def export(
    clock: ClockName,
    out: Annotated[Path, typer.Option(help="A file ending in .onnx, .yaml, .html or .csv.")],
    older_than: Annotated[
        list[float] | None, typer.Option(help="An age limit for p_older (default: 18, 21 and 25).")
    ] = None,
    reseal: Annotated[
        bool, typer.Option("--reseal", help="Renew the tests of an edited clock.")
    ] = False,
    species: Annotated[str | None, typer.Option(help="The species of a mammalian clock.")] = None,
    with_depth: Annotated[
        bool, typer.Option("--with-depth", help="Give the ONNX graph an input for read depths.")
    ] = False,
    no_normalise: Annotated[
        bool, typer.Option("--no-normalise", help="The graph's input will be normalised already.")
    ] = False,
    force: Force = False,
) -> None:
    """Write a clock as ONNX, as YAML, as a page that scores, or as a coefficient table."""
    cpgclock.export(
        clock,
        out,
        older_than=older_than,
        reseal=reseal,
        species=species,
        with_depth=with_depth,
        no_normalise=no_normalise,
        overwrite=force,
    )
    _say(f"Wrote {out}.")


@command(ImportOptions, name="import")
def import_table(
    table: Annotated[Path, typer.Argument(help="A row for each site, with its coefficient.")],
    out: NewClock,
    force: Force = False,
    **options: Any,
) -> None:
    """Make a clock from a paper's coefficient table."""
    _check_writable([out, out.with_suffix(".onnx")], force, [table], {})
    clock = cpgclock.import_clock(table, **options)
    clock.save(out, overwrite=force)
    _say(f"Wrote {out}: {clock!r}")
