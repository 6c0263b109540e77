"""The formats with a line for each cytosine. A new one is a row of `READ_FORMATS`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from cpgclock.io.formats.format import Columns, Format
from cpgclock.io.formats.tables import ROUNDING, read_counts

LEAST_CALLED = 0.5  # of methylKit's reads are C or T. With fractions for percentages it is 0.01
OTHER, CPG, UNKNOWN = 0, 1, 2  # a cytosine's context
METHYL, HYDROXYMETHYL = 1, 2  # its modification, or else OTHER

# What the words in a column stand for. The first pattern that matches counts.
WORDS: dict[str, dict[str, int]] = {
    "strand": {"[+F]": 1, "[-R]": -1, "[.*]": 0},
    "base": {"C": 1, "G": -1},
    "context": {"H?Cp?Gx?": CPG, "[ACGTN]{5}": UNKNOWN, "[A-Z-]{2,4}": OTHER},
    "bases": {"CG[A-Z]*": CPG, "C[A-Z]+": OTHER},
    "modification": {
        "(m|C|5mC|modC)(,CG,0)?": METHYL,
        "(h|5hmC)(,CG,0)?": HYDROXYMETHYL,
        r"\w[\w,]*": OTHER,
    },
}
SHARES = ("percent", "fraction", "estimate", "freqC", "freqT", "effective_depth")
TEXTS = ("-", "chromosome", "label", "haplotype", "sequence")  # any other column is whole numbers
_WHOLE = r"\d+([.,]0+|([.,]\d+)?e\+?\d+)?"
_PATTERNS = (
    dict.fromkeys(TEXTS, "[^\t]+")
    | dict.fromkeys(SHARES, r"(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?|-?nan|NA|\.")
    | {role: "|".join(meanings) for role, meanings in WORDS.items()}
    | {"label": r"[^\t]+[^\d\t]\d+", "haplotype": r"Total|hap\d"}
)

Counts = tuple[np.ndarray, np.ndarray]  # the methylated reads, and all


@dataclass(frozen=True, kw_only=True)
class ReadFormat(Format):
    """A format of one sample's reads. Its `columns` are in order, with `-` for one not used."""

    counts: Callable[[Columns], Counts]
    optional: str = ""  # the roles of further columns, which a file has on all lines or on none
    rest: str = ""  # a pattern of the cells that may follow those
    header: str = ""  # a pattern of its header's words. Under another header, it is a table
    telling_heads: str = ""  # a file with all these is of this format, or is refused
    clue: str = ""  # a pattern in the file's name or first lines, which settles several fits
    needs_clue: bool = False  # whether its lines are just like those of a commoner format
    has_whole_cpgs: bool = False  # whether a line is of both strands, and starts at the C

    @property
    def has_counts(self) -> bool:
        return not {"depth", "methylated"}.isdisjoint(self.columns)

    def roles(self, width: int) -> tuple[str, ...]:
        """Return the roles of the columns that are read, in a file with this many."""
        return (*self.columns, *self.optional.split())[: max(width, len(self.columns))]

    def has_shape(self, cells: Sequence[str]) -> bool:
        """Return whether each cell of a line is the kind of text or number that its column has."""
        roles = self.roles(len(cells))
        line = "\t".join(f"({_PATTERNS.get(role, _WHOLE)})" for role in roles)
        return re.fullmatch(f"{line}(\t({self.rest}))?", "\t".join(cells), re.I) is not None


def meaning(role: str, word: str) -> float:
    """Return what a word in a column stands for, or NaN."""
    meanings = WORDS[role].items()
    return next((code for pattern, code in meanings if re.fullmatch(pattern, word, re.I)), np.nan)


def _share(x: Columns) -> np.ndarray | None:
    return x["percent"] / 100 if "percent" in x else x.get("fraction")


