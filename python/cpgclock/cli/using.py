"""Commands that use and share clocks."""

from pathlib import Path
from typing import Annotated, Any

import typer

import cpgclock
from cpgclock.cli.app import (
    Clocks,
    Data,
    Folder,
    Force,
    TableFile,
    Target,
    command,
    deliver,
    emit,
    reserve,
    reserve_folder,
    say,
)
from cpgclock.keywords import checked_options
from cpgclock.options import (
    CalibrateOptions,
    ImportOptions,
    InspectOptions,
    QcOptions,
    ScoreOptions,
    ValidateOptions,
)
from cpgclock.serialising import check_table_name

NewClock = Annotated[
    Path, typer.Option("--out", help="The YAML file. Its ONNX file goes beside it.")
]
OneClock = Annotated[str, typer.Argument(metavar="CLOCK", help="A published clock or a YAML file.")]


@command(InspectOptions)
def inspect(data: Data, target: Target = None, **options: Any) -> None:
    """Show how the data is read, without training or scoring."""
    print(cpgclock.inspect(data, target, **options))


@command(ScoreOptions)
def score(
    data: Data,
    clock: Clocks,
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
    reserve([out, report, audit], force, [*data, *map(Path, clock)], options)
    settings = checked_options(ScoreOptions, options)
    found = run_scoring(data, clock, settings, settings)
    emit(found.table(), out, force, record_files(found, report, audit, case))


@command(QcOptions)
def qc(
    data: Data,
    out: Folder,
    clock: Annotated[list[str] | None, typer.Option(help="A clock to check ages with.")] = None,
    force: Force = False,
    **options: Any,
) -> None:
    """Check sex, duplicates, ages and tissue, and estimate cell fractions."""
    reserve_folder(out, cpgclock.Checked, force, data, options)
    deliver(cpgclock.qc(data, clock or None, **options), out, force)


@command(ValidateOptions)
def validate(data: Data, clock: Clocks, out: Folder, force: Force = False, **options: Any) -> None:
    """Compare clocks with known ages, and test what goes with age acceleration."""
    reserve_folder(out, cpgclock.Validated, force, data, options)
    deliver(cpgclock.validate(data, clock, **options), out, force)


@command(CalibrateOptions)
def calibrate(
    data: Data,
    clock: Annotated[str, typer.Option(help="A published clock or a YAML file.")],
    out: NewClock,
    force: Force = False,
    **options: Any,
) -> None:
    """Fit a clock to your own assay, from samples of known age."""
    reserve([out, out.with_suffix(".onnx")], force, [*data, Path(clock)], options)
    calibrated = cpgclock.calibrate(data, clock, **options)
    calibrated.save(out, overwrite=force)
    say(f"Wrote {out}. Mean absolute error: {calibrated.describe().get('mean absolute error', 0)}.")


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
        emit(table, None, False)
    else:
        print(catalogue_text(table))


@command()
def check(
    clock: Annotated[list[str], typer.Argument(metavar="CLOCK...", help="Names or YAML files.")],
) -> None:
    """Prove clocks by their test cases, and say what they are."""
    for source in clock:
        for name, text in cpgclock.check(source).items():
            print(f"{name:<20}", "".join(c if c.isprintable() else " " for c in text))
        print()


@command()
def export(
    clock: OneClock,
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
        overwrite=force,
    )
    say(f"Wrote {out}.")


@command(ImportOptions, name="import")
def import_table(
    table: Annotated[Path, typer.Argument(help="A row for each site, with its coefficient.")],
    out: NewClock,
    force: Force = False,
    **options: Any,
) -> None:
    """Make a clock from a paper's coefficient table."""
    reserve([out, out.with_suffix(".onnx")], force, [table], {})
    clock = cpgclock.import_clock(table, **options)
    clock.save(out, overwrite=force)
    say(f"Wrote {out}: {clock!r}")
