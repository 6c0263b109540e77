"""A file of reads as a stream of counts, with every line that is used put to its format's test."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cpgclock.data.cytosines import Cytosines, Side
from cpgclock.data.reads import START_BITS, Chromosomes, Filter, placed
from cpgclock.errors import InputError
from cpgclock.io.formats import reads as formats
from cpgclock.io.text.opening import Chunk, TextFile
from cpgclock.runtime import progress, stream, threads


@dataclass(frozen=True)
class ReadFile:
    """A file of one sample's reads, and how its lines are laid out."""

    path: Path
    text: TextFile
    form: formats.ReadFormat
    above: str  # the lines above the first cytosine's
    head: Chunk  # those and the first few thousand
    separator: str = "\t"
    body: int = 0  # where the first cytosine's line starts
    first_cells: Sequence[str] = ()  # of that line. A blank's file may have none

    @property
    def roles(self) -> tuple[str, ...]:
        return self.form.roles(len(self.first_cells))


def cells_of(line: str, separator: str) -> list[str]:
    """Return a line's cells. Spaces part them too, as in modkit's files."""
    return [cell.strip('"') for cell in re.findall(rf'"[^"]+"|[^\s"{separator}]+', line)]


class Lines:
    """The wanted lines of a chunk, as a number for each role. A word is given its meaning."""

    def __init__(self, file: ReadFile, chunk: Chunk, is_wanted: np.ndarray | None = None) -> None:
        from cpgclock.kernels import fields

        self.file, skipped = file, max(file.body - chunk.offset, 0)
        self.text = chunk.text[skipped:] if skipped else chunk.text
        self.offset = chunk.offset + skipped
        kind_of = (
            dict.fromkeys(formats.TEXTS, fields.SKIP)
            | dict.fromkeys(["chromosome", *formats.WORDS], fields.WORD)
            | dict.fromkeys(formats.SHARES, fields.NUMBER)
            | {"start": fields.START}
        )
        kinds = np.array([kind_of.get(role, fields.WHOLE) for role in file.roles])
        values, self.starts, unparsed = fields.parse_fields(
            self.text, kinds, file.separator, is_wanted
        )
        used = [role for role, kind in zip(file.roles, kinds, strict=True) if kind != fields.SKIP]
        self.columns = x = dict(zip(used, values, strict=True))
        fits = file.form.fits(x) & (x["start"] < (1 << START_BITS) - 1)
        fits &= x["start"] + 1 > (file.form.first_position or 0)
        self.words: dict[str, tuple[list[str], np.ndarray]] = {}
        for role in x.keys() & {"chromosome", *formats.WORDS}:
            numbers, firsts = fields.number_words(x[role])
            self.words[role] = [self.cell(row, role) for row in firsts], numbers
            if role in formats.WORDS:
                x[role] = np.array([_meaning(role, word) for word in self.words[role][0]])[numbers]
                fits &= ~np.isnan(x[role])
        # Where in `text` the first line starts that fails the test, or -1.
        self.failure = unparsed if fits.all() else int(self.starts[np.argmin(fits)])

    def line_at(self, start: int) -> str:
        return self.text[start : self.text.find(10, start)].decode(errors="replace")

    def cell(self, row: int, role: str) -> str:
        cells = cells_of(self.line_at(self.starts[row]), self.file.separator)
        return "".join(cells[self.file.roles.index(role) :][:1])

    def refuse_failure(self) -> None:
        """Raise an error that names the first line that fails the test, if there is one."""
        if self.failure < 0:
            return
        end, file = self.offset + self.failure, self.file
        above = sum(text.count(b"\n", 0, max(end - at, 0)) for text, at in file.text.chunks())
        raise InputError(
            f"{file.text.name}, line {above + 1:,}: "
            f"{' '.join(self.line_at(self.failure)[:120].split())!r} is no line of the format "
            f"{file.form.name} ({' '.join(file.roles)}), or its numbers disagree. The file may be "
            "cut short or damaged, or several may have been joined. Copy or make it again."
        )


def _meaning(role: str, word: str) -> float:
    meanings = formats.WORDS[role].items()
    return next((code for pattern, code in meanings if re.fullmatch(pattern, word, re.I)), np.nan)


class _Parsed(NamedTuple):
    cytosines: Cytosines
    keys: np.ndarray  # for each line that is used, a number that no other line may have