def _counts(x: Columns) -> Counts:
    """Return the counts, or those that a share and its depth give. A share alone weighs one."""
    if (share := _share(x)) is None or "methylated" in x:
        return read_counts(x)
    if "depth" in x:
        return np.round(np.nan_to_num(share) * x["depth"]), x["depth"]
    return np.nan_to_num(share), 1.0 - np.isnan(share)


def _modbam2bed_counts(x: Columns) -> Counts:
    """Leave out the reads with no call, which its depth includes. Its score is the share called."""
    if "methylated" in x:
        return x["methylated"], x["methylated"] + x["unmethylated"] + x.get("other_modified", 0)
    called = np.round(x["depth"] * x["score"] / 1000)
    return np.nan_to_num(x["percent"]) / 100 * called, called


def _bsmap_counts(x: Columns) -> Counts:
    """Use its depth as corrected for C to T variants, as its ratio does."""
    return np.minimum(x["methylated"], x["effective_depth"]), x["effective_depth"]


def _methylkit_counts(x: Columns) -> Counts:
    """Count the reads with a C or a T, as methylKit's percentages do. Its depth has others too."""
    methylated, unmethylated = (np.round(x["depth"] * x[base] / 100) for base in ("freqC", "freqT"))
    return methylated, methylated + unmethylated


def _nanopolish_counts(x: Columns) -> Counts:
    """Undo its counting of a read once for each CpG of a group."""
    group = np.maximum(x["group_size"], 1)
    return x["methylated"] / group, x["depth"] / group


def _fits(counts: Callable[[Columns], Counts], spans: Sequence[int], x: Columns) -> np.ndarray:
    """Return for each line whether its numbers agree with each other."""
    methylated, depth = counts(x)
    fits = methylated <= depth
    if spans:
        span = x["end"] - x["start"]
        fits &= (span >= min(spans)) & (span <= max(spans))
    if (share := _share(x)) is not None:
        fits &= (depth == 0) | (abs(share * depth - methylated) <= ROUNDING * depth)
    if "estimate" in x:  # a model's percentage, from which the counts were rounded up or down
        fits &= abs(x["estimate"] / 100 * depth - methylated) <= 1 + ROUNDING * depth
        fits &= depth == x["depth"]
    if "freqC" in x:
        called = (x["freqC"] + x["freqT"]) / 100
        fits &= (x["depth"] == 0) | ((called >= LEAST_CALLED) & (called <= 1 + ROUNDING))
    return fits


def _row(
    name: str,
    description: str,
    first_position: int,
    columns: str,
    spans: Sequence[int] = (),  # what a line's end may exceed its start by
    counts: Callable[[Columns], Counts] = _counts,
    **more: Any,
) -> ReadFormat:
    return ReadFormat(
        name=name,
        description=description,
        first_position=first_position,
        columns=tuple(columns.split()),
        fits=partial(_fits, counts, spans),
        counts=counts,
        **more,
    )


_RANGE = "chromosome start end"
_COVERAGE = f"{_RANGE} percent methylated unmethylated"
_REPORT = "chromosome start strand methylated unmethylated context"
_BED = "strand - - - depth percent"
_HEADED = r"(\w* )+(count|num|n|reads?)?(un|non)meth\w*( \w*)*"  # by whoever added a header
_MERGECG = r"C:\S+"  # BISCUIT's two strands, after their sum
_NOT_GEMBS = r"(?!C\w+\tC\w+\t\d)\D.*"  # any text but its two contexts and its quality
_FFS = r"[A-Z\t]+"  # the longer contexts of Bismark with --ffs
_FIRST_HUMAN_CPG = r"^(chr)?1 10468 \+"  # a report lists every CpG, and hg19 and hg38 start alike

