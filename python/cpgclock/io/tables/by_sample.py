"""Reading a table that has a row for each sample."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from cpgclock.data.source import Block, Piece, Source, Wanted, positions
from cpgclock.errors import InputError
from cpgclock.io.tables.grid import Grid, Rows, Stated
from cpgclock.io.tables.plan import Plan
from cpgclock.io.tables.preview import Excerpt, Preview, are_mostly_sure, to_examine
from cpgclock.parsing.site_names import unsure_names
from cpgclock.runtime import stream, threads

BLOCK_VALUES = 1 << 22
FLOAT32_FROM = 1 << 24  # a larger table is held in float32, which is all that training sees of it


def read(grid: Grid, stated: Stated) -> Source:
    whole = grid.whole() if grid.whole else None
    preview = _preview(grid, whole)
    plan = Plan(preview, stated)
    rows = np.array(plan.samples.lines)

    def block(lines: list[int], numbers: np.ndarray) -> Block:
        return plan.block([grid.header[at] for at in lines], numbers.T, lines)

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        lines = _site_lines(grid, plan, wanted)
        size = max(1, BLOCK_VALUES // len(rows))
        held = None if whole else _all_rows(grid, plan, lines, many=wanted is None)
        for start in range(0, len(lines), size):
            chosen = lines[start : start + size]
            if whole:
                yield partial(block, chosen, _numbers(whole, plan, rows, chosen, wanted is None))
            elif held is not None:
                yield partial(block, chosen, held[:, start : start + size])

    source = plan.source(pieces)
    if whole:
        source.frame_index = [whole.labels[row] for row in plan.samples.first_lines]
    return source


def _preview(grid: Grid, whole: Rows | None) -> Preview:
    unsure = unsure_names(grid.header)
    examined = to_examine(grid.header, unsure, len(whole.labels) if whole else 200)

    def examine(make: Callable[[], Rows]) -> np.ndarray:
        return (part := make()).cells(range(len(part.labels)), examined)

    with threads():
        cells = np.concatenate(list(stream(examine, [lambda: whole] if whole else grid.parts(0))))
    if not len(cells):
        raise InputError(f"{grid.name} is not a matrix: it has no values below its first line.")
    excerpt = Excerpt.of([grid.header[at] for at in examined], cells.T)

    def place(line: int) -> str:
        return f"{grid.name}: column {line + 1}"

    among_probes = are_mostly_sure(grid.header, unsure)
    return Preview(
        grid.name, "row", range(len(cells)), grid.header, examined, excerpt, place, among_probes
    )


def _site_lines(grid: Grid, plan: Plan, wanted: Wanted) -> list[int]:
    lines = range(len(grid.header)) if wanted is None else positions(grid.header, wanted)
    barred = plan.others if wanted is None else plan.never_sites
    return [at for at in lines if at not in barred]


def _numbers(part: Rows, plan: Plan, rows: np.ndarray, lines: list[int], many: bool) -> np.ndarray:
    """Return [rows, lines], where the last of `rows` are the plan's flags."""
    flagged = len(plan.samples.flags)
    values = part.numbers(rows[: len(rows) - flagged].tolist(), lines, plan.form, many)
    if not flagged:
        return values
    flags = part.numbers(rows[-flagged:].tolist(), lines, plan.form.for_flags(len(lines)), many)
    return np.vstack([values, flags])


def _all_rows(grid: Grid, plan: Plan, lines: list[int], many: bool) -> np.ndarray:
    """Return [rows, lines] from one pass over a table that can only be read row by row."""
    order = {row: at for at, row in enumerate(plan.samples.lines)}
    first_flag = len(order) - len(plan.samples.flags)
    values = np.empty(
        (len(order), len(lines)),
        np.float32 if len(order) * len(lines) > FLOAT32_FROM and many else float,
    )

    def fill(job: tuple[Rows, int]) -> None:
        part, start = job
        chosen = [row for row in range(len(part.labels)) if start + row in order]
        for is_flag, form in ((False, plan.form), (True, plan.form.for_flags(len(lines)))):
            if rows := [row for row in chosen if (order[start + row] >= first_flag) == is_flag]:
                values[[order[start + row] for row in rows]] = part.numbers(rows, lines, form, many)

    list(stream(fill, _with_starts(grid.parts(0)) if lines else ()))
    return values


def _with_starts(parts: Iterator[Callable[[], Rows]]) -> Iterator[tuple[Rows, int]]:
    start = 0
    for part in (make() for make in parts):
        yield part, start
        start += len(part.labels)
