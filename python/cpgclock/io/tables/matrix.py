"""A matrix as a source of values, read by its plan."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import BLOCK_VALUES, Block, Layout, Piece, Source, Wanted, positions
from cpgclock.io.formats.tables import MATRIX
from cpgclock.io.tables.accounts import describe_values, report, sample_sheet
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Groups, values_of
from cpgclock.io.tables.ids import are_row_ids
from cpgclock.io.tables.plan import Plan
from cpgclock.io.tables.views import MANY_VALUES, SitesInColumns, View
from cpgclock.parsing.column_names import is_index, word

FOUND_SHARE = 0.05  # of the values that a clock needs, which shows that the table does have them


def read(view: View, stated: Stated) -> Source:
    """Return the matrix as a source. Counts of reads are read at once, and values when needed."""
    reader = _Reader(plan := Plan(view, stated))
    sites, samples, layout = plan.sites, plan.samples, reader.layout
    if sites.form is not MATRIX:
        columns = {role: values.T for role, values in sites.columns(sites.numbers().T).items()}
        source = sites.source(sites.names, samples.names, columns, layout)
    elif samples.form.has_reads:
        blocks = [piece() for piece in reader.pieces(None)]
        parts = np.hsplit(np.vstack([block.values for block in blocks]), len(samples.roles))
        names = [site for block in blocks for site in block.sites]
        columns = dict(zip(samples.roles, parts, strict=True))
        source = samples.source(names, samples.names, columns, layout)
    else:
        source = Source(stated.table, samples.names, sites.names, reader.pieces, layout=layout)
        source.scale = samples.scale
    if isinstance(view, SitesInColumns) and view.whole:
        source.frame_index = [view.whole.labels[at] for at in plan.places]

    ids = [plan.ids] if plan.ids and word(plan.ids.name) not in ("", "sample") else []
    facts = [*plan.narrowed(ids), *sites.facts]
    sheet = sample_sheet(stated.table, samples.names, facts)
    if view.is_last:
        return replace(source, metadata=lambda: sheet)

    def whole_sheet() -> Sheet:
        later = [line for make in view.later() for line in plan.later_sites(make()).facts]
        return sample_sheet(stated.table, samples.names, facts + later)

    return replace(source, metadata=whole_sheet, early_metadata=sheet)


class _Reader:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.layout, self.failures = plan, _layout(plan), plan.sites.failures()
        self.samples, self.form = [x.at for x in plan.samples.lines], plan.samples.number_format
        self.values_read = 0

    def pieces(self, wanted: Wanted) -> Iterator[Piece]:
        view, size = self.plan.view, max(1, BLOCK_VALUES // len(self.samples))
        names, lines = self._sites(view, self.plan.sites, wanted)
        read = partial(view.numbers, samples=self.samples, form=self.form, many=wanted is None)
        held = read(lines) if lines and view.is_streamed else None
        for block in (slice(start, start + size) for start in range(0, len(lines), size)):
            numbers = read(lines[block]) if held is None else held[block]
            yield partial(self._block, names[block], numbers)
        for make in view.later(are_few_needed=wanted is not None):
            yield partial(self._later_block, make, wanted)

    def _later_block(self, make: Callable[[], View], wanted: Wanted) -> Block:
        sites = self.plan.later_sites(part := make())
        if wanted is None:
            self.layout.left_out |= report(sites, f"{part.down}s", "sites")
        names, lines = self._sites(part, sites, wanted)
        if not lines:
            return self._block([], np.empty((0, len(self.samples))))
        self.values_read += len(lines) * len(self.samples)
        expected = len(wanted or ()) * len(self.samples)
        many = wanted is None or MANY_VALUES < expected < self.values_read / FOUND_SHARE
        return self._block(names, part.numbers(lines, self.samples, self.form, many))

    def _sites(
        self, part: View, sites: Groups, wanted: Wanted
    ) -> tuple[Sequence[str], Sequence[int]]:
        """Return the names and places of a part's sites. A clock may read any line it names."""
        plan, ignored = self.plan, self.plan.stated.ignore
        names = part.named(of_reads=True) if plan.samples.form.has_reads else part.names
        barred = {line.at for line in sites.left_out if wanted is None}
        barred |= {line.at for _, line in sites.flags}
        if plan.ids and part is plan.view:
            barred.add(plan.ids.at)
        if ignored:
            barred |= {at for at, name in enumerate(part.names) if name.lower() in ignored}
        if wanted is None and not barred:
            return names, range(len(names))
        lines = range(len(names)) if wanted is None else positions(names, wanted)
        kept = [at for at in lines if at not in barred]
        return [names[at] for at in kept], kept

    def _block(self, sites: Sequence[str], numbers: np.ndarray) -> Block:
        """Return the values [sites, samples]. Of reads, each role's columns follow the last's."""
        samples = self.plan.samples
        columns = samples.columns(numbers)
        if self.failures:
            failed = np.full((len(sites), len(samples.names)), self.failures.get(None, False))
            for row, site in enumerate(sites):
                failed[row] |= self.failures.get(site, False)
            columns = {role: np.where(failed, np.nan, values) for role, values in columns.items()}
        values = np.hstack([*columns.values()]) if samples.form.has_reads else values_of(columns)
        return Block(sites, values)


def _layout(plan: Plan) -> Layout:
    """Return the plan in words, warn of what is left out, and record the options that it used."""
    view, stated, ids = plan.view, plan.stated, plan.ids
    left_out = report(plan.samples, f"{view.across}s", "samples", view.sample_place)
    left_out |= report(plan.sites, f"{view.down}s", "sites")
    stated.used.add("sites_in")
    stated.note_roles(["sample"], [ids.name] if ids else [])
    stated.note_names(view.names)
    if any(f"named {name}" not in stated.used for name in stated.keep | stated.ignore):
        for make in view.later():
            stated.note_names(make().names)
    head, where = "", None
    if ids and ids is plan.header:
        where = "the header"
    elif ids and (not are_row_ids(ids) or "column sample" in stated.used):
        head = ids.name
        where = f"the {view.down} {head!r}" if head else f"the first {view.down}"
    form = f"sites in {view.down}s, samples in {view.across}s"
    derived = describe_values(stated, plan.samples, plan.sites)
    return Layout(form, where, None if is_index(head) else head, derived, left_out, stated.used)