# fmt: off
READ_FORMATS = (
    _row("bismark-coverage", "Bismark coverage", 1, _COVERAGE, [0], header=_HEADED),
    _row("bismark-merged", "Bismark coverage of merged CpGs", 1, _COVERAGE, [1], header=_HEADED,
         clue="merged_CpG", needs_clue=True, has_whole_cpgs=True),
    _row("bedgraph-counts", "bedGraph with counts", 0, _COVERAGE, [1, 2], header=_HEADED,
         rest=_MERGECG),
    _row("bismark-report", "Bismark cytosine report, counted from 1", 1, _REPORT,
         header=_HEADED, optional="-", rest=_FFS),
    _row("bismark-report-zero", "Bismark cytosine report, counted from 0", 0, _REPORT,
         optional="-", rest=_FFS, clue=_FIRST_HUMAN_CPG, needs_clue=True),
    _row("bedmethyl", "ENCODE bedMethyl", 0, f"{_RANGE} - - {_BED}", [1, 2],
         header=r"(\w* ){9}(read)?coverage \w*(percent|meth|freq)\w*( \w*)*", rest=_NOT_GEMBS),
    _row("gembs", "ENCODE bedMethyl from gemBS", 0, f"{_RANGE} - - {_BED} bases - -", [1]),
    _row("modkit", "modkit bedMethyl", 0, f"{_RANGE} modification - {_BED} methylated", [1, 2],
         header=r"(\w* ){9}(n?validcov(erage)?|coverage)( \w*)+", optional="- - - - - -",
         rest=".*", telling_heads="validcoverage countmodified"),
    _row("modbam2bed", "modbam2bed bedMethyl", 0, f"{_RANGE} modification score {_BED}", [1, 2],
         _modbam2bed_counts, optional="unmethylated methylated - - other_modified",
         clue=r" (5\w+[CUG]|6mA|modC) \d+ [-+.] ", needs_clue=True),
    _row("pb-cpg-tools", "pb-CpG-tools scores", 0,
         f"{_RANGE} estimate haplotype depth methylated unmethylated", [1, 2],
         header="chrom begin end modscore type cov .*", optional="- -", has_whole_cpgs=True,
         telling_heads="begin modscore cov"),
    _row("nanopolish", "nanopolish frequencies", 0,
         "chromosome start - group_size depth methylated fraction sequence", (), _nanopolish_counts,
         header="chromosome start end num(motifs|cpgs)ingroup .*", has_whole_cpgs=True,
         clue=" (split-group|[ACGTN]{6,})$", needs_clue=True,
         telling_heads="calledsites calledsitesmethylated"),
    _row("biscuit", "BISCUIT BED", 0, f"{_RANGE} fraction depth", [1, 2], rest=_MERGECG),
    _row("biscuit-context", "BISCUIT BED with contexts", 0,
         f"{_RANGE} base context - - fraction depth", [1]),
    _row("wgbstools", "wgbstools BED", 0, f"{_RANGE} methylated depth", [2]),
    _row("cgmap", "CGmap", 1, "chromosome base start context - fraction methylated depth"),
    _row("bsmap", "BSMAP methylation ratios", 1,
         "chromosome start strand context fraction effective_depth methylated depth", (),
         _bsmap_counts, header="chr pos strand context ratio effctcount .*", optional="- - - -",
         telling_heads="ratio effctcount"),
    _row("dss", "DSS counts", 1, "chromosome start depth methylated", header="chr pos n x",
         telling_heads="chr pos n x", clue="chr pos n x", needs_clue=True),
    _row("dnmtools", "dnmtools counts", 0, "chromosome start strand context fraction depth"),
    _row("allc", "methylpy allc", 1, "chromosome start strand bases methylated depth -",
         optional="- -"),
    _row("methylkit", "methylKit per-base text", 1,
         "label chromosome start strand depth freqC freqT", (), _methylkit_counts,
         header="chrbase chr base strand coverage freqc freqt"),
    _row("methylkit-table", "methylKit table", 1,
         f"{_RANGE} strand depth methylated unmethylated", [0],
         header="chr start end strand coverage numcs numts"),
    _row("bedgraph", "bedGraph of percentages", 0, f"{_RANGE} percent", [1, 2]),
    _row("bedgraph-fractions", "bedGraph of fractions", 0, f"{_RANGE} fraction", [1, 2],
         clue="methylation fractions"),
)
# fmt: on
