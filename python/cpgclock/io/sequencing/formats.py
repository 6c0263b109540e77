"""The formats with a line for each cytosine, told by their columns and their numbers."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Columns = dict[str, np.ndarray]
_WHOLE = re.compile(r"\d+(\.0+|(\.\d+)?e\+?\d+)?")
_NUMBER = re.compile(r"(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.I)


class Format(NamedTuple):
    name: str
    columns: tuple[str, ...]  # up to the last that is read, with "" for one that is not
    counts: Callable[[Columns], tuple[np.ndarray, np.ndarray]]  # the methylated reads, and all
    is_zero_based: bool = False


def _both(x: Columns) -> tuple[np.ndarray, np.ndarray]:
    return x["methylated"], x["methylated"] + x["unmethylated"]


def _from_percent(x: Columns) -> tuple[np.ndarray, np.ndarray]:
    return np.round(x["percent"] * x["depth"] / 100), x["depth"]


_COVERAGE = ("chromosome", "start", "", "", "methylated", "unmethylated")
_BED = ("chromosome", "start", "", "", "", "strand", "", "", "", "depth", "percent")
COVERAGE = Format("Bismark coverage", _COVERAGE, _both)
BEDGRAPH = Format("bedGraph with counts", _COVERAGE, _both, is_zero_based=True)
REPORT = Format(
    "Bismark cytosine report",
    ("chromosome", "start", "strand", "methylated", "unmethylated", "context"),
    _both,
)
BEDMETHYL = Format("bedMethyl", _BED, _from_percent, is_zero_based=True)
MODKIT = Format(
    "modkit bedMethyl",
    (*_BED[:3], "modification", *_BED[4:-1], "", "methylated"),
    lambda x: (x["methylated"], x["depth"]),
    is_zero_based=True,
)
METHYLKIT = Format(
    "methylKit", ("", "chromosome", "start", "strand", "depth", "percent"), _from_percent
)


def _kind(cell: str) -> str:
    """A letter for a whole number, another number, a strand, or text."""
    if _NUMBER.fullmatch(cell):
        return "w" if _WHOLE.fullmatch(cell) else "n"
    return "s" if cell in "+-.FR*" else "t"


def format_of(row: list[str], file_name: str) -> Format | None:
    """The format of which this is a line."""
    shape = "".join(map(_kind, row))
    value = [
        float(x.replace(",", ".")) if k in "wn" else np.nan for x, k in zip(row, shape, strict=True)
    ]
    if re.fullmatch(".ww[wnt]ww", shape) and 0 <= (span := value[2] - value[1]) <= 2:
        depth = value[4] + value[5]
        if depth and not abs(value[3] - 100 * value[4] / depth) <= 1:
            return None
        # An end after the start is BED's way, but Bismark's merged CpGs end at their G.
        return COVERAGE if span == 0 or (span == 1 and "merged_CpG" in file_name) else BEDGRAPH
    if re.fullmatch(".wswwt{1,2}", shape) and row[5].upper() in ("CG", "CPG", "CHG", "CHH"):
        return REPORT
    if re.fullmatch(".ww..sww.w[wn].*", shape):
        return MODKIT if len(row) >= 18 else BEDMETHYL
    if re.fullmatch("..wsw[wn]{2}", shape) and (not value[4] or value[5] + value[6] <= 100.1):
        return METHYLKIT
    return None
