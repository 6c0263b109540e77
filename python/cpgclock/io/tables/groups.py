"""The lines that make up each sample, or each site, and the values that they give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from cpgclock.data.scales import signals_to_beta
from cpgclock.data.source import Layout, Source, indexed_source
from cpgclock.errors import InputError
from cpgclock.io.formats.format import Columns
from cpgclock.io.formats.tables import TableFormat, read_counts
from cpgclock.io.sequencing.sources import matrix_by_name, matrix_by_position
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.lines import Line
from cpgclock.parsing.numbers import NumberFormat
from cpgclock.parsing.positions import as_position
from cpgclock.spelling import option

# Lines that are left out for these reasons hold nothing that the user would miss.
IGNORED, EMPTY, ROW_NUMBERS, FACT = QUIET = ("ignored", "empty", "row numbers", "a sheet's column")
_PERCENT_WORDS = ("%", "pct", "perc", "freqc")


@dataclass
class Groups:
    """The samples or the sites of a table, each with its lines."""

    stated: Stated
    form: TableFormat
    names: list[str]
    roles: dict[str, list[Line]]  # a line for each name
    left_out: dict[Line, str] = field(default_factory=dict)
    doubtful: list[Line] = field(default_factory=list)  # those that stay in spite of their names
    flags: list[tuple[int, Line]] = field(default_factory=list)  # an owner, and its p-values
    could_be_reads: bool = False  # whether nothing shows for sure that these are signals

    @property
    def lines(self) -> list[Line]:
        """Return the lines to read, in the order that `columns` takes them."""
        return [x for lines in self.roles.values() for x in lines] + [x for _, x in self.flags]

    @property
    def first_lines(self) -> list[Line]:
        return next(iter(self.roles.values()))

    @property
    def facts(self) -> list[Line]:
        """Return the site lines that serve as the sample sheet, since they may be no sites."""
        others = [line for line, why in self.left_out.items() if why != IGNORED and line.name]
        return others + [line for line in self.doubtful if line.is_named_as_no_site]

    @cached_property
    def scale(self) -> str | None:
        """Return the scale, where the table itself gives one."""
        if "value" not in self.roles:
            return "beta"
        first = self.roles["value"][0]
        texts = [text for text in first.texts if any(map(str.isdigit, text))]
        has_signs = 2 * sum("%" in text for text in texts) > len(texts)
        is_named = self.form.has_reads and any(x in first.name.lower() for x in _PERCENT_WORDS)
        return "percent" if (has_signs or is_named) and self.stated.scale != "raw" else None

    @property
    def value_scale(self) -> str:
        """Return the scale of `first_lines`, which is `raw` for signals and counts."""
        return (self.scale or self.stated.scale) if self.form.columns[0] == "value" else "raw"

    @property
    def number_format(self) -> NumberFormat:
        """Return how to read the cells of `lines`."""
        form = NumberFormat.of(self.scale or self.stated.scale, "value" not in self.roles)
        return form.for_flags(len(self.flags))

    def numbers(self) -> np.ndarray:
        """Return [lines, cells] from the cells at hand, or name one that can't be read."""
        flags = {line for _, line in self.flags}
        return np.array([line.read(self.number_format, line in flags) for line in self.lines])

    def failures(self) -> dict[str | None, np.ndarray]:
        """Return which cells fail for each flagged name, and under None those that fail for all."""
        failures: dict[str | None, np.ndarray] = {}
        n_owners, limit = (
            Counter(line for _, line in self.flags),
            self.stated.reading["detection_p"],
        )
        failed = {line: line.read(self.number_format, is_flag=True) > limit for line in n_owners}
        for owner, line in self.flags:
            name = self.names[owner] if n_owners[line] == 1 else None
            failures[name] = failures.get(name, False) | failed[line]
        return failures

    def columns(self, numbers: np.ndarray) -> dict[str, np.ndarray]:
        """Return each role's [cells, names] from [cells, lines], missing where a flag fails."""
        count = len(self.names)
        columns = {role: numbers[:, at * count :][:, :count] for at, role in enumerate(self.roles)}
        if not self.flags:
            return columns
        failed = np.zeros((len(numbers), count), bool)
        cells, flags = np.nonzero(
            numbers[:, -len(self.flags) :] > self.stated.reading["detection_p"]
        )
        failed[cells, np.array([owner for owner, _ in self.flags])[flags]] = True
        return {role: np.where(failed, np.nan, values) for role, values in columns.items()}

    def _as_shares(self, columns: Columns) -> Columns:
        if "value" in columns and (self.scale or self.stated.scale) == "percent":
            return {**columns, "value": columns["value"] / 100}
        return columns

    def fault(self, columns: Columns) -> str:
        """Return the first counts that fail their format's test, as a message, or nothing."""
        if not self.form.has_reads:
            return ""
        wrong = np.argwhere(~self.form.fits(self._as_shares(columns)))
        if not len(wrong):
            return ""
        cells = {role: values[*wrong[0]] for role, values in columns.items()}
        fix = "Correct them"
        if "methylated" not in cells and 1 < cells["value"] <= 100:
            fix = f"If they are percentages, pass {option('scale', 'percent')}"
        elif "methylated" in cells and "value" in cells:
            fix = f"Correct them, or leave the column that is wrong out with {option('ignore')}"
        shown = ", ".join(f"{role} {value:g}" for role, value in cells.items())
        return f"it has {shown}, where it needs {self.form.description}. {fix}."

    def source(
        self, sites: Sequence[str], samples: list[str], columns: Columns, layout: Layout
    ) -> Source:
        """Return a table that was read whole as a source, given each role's [sites, samples]."""
        table, min_depth = self.stated.table, self.stated.reading["min_depth"]
        if not self.form.has_reads:
            source = indexed_source(table, sites, samples, values_of(columns).__getitem__)
            return replace(source, scale=self.scale, layout=layout)
        if fault := self.fault(columns):
            raise InputError(f"{table} is read as {self.form.name}, but {fault}")
        methylated, depth = read_counts(self._as_shares(columns))
        layout = replace(layout, form=f"{layout.form}, as {self.form.name}")
        positions = list(filter(None, map(as_position, sites)))
        if not sites or len(positions) < len(sites):
            return matrix_by_name(table, samples, sites, (methylated, depth), min_depth, layout)
        chromosomes, chromosome = np.unique([x.chromosome for x in positions], return_inverse=True)
        strands = np.array([{"+": 1, "-": -1}.get(site[-1], 0) for site in sites])
        where = chromosomes.tolist(), chromosome, np.array([x.start for x in positions]), strands
        return matrix_by_position(
            table, samples, where, lambda rows: (methylated[rows], depth[rows]), min_depth, layout
        )


def values_of(columns: Columns) -> np.ndarray:
    if "value" in columns:
        return columns["value"]
    return signals_to_beta(columns["methylated"], columns["unmethylated"])