def _parse(file: ReadFile, chunk: Chunk, chromosomes: Chromosomes, only: Filter | None) -> _Parsed:
    is_grouped = "group_size" in file.roles  # a group may start far from the CpG that is wanted
    lines = Lines(file, chunk, only.is_near if only and not is_grouped else None)
    lines.refuse_failure()
    x, (names, numbers) = lines.columns, lines.words["chromosome"]
    bases = np.array([chromosomes.base(name) for name in names], np.int64)[numbers]
    starts = x["start"].astype(np.int64) + (file.form.first_position == 0)
    strands = x.get("strand", x.get("base", np.zeros(len(starts), np.int8)))
    places, sides = placed(bases, starts, strands)
    keys = bases + 4 * starts + 2 * (strands < 0)

    methylated, depth = file.form.counts(x)
    kept = np.ones(len(starts), bool)
    if file.form.has_whole_cpgs:
        sides[:] = Side.CPG
    if "end" in x:
        sides[(x["end"] - x["start"] == 2) & (strands >= 0)] = Side.CPG
    if (context := x.get("context", x.get("bases"))) is not None:
        kept &= context != formats.OTHER
        sides[(context == formats.CPG) & (strands != 0)] = Side.CPG
    # Bisulfite and arrays take 5hmC for methylation too. Its line repeats the depth of 5mC's.
    if "modification" in x:
        kept &= x["modification"] != formats.OTHER
        is_methyl = x["modification"] == formats.METHYL
        keys, depth = keys + is_methyl, depth * is_methyl
        methylated = methylated + x.get("other_modified", 0)
    cytosines = Cytosines(places, sides, methylated[:, None], depth[:, None], file.text.name)
    if is_grouped:
        return _Parsed(_split_groups(cytosines, lines), keys)
    return _Parsed(cytosines, keys) if kept.all() else _Parsed(cytosines.only(kept), keys[kept])


def _split_groups(groups: Cytosines, lines: Lines) -> Cytosines:
    """Give each CpG of a group of nanopolish's the group's reads, as its own script can."""
    rows, shifts = list(range(len(groups.places))), [0] * len(groups.places)
    for row in np.flatnonzero(lines.columns["group_size"] > 1).tolist():
        cpgs = [cpg.start() for cpg in re.finditer("CG", lines.cell(row, "sequence").upper())]
        rows += [row] * len(cpgs[1:])
        shifts += [cpg - cpgs[0] for cpg in cpgs[1:]]
    split = groups.only(np.array(rows, int))
    return split._replace(places=split.places + np.array(shifts, int))


def stream_cytosines(
    files: Sequence[ReadFile], samples: Sequence[int], chromosomes: Chromosomes, only: Filter | None
) -> Iterator[Cytosines]:
    """Yield the counts in `files`, a sample at a time. `samples` has the sample of each file."""

    def work(job: tuple[int, Chunk]) -> tuple[int, _Parsed]:
        return job[0], _parse(files[job[0]], job[1], chromosomes, only)

    order = sorted(range(len(files)), key=samples.__getitem__)
    jobs = ((at, chunk) for at in order for chunk in files[at].text.chunks())
    with threads(), progress("Reading", None, " blocks") as bar:
        for at, results in groupby(stream(work, jobs), lambda result: result[0]):
            runs = []
            for _, (cytosines, keys) in results:
                runs.append(_ascending_runs(keys))
                bar.update()
                yield cytosines._replace(first_sample=samples[at])
            # In a sorted file no runs overlap, which shows that no line is repeated.
            firsts, lasts = np.sort(np.hstack(runs))
            if (firsts[1:] <= lasts[:-1]).any():
                _refuse_repeats(files[at], chromosomes, only)


def _ascending_runs(keys: np.ndarray) -> np.ndarray:
    """Return the first and the last key of each stretch that ascends within a chromosome."""
    steps = np.diff(keys)
    ends = np.flatnonzero((steps <= 0) | (steps >> START_BITS > 0))
    return np.array([np.append(keys[:1], keys[ends + 1]), np.append(keys[ends], keys[-1:])])


def _refuse_repeats(file: ReadFile, chromosomes: Chromosomes, only: Filter | None) -> None:
    parts = (_parse(file, chunk, chromosomes, only) for chunk in file.text.chunks())
    keys, places = np.hstack([(keys, part.places[: len(keys)]) for part, keys in parts])
    order = np.argsort(keys, kind="stable")
    if len(repeated := order[1:][np.diff(keys[order]) == 0]):
        raise InputError(
            f"{file.text.name} has several lines for one position, such as "
            f"{chromosomes.site_names(places[repeated[:1]])[0]}. If files were joined, give them "
            "apart. A sheet with the columns `sample` and `file` adds up the runs of one sample."
        )
