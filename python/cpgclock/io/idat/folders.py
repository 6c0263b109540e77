"""Finding IDAT files, pairing their channels, and naming their samples."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.merge import Merged
from cpgclock.data.sheet import Sheet, refuse_repeats
from cpgclock.data.source import Source
from cpgclock.errors import InputError, some, warn
from cpgclock.files import input_path
from cpgclock.io.idat.parser import read_channel, stated_count
from cpgclock.io.sheets import read_sheet
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.site_names import is_probe

Pair = dict[str, Path]  # the files of `grn` and `red`

_IDAT = re.compile(r"(?i)(.+?)(?:_(grn|red))?\.idat(\.gz)?")
# What a sheet may call a sample: its files' name, GEO's accession, the rest, or chip and position.
_IDS = (r".+", r"(?i)^GSM\d+", r"(?i)^GSM\d+_(.+)", r"\d{10,12}_(?:R\d\dC\d\d|[A-L]$)")
MAX_SHEET_BYTES = 1 << 22


class Idats(NamedTuple):
    """Lists the files of one cohort, among which are IDAT files."""

    name: str
    paths: list[Path]
    sheet: Sheet | None = None  # where it was given as the data, and so chooses the samples


def named_idats(items: Sequence[Any]) -> Idats | None:
    """Return the data's items as one cohort, if they are all IDAT files."""
    if not all(isinstance(x, str | Path) and _IDAT.fullmatch(Path(x).name) for x in items):
        return None
    name = f"{Path(items[0]).name} and {len(items) - 1} more" if items[1:] else str(items[0])
    return Idats(name, list(map(input_path, items)))


def idats_at(path: Path) -> Idats | None:
    """Return the files of a folder, or those around a sample sheet, if any are IDAT files."""
    if path.is_dir():
        idats = Idats(str(path), _files_in(path))
    elif sheet := _sheet_of_idats(path):
        basenames = sheet.columns.get(sheet.find("basename") or "", [])
        folders = {path.parent, *((path.parent / cell).parent for cell in basenames if cell)}
        paths = {x.resolve(): x for folder in sorted(folders) for x in _files_in(folder)}.values()
        idats = Idats(str(path), [x for x in paths if _IDAT.fullmatch(x.name)], sheet)
    else:
        idats = Idats(str(path), [path])
    return idats if any(_IDAT.fullmatch(path.name) for path in idats.paths) else None


def _files_in(folder: Path) -> list[Path]:
    """Return what a folder and its subfolders hold, such as one for each chip. None is hidden."""
    inside = [path for pattern in ("[!.]*", "[!.]*/[!.]*") for path in folder.glob(pattern)]
    return sorted(set(inside) - {path.parent for path in inside})


def _sheet_of_idats(path: Path) -> Sheet | None:
    """Return the file as a sheet, if it says where its samples lie and has no probes."""
    if not path.is_file() or path.stat().st_size > MAX_SHEET_BYTES:
        return None
    with path.open("rb") as file:
        if not re.search(rb"(?i)sentrix|basename|slide", file.read(1 << 12)):
            return None
    try:
        sheet = read_sheet(path)
    except InputError:
        return None  # the reader of tables will say what is wrong
    has_probes = any(is_probe(head) or is_probe(cells[0]) for head, cells in sheet.columns.items())
    return sheet if _listed(sheet) and not has_probes else None


def _listed(sheet: Sheet) -> list[str]:
    """Return the sheet's `Basename`s without their folders, or else its chips and positions."""
    columns = (sheet.columns.get(head, []) for head in ("idat", "sentrix"))
    return next(filter(any, columns), [])


def read(idats: Idats, reading: Reading, known_ids: Collection[str]) -> Source:
    """Return the samples of all the pairs or, if a sheet is the data, of those that it lists."""
    pairs, left_out = _pairs(idats.paths, reading)
    sheet = idats.sheet
    if not sheet and not as_list(reading["samples"]):
        sheets = {path: x for path in left_out if (x := _sheet_of_idats(path))}
        if len(sheets) == 1:
            path, sheet = sheets.popitem()
            del left_out[path]
    listed = _listed(sheet) if sheet else []
    pairs = dict(zip(_ids(list(pairs), listed or known_ids), pairs.values(), strict=True))
    if idats.sheet:
        if lacking := [sample for sample in listed if sample not in pairs]:
            raise InputError(f"{idats.name} lists {some(lacking)}, whose IDAT files are not there.")
        unlisted = [pair for sample, pair in pairs.items() if sample not in listed]
        left_out |= {path: "not in the sheet" for pair in unlisted for path in pair.values()}
        pairs = {sample: pairs[sample] for sample in listed}
    if alone := [path.name for pair in pairs.values() if len(pair) < 2 for path in pair.values()]:
        raise InputError(
            f"{idats.name}: the other channel is missing for {some(alone)}. Each sample needs a "
            "_Grn and a _Red file."
        )
    for why in dict.fromkeys(left_out.values()):
        names = [path.name for path in left_out if left_out[path] == why]
        warn(f"{idats.name}: these files are left out: {some(names, 50)} ({why}).")
    sources = _by_array(idats.name, pairs, reading)
    for source in sources.values():
        source.layout.left_out |= {path.name: why for path, why in left_out.items()}
        if sheet:
            _add_sheet(source, sheet)
    if len(sources) == 1:
        return sources.popitem()[1]
    return Merged(list(map(Cohort, sources.values())), list(sources))


