"""The formats of tables with a header. Their columns are those that each sample or site has."""

from dataclasses import dataclass

import numpy as np

from cpgclock.io.formats.format import Columns, Format

ROUNDING = 0.0101  # a share of reads may have been rounded or cut to a whole percentage


@dataclass(frozen=True, kw_only=True)
class TableFormat(Format):
    without: tuple[str, ...] = ()  # with one of these columns too, a table has another format
    has_reads: bool = False


def _any_values(columns: Columns) -> np.ndarray:
    return np.ones(columns["value"].shape, bool)


def _are_p_values(columns: Columns) -> np.ndarray:
    p_value = columns["p_value"]
    return ~((p_value < 0) | (p_value > 1)) | np.isposinf(p_value)  # `Failed` is infinite


def _are_signals(columns: Columns) -> np.ndarray:
    return ~np.isinf(columns["methylated"] + columns["unmethylated"])


def _are_counts(*counts: np.ndarray) -> np.ndarray:
    known = np.where(np.isnan(counts), 0, counts)
    return ((known >= 0) & (known == np.floor(known)) & np.isfinite(known)).all(axis=0)


def _counts_agree(columns: Columns) -> np.ndarray:
    """Return where the counts are whole, and give any beta or percentage that is beside them."""
    methylated, depth = read_counts(columns)
    fits = _are_counts(methylated, depth) & ~(methylated > depth)
    if "value" in columns:
        share = methylated / np.where(depth > 0, depth, np.nan)
        error = np.minimum(abs(columns["value"] - share), abs(columns["value"] / 100 - share))
        fits &= ~(error > ROUNDING)
    return fits


def _have_depths(columns: Columns) -> np.ndarray:
    value, depth = columns["value"], columns["depth"]
    return _are_counts(depth) & ~((value < 0) | (value > 1)) & (np.isnan(value) | ~np.isnan(depth))


def read_counts(columns: Columns) -> tuple[np.ndarray, np.ndarray]:
    """Return the methylated reads and all the reads, from the columns of a format with reads."""
    if "unmethylated" in columns:
        return columns["methylated"], columns["methylated"] + columns["unmethylated"]
    if "methylated" in columns:
        return columns["methylated"], columns["depth"]
    return columns["value"] * columns["depth"], columns["depth"]


MATRIX = TableFormat(
    name="matrix",
    description="a value for each sample and site",
    columns=("value",),
    fits=_any_values,
)
LONG = TableFormat(
    name="long",
    description="a row for each sample and site",
    columns=("site", "sample"),
    fits=_any_values,
)
P_VALUES = TableFormat(
    name="p-values",
    description="values, each with a detection p-value from 0 to 1",
    columns=("value", "p_value"),
    fits=_are_p_values,
)
GENOMESTUDIO = TableFormat(
    name="genomestudio",
    description="values beside their signals, as GenomeStudio and methylprep write them",
    columns=("value", "methylated", "unmethylated"),
    fits=_are_signals,
)
SIGNALS = TableFormat(
    name="signals",
    description="an array's methylated and unmethylated signals",
    columns=("methylated", "unmethylated"),
    fits=_are_signals,
    without=("value",),
)
COUNTS = TableFormat(
    name="counts",
    description="whole numbers of methylated and unmethylated reads",
    columns=("methylated", "unmethylated"),
    fits=_counts_agree,
    has_reads=True,
)
COUNTS_AND_DEPTH = TableFormat(
    name="counts-and-depth",
    description="whole numbers of methylated reads, none above its depth",
    columns=("methylated", "depth"),
    fits=_counts_agree,
    without=("unmethylated",),
    has_reads=True,
)
VALUES_AND_DEPTH = TableFormat(
    name="values-and-depth",
    description="betas or percentages, each with its whole number of reads",
    columns=("value", "depth"),
    fits=_have_depths,
    without=("methylated",),
    has_reads=True,
)
PARTNER_FORMATS = (GENOMESTUDIO, SIGNALS, COUNTS, COUNTS_AND_DEPTH, VALUES_AND_DEPTH)
TABLE_FORMATS = (MATRIX, LONG, P_VALUES, *PARTNER_FORMATS)
