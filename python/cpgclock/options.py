"""Every option, with its type, default and help. Python, the command line and R all use these."""

import os
from collections.abc import Collection, Sequence, Sized
from typing import Annotated, Any, Literal, Protocol, TypedDict

PathLike = str | os.PathLike[str]
Data = PathLike | Sized  # a path, a Cohort, a DataFrame, an AnnData, or a list of them
Sheets = PathLike | Collection[Any] | None  # a path, a DataFrame, or a list of them
Column = str | Collection[Any]  # a column's name, or a value for each sample

MIN_DEPTH = 10


class HasSites(Protocol):
    @property
    def sites(self) -> list[str]: ...


Sites = PathLike | HasSites | Collection[Any]  # names, a file that lists them, or a clock


class Option:
    """An option's help, its default, and any bounds on its value as pydantic names them.

    One whose default is `()` takes one value or several.
    """

    def __init__(self, text: str, default: Any = None, **bounds: float) -> None:
        self.text, self.default, self.bounds = text, default, bounds


Worksheet = Annotated[
    str | Sequence[str], Option("The worksheet to read, in any workbook that has several.", ())
]

Manifest = Annotated[
    PathLike | None,
    Option("Probes' positions, genes or bead addresses: a manifest file, or an array's name."),
]


class ReadingValues(TypedDict, total=False):
    scale: Annotated[
        Literal["beta", "percent", "m", "raw"] | None,
        Option("What the values are: beta (default), percent, m or raw."),
    ]
    sites_in: Annotated[
        Literal["rows", "columns"] | None,
        Option("rows or columns, where the names do not show which."),
    ]
    format: Annotated[
        str | None, Option("The table's format, where detection fails or is in doubt.")
    ]
    column: Annotated[str | Sequence[str], Option("A column's role, as ROLE=NAME.", ())]
    id_column: Annotated[str | None, Option("The column of sample ids, where several could be.")]
    where: Annotated[
        str | Sequence[str], Option("Keep samples with COLUMN=VALUE or COLUMN!=VALUE.", ())
    ]
    detection_p: Annotated[
        float, Option("A value with a detection p-value above this is missing.", 0.01, ge=0, le=1)
    ]
    raw_betas: Annotated[
        bool, Option("Leave IDAT data uncorrected, as minfi's getBeta does, with no noob.", False)
    ]
    manifest: Manifest
    min_depth: Annotated[
        int | None,
        Option(
            f"A value from fewer reads is missing: {MIN_DEPTH}, or 1 in a clock for a depth.",
            ge=1,
            lt=2**31,
        ),
    ]
    genome: Annotated[str | None, Option("The build of the data's positions, such as hg38.")]
    assay: Annotated[str | None, Option("The R assay or AnnData layer with the values.")]
    variable: Annotated[str | None, Option("The object to read from an .RData file.")]
    worksheet: Worksheet
    keep: Annotated[
        str | Sequence[str], Option("A row or column to read as a site or a sample after all.", ())
    ]
    ignore: Annotated[str | Sequence[str], Option("A row or column to leave out.", ())]
    missing_code: Annotated[
        str | int | Sequence[str | int],
        Option("What the sheet writes for unknown: 999, COLUMN=999, or none.", ()),
    ]


class Reading(ReadingValues, total=False):
    samples: Annotated[Sheets, Option("Sample sheet: one for all the data, or one for each.", ())]


MinCoverage = Annotated[
    float | None, Option("The least coverage, if not the clock's own.", ge=0, le=1)
]


MinConversion = Annotated[
    float, Option("The least bisulfite conversion rate that is not flagged.", 0.98, ge=0, le=1)
]
Species = Annotated[str | None, Option("The species, for the mammalian clocks that need one.")]


class Applying(TypedDict, total=False):
    no_normalise: Annotated[
        bool, Option("Leave out a clock's normalisation, for data that has had it.", False)
    ]
    reference: Annotated[
        Data | None, Option("Your own values to impute: a table of means, or a matrix.")
    ]
    species: Species
    manifest: Manifest
    min_conversion: MinConversion


class Scoring(Applying, total=False):
    wide: Annotated[bool, Option("Give a column for each clock, and a row for each sample.", False)]
    level: Annotated[
        float | None, Option("The interval's level, if not the clock's 0.95.", gt=0, lt=1)
    ]
    older_than: Annotated[
        float | Sequence[float], Option("Add the probability of being at least this old.", ())
    ]
    min_coverage: MinCoverage
    group: Annotated[
        Column | None, Option("The column that names the person, to summarise replicates.")
    ]


Unit = Annotated[str | None, Option("The target's unit. Ages are in years by default.")]


class Learning(TypedDict, total=False):
    unit: Unit
    max_cpgs: Annotated[int | None, Option("Use at most this many sites.", ge=1, lt=2**63)]
    group: Annotated[
        Column | None, Option("A column, such as donor or family, to keep within one fold.")
    ]
    covariates: Annotated[
        str | Sequence[str],
        Option("A column, such as sex or plate, whose effect is not learnt.", ()),
    ]
    seed: Annotated[int, Option("The same data and seed give the same clock.", 0, ge=0, lt=2**32)]
    include: Annotated[Sites, Option("Sites to force in: a name, a list file or a clock.", ())]
    exclude: Annotated[Sites, Option("Sites to leave out, given in the same ways, or masked.", ())]
    only: Annotated[Sites, Option("Keep to the sites that these lists or arrays share.", ())]
    no_sex_chromosomes: Annotated[bool, Option("Leave out X and Y. Needs positions.", False)]
    max_missing: Annotated[
        float | None,
        Option("Drop sites with more missing values than this share or count (default 0.2).", ge=0),
    ]
    min_conversion: MinConversion
    jobs: Annotated[
        int, Option("Threads to use. -1 is every core, and -2 all but one.", -1, gt=-1e4, lt=1e4)
    ]