def _add_sheet(source: Source, sheet: Sheet) -> None:
    refuse_repeats([sample for sample in _listed(sheet) if sample in source.samples], sheet.name)
    row_of = {sample: row for row, sample in enumerate(_listed(sheet))}
    source.metadata = lambda: sheet.keep(list(map(row_of.get, source.samples)))
    source.layout.form += f" with {sheet.name}"
    source.files.append(Path(sheet.name))


def _by_array(name: str, pairs: dict[str, Pair], reading: Reading) -> dict[str, Source]:
    """Return a source for each array. Only one pair of each size is read whole to tell."""
    from cpgclock.io.intensities.manifests import array_of
    from cpgclock.io.intensities.sources import Scans

    counts = {sample: stated_count(pair["grn"]) for sample, pair in pairs.items()}
    examples = {count: sample for sample, count in counts.items()}
    versions = {count: _read_pair(pairs[sample])[0] for count, sample in examples.items()}
    arrays = {count: array_of(addresses) or "other" for count, addresses in versions.items()}

    def source_of(array: str) -> Source:
        samples = [sample for sample, count in counts.items() if arrays[count] == array]
        source = Scans(
            name if len(set(arrays.values())) == 1 else f"{name} ({array})",
            samples,
            lambda at: _read_pair(pairs[samples[at]]),
            [addresses for count, addresses in versions.items() if arrays[count] == array],
            reading,
        ).source()
        source.files += [path for sample in samples for path in pairs[sample].values()]
        source.layout.form, source.layout.ids = "IDAT files", "their names"
        return source

    return {array: source_of(array) for array in dict.fromkeys(arrays.values())}


def _pairs(paths: list[Path], reading: Reading) -> tuple[dict[str, Pair], dict[Path, str]]:
    """Return the pairs by their names, and why the other files are left out."""
    options = [*as_list(reading["samples"]), reading["manifest"]]
    in_use = {Path(x).expanduser().resolve() for x in options if isinstance(x, str | Path)}
    pairs: dict[str, Pair] = {}
    left_out: dict[Path, str] = {}
    for path in sorted(set(paths)):
        if not (parts := _IDAT.fullmatch(path.name)):
            left_out |= {} if path.resolve() in in_use else {path: "no IDAT file"}
        elif not parts[2] or not path.is_file():
            raise InputError(f"{path} is no file whose name ends in _Grn.idat or _Red.idat.")
        elif (first := pairs.setdefault(parts[1], {}).setdefault(parts[2].lower(), path)) != path:
            if path != first.with_name(f"{first.name}.gz"):
                raise InputError(f"{first} and {path} are of one sample. Remove or rename one.")
            left_out[path] = "also there unzipped"
    return pairs, left_out


def _ids(names: list[str], known_ids: Collection[str]) -> list[str]:
    """Return the files' names, or the part of them by which more samples are known."""
    spelling = {known.lower(): known for known in known_ids}

    def ids_by(pattern: str) -> list[str]:
        parts = [re.findall(pattern, name) or [name] for name in names]
        return [
            spelling.get(part[0].lower(), name) for part, name in zip(parts, names, strict=True)
        ]

    distinct = [ids for ids in map(ids_by, _IDS) if len(set(ids)) == len(ids)]
    return max(distinct, key=lambda ids: len(set(ids).intersection(known_ids)), default=names)


def _read_pair(pair: Pair) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    green, red = read_channel(pair["grn"]), read_channel(pair["red"])
    files = f"{pair['grn']} and {pair['red'].name}"
    if green.place != red.place:
        raise InputError(f"{files} are from two arrays: {green.place!r} and {red.place!r}.")
    if not np.array_equal(green.addresses, red.addresses):
        raise InputError(f"{files} have different addresses: they are from two arrays, or damaged.")
    if np.array_equal(green.means, red.means) and green.means.any():
        raise InputError(f"{files} hold the same channel. Copy or download them again.")
    return green.addresses, green.means, red.means
