"""Which array some addresses are from, and which probe or control lies at each."""

import gzip
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from cpgclock.errors import InputError
from cpgclock.files import input_path
from cpgclock.io.download import fetch_addresses, names_an_array
from cpgclock.io.text.dialect import split_line
from cpgclock.io.text.table import TextTable, open_table
from cpgclock.keywords import as_list
from cpgclock.options import PathLike, Reading
from cpgclock.parsing.column_names import word
from cpgclock.spelling import option

Controls = dict[str, list[int]]  # the addresses of each kind of control


class Array(NamedTuple):
    size: int  # about how many addresses its IDAT files have
    folder: str  # its name in the Zhou lab's repository
    sha256: str  # of its manifest there


ARRAYS = {
    "27K": Array(
        55_300, "HM27", "5efacd18ea2d68fcaea11be183c2b3ea8eee22b5253ded032cb4799ee2c5e1b3"
    ),
    "450K": Array(
        622_399, "HM450", "e5106a34e970f61b36fc70661239c4a1176c816f13af6a5dde61db9b2af9ae44"
    ),
    "EPIC": Array(
        1_051_943, "EPIC", "a55f9587ec0228406bb731a56bebb54bbde7f898d53c2afcfdd50b1b3e950d01"
    ),
    "EPICv2": Array(
        1_105_209, "EPICv2", "52f8c45dc9d90c59367e020489a295b4b0c4f434e20930c44fe6cc079ba2de7d"
    ),
    "MSA": Array(
        362_000, "MSA", "f89fa5ff525b4fd08b9c24303eabf8dc697fadbd4f35a1b606d19e4fb2199b2c"
    ),
    "Mammal40": Array(
        41_000, "Mammal40", "45a6133ddc4aa2201d40d4b56257f860e22187c17d8511d9ac2ab417e2d60a77"
    ),
}
LEAST_CONTROLS = 0.95  # a scan has this share of its array's controls; a few are on no chip

# The columns that may hold each fact, the preferred first: Illumina's, minfi's and the Zhou lab's.
HEADS = {
    "probe": ("ilmnid", "probeid", "probe", "name"),
    "unmethylated": ("addressaid", "addressa", "u"),
    "methylated": ("addressbid", "addressb", "m"),
    "colour": ("colorchannel", "color", "col", "channel"),
}
CONTROL_KINDS = {
    "negative": "negative",
    "norma": "red", "normt": "red", "normalizationred": "red",
    "normc": "green", "normg": "green", "normalizationgreen": "green",
    "bisulfiteconversionii": "conversion",
}  # fmt: skip


class Probes(NamedTuple):
    """Describes a manifest. A probe of type II has one address, which is given twice."""

    path: Path
    is_given: bool  # whether the user named it, as a file or by its array
    sites: np.ndarray
    methylated: np.ndarray
    unmethylated: np.ndarray
    is_red: np.ndarray  # of type I, and read in the red channel
    is_green: np.ndarray
    is_snp: np.ndarray
    controls: Controls
    incomplete: list[str]  # probes that lack an address or their colour, and so can't be read


def array_of(addresses: np.ndarray) -> str | None:
    """Return the array whose controls are there. EPIC and EPICv2 share theirs, so size decides."""
    index, fitting = pd.Index(addresses), []
    for array, controls in shipped_controls().items():
        listed = np.concatenate(list(controls.values()))
        if index.isin(listed).sum() >= LEAST_CONTROLS * len(listed):
            fitting.append(array)
    return min(fitting, key=lambda array: abs(ARRAYS[array].size - len(addresses)), default=None)


@cache
def shipped_controls() -> dict[str, Controls]:
    """Return each array's controls. `clock-specs/build.py` makes the list."""
    text = gzip.decompress(files(__package__).joinpath("controls.txt.gz").read_bytes()).decode()
    controls: dict[str, Controls] = {}
    for array, kind, *addresses in map(str.split, text.splitlines()):
        controls.setdefault(array, {})[kind] = list(map(int, addresses))
    return controls


