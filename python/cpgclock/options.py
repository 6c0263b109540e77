"""Every option, with its default and its help. Python, the command line and R all use these."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from cpgclock.errors import InputError, unknown

SCALES = ("beta", "percent", "m", "raw")


def option(default: Any, text: str, kind: type = str) -> Any:
    """A field with its help and its type on the command line. A tuple's option may be repeated."""
    return field(default=default, metadata={"help": text, "kind": kind})


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def split(given: Mapping[str, Any], *groups: type) -> list[Any]:
    """One object for each group of options. An option that is None keeps its default."""
    names = [[item.name for item in fields(group)] for group in groups]
    for name in given.keys() - {name for some in names for name in some}:
        raise unknown("option", name, (name for some in names for name in some))
    return [
        group(**{name: given[name] for name in some if given.get(name) is not None})
        for group, some in zip(groups, names, strict=True)
    ]


def _require(condition: bool, name: str, rule: str) -> None:
    if not condition:
        raise InputError(f"--{name} must be {rule}.")


@dataclass(frozen=True)
class Options:
    def __post_init__(self) -> None:
        for item in fields(self):
            value, kind = getattr(self, item.name), item.metadata["kind"]
            repeated = item.default == ()
            values = as_list(value) if repeated else [value]
            if kind in (int, float) and value is not None:
                values = [_number(item.name, value, kind) for value in values]
            object.__setattr__(self, item.name, tuple(values) if repeated else values[0])
        self.check()

    def check(self) -> None:
        """Refuse values that are out of range."""

    def values(self) -> dict[str, Any]:
        return {item.name: getattr(self, item.name) for item in fields(self)}

    def plain(self) -> dict[str, Any]:
        """The options as JSON values, for a record."""

        def shown(value: Any) -> Any:
            if isinstance(value, tuple):
                return [shown(item) for item in value]
            if isinstance(value, os.PathLike):
                return os.fspath(value)
            return value if isinstance(value, str | int | float | None) else "given as values"

        return {name: shown(value) for name, value in self.values().items()}


def _number(name: str, value: Any, kind: type) -> Any:
    try:
        if not isinstance(value, str) and kind(value) == value and abs(value) < 2**63:
            return kind(value)
    except (TypeError, ValueError, OverflowError):
        pass
    wanted = "a whole number" if kind is int else "a number"
    raise InputError(f"--{name.replace('_', '-')} must be {wanted}, not {value!r}.")


@dataclass(frozen=True)
class Reading(Options):
    samples: Sequence[Any] = option((), "Sample sheet: one for all DATA, or one for each.")
    scale: str | None = option(None, "What the values are: beta (default), percent, m or raw.")
    sites_in: str | None = option(None, "rows or columns, where the names do not show which.")
    id_column: str | None = option(None, "The column of sample ids, where several could be.")
    where: Sequence[str] = option((), "Keep samples with COLUMN=VALUE or COLUMN!=VALUE.")
    detection_p: float = option(0.01, "Mask values with a detection p-value above this.", float)
    assay: str | None = option(None, "The R assay, AnnData layer or Excel worksheet to read.")
    variable: str | None = option(None, "The object to read from an .RData file.")

    def check(self) -> None:
        _require(self.scale in (None, *SCALES), "scale", f"one of {', '.join(SCALES)}")
        _require(self.sites_in in (None, "rows", "columns"), "sites-in", "rows or columns")
        _require(0 <= self.detection_p <= 1, "detection-p", "between 0 and 1")


@dataclass(frozen=True)
class Scoring(Options):
    level: float | None = option(None, "The interval's level, if not the clock's 0.95.", float)
    older_than: Sequence[float] = option((), "Add the chance of being at least this old.", float)
    min_coverage: float | None = option(None, "The least coverage, if not the clock's.", float)
    group: Any = option(None, "The column that names the person, to summarise replicates.")

    def check(self) -> None:
        _require(self.level is None or 0 < self.level < 1, "level", "between 0 and 1, as in 0.9")
        _require(0 <= (self.min_coverage or 0) <= 1, "min-coverage", "between 0 and 1")


