"""A file of reads as a stream of counts, with every line that is used put to its format's test."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from cpgclock.data.cytosines import Cytosines, Side
from cpgclock.data.reads import START_BITS, Chromosomes, Filter, placed
from cpgclock.errors import InputError, warn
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
    head: Chunk  # the first few thousand cytosines' lines. A blank's file may have none
    separator: str = "\t"
    first_cells: Sequence[str] = ()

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

        skipped = max(file.head.offset - chunk.offset, 0)
        self.file, self.offset = file, chunk.offset + skipped
        self.text = chunk.text[skipped:] if skipped else chunk.text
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
        x["position"] = x["start"].astype(np.int64) + (file.form.first_position == 0)
        fits = file.form.fits(x) & (x["position"] > 0) & (x["position"] >> START_BITS == 0)
        for role in x.keys() & formats.WORDS:
            words, numbers = self.words(role)
            x[role] = np.array([formats.meaning(role, word) for word in words])[numbers]
            fits &= ~np.isnan(x[role])
        # Where in `text` the first line starts that fails the test, or -1.
        self.failure = unparsed if fits.all() else int(self.starts[np.argmin(fits)])

    def words(self, role: str) -> tuple[list[str], np.ndarray]:
        """Return a column's distinct words, and which of them each line has."""
        from cpgclock.kernels.fields import number_words

        numbers, firsts = number_words(self.columns[role])
        return [self.cell(row, role) for row in firsts], numbers

    def line_at(self, start: int) -> str:
        return self.text[start : self.text.find(b"\n", start)].decode()

    def cell(self, row: int, role: str) -> str:
        cells = cells_of(self.line_at(self.starts[row]), self.file.separator)
        return dict(zip(self.file.roles, cells, strict=False)).get(role, "")

    def refuse_failure(self) -> None:
        """Raise an error that names the first line that fails the test, if there is one."""
        if self.failure >= 0:
            file, line = self.file, " ".join(self.line_at(self.failure)[:120].split())
            raise InputError(
                f"{file.text.name}, line {file.text.line_at(self.offset + self.failure):,}: "
                f"{line!r} is no line of the format {file.form.name} ({' '.join(file.roles)}), or "
                "its numbers disagree. The file may be cut short or damaged, or several may have "
                "been joined. Copy or make it again."
            )


def _cytosines(lines: Lines, chromosomes: Chromosomes) -> tuple[Cytosines, np.ndarray]:
    """Return the counts of the lines of CpGs, and for each a key that no other line may have."""
    x, form, (names, numbers) = lines.columns, lines.file.form, lines.words("chromosome")
    bases = np.array([chromosomes.base(name) for name in names], np.int64)[numbers]
    strands = x.get("strand", x.get("base", np.zeros(len(bases), np.int8)))
    places, sides = placed(bases, x["position"], strands)
    methylated, depth = form.counts(x)
    keys, kept = 4 * places + 2 * (strands < 0), np.ones(len(bases), bool)
    if form.has_whole_cpgs:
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
    cytosines = Cytosines(places, sides, methylated[:, None], depth[:, None], lines.file.text.name)
    if "group_size" in x:
        return _split_groups(cytosines, lines), keys
    return (cytosines, keys) if kept.all() else (cytosines.only(kept), keys[kept])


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

    def parse(job: tuple[int, Chunk]) -> tuple[int, Cytosines, np.ndarray]:
        at, chunk = job
        is_grouped = "group_size" in files[at].roles  # a group may start far from a wanted CpG
        lines = Lines(files[at], chunk, only.is_near if only and not is_grouped else None)
        lines.refuse_failure()
        return at, *_cytosines(lines, chromosomes)

    order = sorted(range(len(files)), key=samples.__getitem__)
    jobs = ((at, chunk) for at in order for chunk in files[at].text.chunks())
    with threads(), progress("Reading", None, " blocks") as bar:
        for at, parts in groupby(stream(parse, jobs), lambda part: part[0]):
            keys = []
            for _, cytosines, more_keys in parts:
                keys.append(more_keys)
                bar.update()
                yield cytosines._replace(first_sample=samples[at])
            _check_whole(files[at], np.concatenate(keys), chromosomes)


def _check_whole(file: ReadFile, keys: np.ndarray, chromosomes: Chromosomes) -> None:
    """Refuse a file with a repeated position, and warn of a cut that its last line would hide."""
    keys.sort(kind="stable")  # the quickest sort for a file that is mostly in order
    if len(repeated := keys[1:][keys[1:] == keys[:-1]]):
        raise InputError(
            f"{file.text.name} has several lines for one position, such as "
            f"{chromosomes.site_names(repeated[:1] // 4)[0]}. If files were joined, give them "
            "apart. A sheet with the columns `sample` and `file` adds up the runs of one sample."
        )
    is_confirmed = "methylated" in file.roles and not set(formats.SHARES).isdisjoint(file.roles)
    ends_in_number = re.fullmatch(r"[\d.e-]+", "".join(file.first_cells[-1:]))
    if file.text.is_unended and ends_in_number and not is_confirmed:
        warn(f"{file.text.name} has no line end after its last number, so it may be cut short.")