def controls_in(rows: Iterable[Sequence[str]]) -> Controls:
    """Return the controls in rows of an address, a type, a colour and a name, as Illumina's are."""
    controls: Controls = {}
    for address, kind, _, name, *_ in ([*row, "", "", "", ""] for row in rows):
        of_27k = re.fullmatch(r"bsconversion([cu])[123]", word(name))  # it has none of type II
        if of_27k:
            kind = "converted" if of_27k[1] == "c" else "unconverted"
        else:
            kind = CONTROL_KINDS.get(word(kind), "")
        if kind and re.fullmatch("[0-9]{1,9}", address):
            controls.setdefault(kind, []).append(int(address))
    return controls


def find_probes(name: str, array: str | None, reading: Reading) -> Probes:
    """Return the probes of the user's manifest if it has addresses, or else fetch the array's."""
    table = address_table(reading["manifest"], as_list(reading["worksheet"]))
    if table:
        return _probes(table, input_path(reading["manifest"]), array, is_given=True)
    if array is None:
        raise InputError(
            f"{name} is from no array that cpgclock knows. Give {option('manifest')} a file with "
            "its probes' addresses and colours, such as Illumina's CSV."
        )
    path = fetch_addresses(ARRAYS[array].folder, ARRAYS[array].sha256)
    return _probes(open_table(path), path, array, is_given=names_an_array(reading["manifest"]))


def address_table(manifest: PathLike | None, worksheets: Sequence[str] = ()) -> TextTable | None:
    """Return the manifest as a table, unless it has no addresses and so is only for positions."""
    if manifest is None or names_an_array(manifest) or Path(manifest).suffix.lower() == ".parquet":
        return None
    table = open_table(input_path(manifest), worksheets)
    return table if _columns(table.header) else None


def _columns(header: Sequence[str]) -> dict[int, str]:
    """Return which column has each fact of `HEADS`, or nothing if the table lacks one."""
    heads = list(map(word, header))
    places = {fact: [heads.index(x) for x in names if x in heads] for fact, names in HEADS.items()}
    return {at[0]: fact for fact, at in places.items()} if all(places.values()) else {}


def _probes(table: TextTable, path: Path, array: str | None, is_given: bool) -> Probes:
    try:
        frame, controls = _sections(table)
    except ValueError as error:
        raise InputError(f"{path} is not a whole manifest: {error}.") from None
    frame = frame[frame["probe"].notna() & (frame["probe"].to_numpy("U3") != "ctl")]
    sites, colours = frame["probe"].to_numpy(object), frame["colour"].to_numpy("U1")
    is_type_1 = (frame["methylated"] > 0).to_numpy()
    is_red, is_green = (np.isin(colours, [x, x.lower()]) for x in "RG")
    kept = (is_type_1 == (is_red | is_green)) & (frame["unmethylated"] > 0).to_numpy()
    return Probes(
        path=path,
        is_given=is_given,
        sites=sites[kept],
        methylated=np.where(is_type_1, frame["methylated"], frame["unmethylated"])[kept],
        unmethylated=frame["unmethylated"].to_numpy()[kept],
        is_red=is_red[kept],
        is_green=is_green[kept],
        is_snp=sites[kept].astype("U2") == "rs",
        controls=shipped_controls().get(array or "", {}) | controls,
        incomplete=sites[~kept].tolist(),
    )


def _sections(table: TextTable) -> tuple[pd.DataFrame, Controls]:
    """Return the probes' columns, and the controls that Illumina lists below them."""
    columns = _columns(table.header)
    kinds = {at: float if "methylated" in fact else object for at, fact in columns.items()}
    layout = {"sep": table.separator, "names": range(len(table.header)), "index_col": False}
    layout["skipinitialspace"] = True
    frames, below = [], bytearray()
    for text, _ in table.chunks():
        probes, mark, rest = (b"", text, b"") if below else text.partition(b"[Controls]")
        below += mark + rest
        lines = io.BytesIO(probes.removesuffix(b'"'))
        frames.append(pd.read_csv(lines, usecols=list(columns), dtype=kinds, **layout))
    rows = (split_line(line, table.separator) for line in below.decode().splitlines()[1:])
    return pd.concat(frames).rename(columns=columns), controls_in(rows)