@dataclass(frozen=True)
class Learning(Options):
    target: Any = option("age", "The column to predict.")
    unit: str | None = option(None, "The target's unit. Ages are in years unless this says not.")
    max_cpgs: int | None = option(None, "Use at most this many sites.", int)
    group: Any = option(None, "A column, such as donor or family, to keep within one fold.")
    seed: int = option(0, "The same data and seed give the same clock.", int)
    include: Sequence[Any] = option((), "Sites to force in: a name, a list file or a clock.")
    exclude: Sequence[Any] = option((), "Sites to leave out, given in the same ways.")
    only: Sequence[Any] = option((), "Keep to the sites that these lists or arrays share.")
    manifest: Any = option(None, "Genes and positions: a manifest file, or an array's name.")
    no_sex_chromosomes: bool = option(False, "Leave out X and Y. Needs positions.", bool)
    max_missing: float | None = option(
        None, "Drop sites with more gaps than this share, or this count (default 0.2).", float
    )
    jobs: int | None = option(None, "Threads to use (default: every core).", int)

    def check(self) -> None:
        _require(self.max_cpgs is None or self.max_cpgs >= 1, "max-cpgs", "at least 1")
        _require(0 <= self.seed < 2**32, "seed", "between 0 and 4294967295")
        _require((self.max_missing or 0) >= 0, "max-missing", "at least 0")


@dataclass(frozen=True)
class Evaluating(Options):
    folds: Any = option(None, "The number of folds (default 10), or a column that names them.")
    holdout: float | None = option(None, "Test on this share of samples, instead of folds.", float)
    allow_training_data: bool = option(
        False, "Allow a model that stores training samples in the clock (kernel svr).", bool
    )
    scheduler: str | None = option(None, "The address of a Dask scheduler to run on.")
    checkpoint: Any = option(None, "A folder for finished work, from which a run resumes.")

    def check(self) -> None:
        _require(self.holdout is None or 0 < self.holdout < 1, "holdout", "a share, such as 0.3")
        _require(self.holdout is None or self.folds is None, "holdout", "given without --folds")


@dataclass(frozen=True)
class Describing(Options):
    id: str | None = option(None, "The clock's name.")
    tissue: str | None = option(None, "The tissue that the clock is for.")
    platform: str | None = option(None, "The array or assay that the clock is for.")
    preprocessing: str | None = option(None, "How its input should be normalised.")
    citation: str | None = option(None, "How to cite the clock.")
    terms: str | None = option(None, "The terms on which others may use the clock.")

    def given(self) -> dict[str, str]:
        return {name: text for name, text in self.plain().items() if text}


@dataclass(frozen=True)
class Importing(Options):
    intercept: float | None = option(None, "The intercept, if no row holds it.", float)
    adult_age: float | None = option(
        None, "Undo Horvath's log-linear transform at this age.", float
    )
    divide_by: float = option(1.0, "Divide the result by this, as from months to years.", float)
    target: str = option("age", "What the clock predicts.")
    unit: str = option("years", "The unit of its result.")
    coefficient_column: str | None = option(None, "The column of coefficients, if not clear.")
    fill_column: str | None = option(None, "The column of values to use for missing sites.")

    def check(self) -> None:
        _require(self.divide_by > 0, "divide-by", "above 0")


@dataclass(frozen=True)
class Validating(Options):
    target: Any = option("age", "The column of true values.")
    covariates: Sequence[str] = option((), "A column to adjust age acceleration for.")
    by: Any = option(None, "A column to break errors down by (default: study or cohort).")
    min_coverage: float | None = option(None, "The least coverage, if not the clock's.", float)


@dataclass(frozen=True)
class Calibrating(Options):
    target: Any = option("age", "The column of true values.")
    group: Any = option(None, "The column that names the person, where there are replicates.")