class Evaluating(TypedDict, total=False):
    folds: Annotated[
        Column | int | None,
        Option("The number of folds (default 10), or a column that names them."),
    ]
    holdout: Annotated[
        float | None, Option("Test on this share of samples, instead of folds.", gt=0, lt=1)
    ]
    allow_training_data: Annotated[
        bool, Option("Allow a model that stores training samples in the clock (kernel svr).", False)
    ]
    scheduler: Annotated[str | None, Option("The address of a Dask scheduler to run on.")]
    checkpoint: Annotated[
        PathLike | None, Option("A folder for finished work, from which a run resumes.")
    ]


class Describing(TypedDict, total=False):
    id: Annotated[str | None, Option("The clock's name.")]
    tissue: Annotated[str | None, Option("The tissue that the clock is for.")]
    platform: Annotated[str | None, Option("The array or assay that the clock is for.")]
    preprocessing: Annotated[str | None, Option("How its input should be normalised.")]
    citation: Annotated[str | None, Option("How to cite the clock.")]
    terms: Annotated[str | None, Option("The terms on which others may use the clock.")]


class Importing(TypedDict, total=False):
    intercept: Annotated[float | None, Option("The intercept, if no row holds it.")]
    transform: Annotated[
        Literal["identity", "log", "sqrt", "log-linear"] | None,
        Option("What the model was fitted to: identity (default), log, sqrt or log-linear."),
    ]
    shift: Annotated[float, Option("What was added to the age first, as in log(age + 2).", 0.0)]
    adult_age: Annotated[
        float | None, Option("Where Horvath's log-linear transform turns, if not at 20.", gt=0)
    ]
    scale: Annotated[
        Literal["beta", "percent"],
        Option("What the coefficients multiply: beta or percent.", "beta"),
    ]
    covariates: Annotated[
        str | Sequence[str],
        Option("A row that takes a sheet's column, besides age, female and male.", ()),
    ]
    divide_by: Annotated[
        float, Option("Divide the result by this, as from months to years.", 1.0, gt=0)
    ]
    target: Annotated[str, Option("What the clock predicts.", "age")]
    unit: Annotated[str, Option("The unit of its result.", "years")]
    coefficient_column: Annotated[str | None, Option("The column of coefficients, if not clear.")]
    fill_column: Annotated[str | None, Option("The column of values to impute at missing sites.")]
    worksheet: Worksheet


KnownTarget = Annotated[
    Column | None, Option("The column of true values, if not the one that the clock predicts.")
]


CellReference = Annotated[
    Data | None, Option("blood, cord-blood, saliva, another reference's name, or your own table.")
]


class Checking(TypedDict, total=False):
    target: Annotated[Column | None, Option("The column of ages, if it is not clear.")]
    unit: Unit
    cell_reference: CellReference


class Validating(Applying, total=False):
    target: KnownTarget
    by: Annotated[Column | None, Option("A category or a number to test against age acceleration.")]
    formula: Annotated[str | None, Option('Columns and interactions to test: "arm * visit".')]
    older_than: Annotated[
        float | Sequence[float], Option("An age limit to measure the likelihood ratios for.", ())
    ]
    baseline: Annotated[
        str | Sequence[str],
        Option("The LEVEL or COLUMN=LEVEL to compare with (default: the controls).", ()),
    ]
    covariates: Annotated[
        str | Collection[Any], Option("A column to adjust age acceleration for.", ())
    ]
    categories: Annotated[
        str | Sequence[str], Option("A column whose numbers are codes, and not amounts.", ())
    ]
    adjust_cells: Annotated[bool, Option("Also adjust for estimated cell fractions.", False)]
    cell_reference: CellReference
    controls: Annotated[str | None, Option("Fit the age trend only on samples with COLUMN=VALUE.")]
    group: Annotated[
        Column | None, Option("The column that names the person, where there are repeats.")
    ]
    min_coverage: MinCoverage


class Calibrating(Applying, total=False):
    paired: Annotated[
        Data | None,
        Option("The same samples on the clock's own assay, to fit a curve at each site."),
    ]
    target: KnownTarget
    group: Annotated[
        Column | None, Option("The column that names the person, where there are replicates.")
    ]


class InspectOptions(Reading, total=False):
    unit: Unit


class SelectOptions(Learning, Reading): ...


class FitOptions(Learning, Evaluating, Reading, Describing): ...


class TrainOptions(FitOptions, total=False):
    for_depth: Annotated[
        float | None,
        Option("Make a clock for shallow sequencing, at this many reads a site.", ge=1e-3, le=1e4),
    ]


class ScoreOptions(Scoring, Reading): ...


class QcOptions(Checking, Reading): ...


class ValidateOptions(Validating, Reading): ...


class CalibrateOptions(Calibrating, Reading, Describing): ...


class ImportOptions(Importing, Describing): ...
