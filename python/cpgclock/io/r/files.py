"""`.rds` and `.RData` files and saved HDF5 folders, read without R."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from rdata.parser import RObject, RObjectType

from cpgclock.data.source import Source
from cpgclock.io.r.frames import frame_of, is_table
from cpgclock.io.r.objects import holds_sites, source_of
from cpgclock.io.r.parser import parse
from cpgclock.io.r.text import integer_texts, number_text
from cpgclock.io.r.values import NUMBER_TYPES, Value
from cpgclock.io.tables.grid import Hints
from cpgclock.options import Reading
from cpgclock.spelling import option

# A sequence such as 1:n is saved as its ends. This is over twice the cytosines in human CpGs.
MAX_SEQUENCE = 1 << 27

_TYPES = {
    RObjectType.NILVALUE: "NULL",
    RObjectType.SYM: "symbol",
    RObjectType.LIST: "pairlist",
    RObjectType.CLO: "closure",
    RObjectType.BUILTIN: "builtin",
    RObjectType.SPECIAL: "builtin",
    RObjectType.ENV: "environment",
    RObjectType.PROM: "promise",
    RObjectType.LANG: "call",
    RObjectType.LGL: "logical",
    RObjectType.INT: "integer",
    RObjectType.REAL: "double",
    RObjectType.STR: "character",
    RObjectType.VEC: "list",
    RObjectType.S4: "S4",
}
_TYPES_BY_CODE = {kind.value: name for kind, name in _TYPES.items()}


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    """Return the data in a file, or in a folder from `saveHDF5SummarizedExperiment`."""
    file = path / "se.rds" if path.is_dir() else path
    value, is_workspace = _load(file, reading["variable"], holds_sites)
    source = source_of(value, reading, hints, str(path))
    if path.is_dir():
        source.files = sorted(filter(Path.is_file, path.iterdir()))
    if is_workspace:
        source.layout.options.add("variable")
    return source


def read_data_frame(path: Path) -> pd.DataFrame:
    """Return the sample sheet in a file."""
    table, _ = _load(path, None, is_table)
    if not is_table(table):
        raise table.error(f"A sample sheet is a data frame, but this is a {table.class_name}.")
    return frame_of(table)


def _load(
    path: Path, variable: str | None, is_wanted: Callable[[Value], bool]
) -> tuple[Value, bool]:
    """Return the object to read from a file, and whether the file is a workspace."""
    tree, is_workspace = parse(path)
    saved = SavedValue(tree, path)
    if not is_workspace:
        return saved, False
    objects = saved.named_items()
    candidates = [variable] if variable else [n for n, x in objects.items() if is_wanted(x)]
    if len(candidates) != 1 or candidates[0] not in objects:
        names = ", ".join(candidates if len(candidates) > 1 else objects) or "it has none"
        raise saved.error(
            f"It is not clear which object to read. Name one with {option('variable')}: {names}."
        )
    return objects[candidates[0]], True


class SavedValue(Value):
    """Describes one record of `parser`'s tree. Code, such as a function, has no contents."""

    file: Path

    def __init__(self, record: RObject, file: Path) -> None:
        record = record.referenced_object or record
        if record.info.type is RObjectType.PROM:
            outcome, _code = record.value
            if outcome.info.type is not RObjectType.NILVALUE:  # it was evaluated before saving
                record = outcome.referenced_object or outcome
        self.record, self.file = record, file
        self.is_altrep = record.info.type is RObjectType.ALTREP
        if self.is_altrep:
            self.type = _altrep_class(record)[1]
        else:
            self.type = _TYPES.get(record.info.type, "value of another type")

    def load_attributes(self) -> dict[str, Value]:
        return self._by_tag(self.record.value[2] if self.is_altrep else self.record.attributes)

    def load_contents(self) -> Any:
        if self.is_altrep:
            return self._expanded()
        if self.type == "list":
            return [SavedValue(item, self.file) for item in self.record.value]
        if self.type == "pairlist":
            return self._by_tag(self.record)
        if self.type == "environment":
            table = self.record.value.hash_table
            buckets = table.value if table.info.type is RObjectType.VEC else []
            chains = [self.record.value.frame, *buckets]
            return {name: value for x in chains for name, value in self._by_tag(x).items()}
        return self.record.value

    def _by_tag(self, chain: RObject | None) -> dict[str, Value]:
        return {_symbol_name(tag): SavedValue(item, self.file) for tag, item in _links(chain)}

    def _expanded(self) -> Any:
        """Return the elements of a vector that R saved in one of its own compact forms."""
        vector = self
        while vector.is_altrep and _altrep_class(vector.record)[0].startswith("wrap_"):
            vector = vector._state()[0]
            if vector.type != self.type:
                raise self.damaged("a vector wraps one of another type")
        if not vector.is_altrep:
            return vector.contents
        name = _altrep_class(vector.record)[0]
        if name in ("compact_intseq", "compact_realseq") and self.type in NUMBER_TYPES:
            return vector._sequence()
        if name == "deferred_string" and self.type == "character":
            numbers, scipen = vector._state()
            if numbers.type not in NUMBER_TYPES or len(scipen.numbers()) != 1:
                raise self.damaged("strings are made from no numbers")
            if numbers.type == "integer":
                return integer_texts(numbers.numbers())
            return [number_text(x, scipen.integers()[0]) for x in numbers.numbers().tolist()]
        raise self.needs_r(f"a vector of the ALTREP class {name[:60]!r}")

    def _state(self) -> tuple["SavedValue", "SavedValue"]:
        """Return the two parts of a wrapper or of deferred strings."""
        state = self.record.value[1]
        is_list = state.info.type is RObjectType.VEC
        parts = state.value if is_list else [item for _, item in _links(state)]
        if len(parts) != 2:
            raise self.damaged("a compact vector lacks a part")
        return SavedValue(parts[0], self.file), SavedValue(parts[1], self.file)

    def _sequence(self) -> np.ndarray:
        state = self.record.value[1]
        if state.info.type not in (RObjectType.REAL, RObjectType.INT) or len(state.value) != 3:
            raise self.damaged("a sequence has no ends")
        length, start, step = state.value.tolist()
        if not 0 <= length <= MAX_SEQUENCE or step not in (1, -1):
            raise self.damaged("a sequence is too long, or has a wrong step")
        numbers = start + step * np.arange(length)
        with np.errstate(invalid="ignore"):
            return numbers.astype(float if self.type == "double" else np.int32)


def _links(chain: RObject | None) -> list[tuple[RObject | None, RObject]]:
    """Return a pairlist's tags and values."""
    return chain.value if chain and chain.info.type is RObjectType.LIST else []


def _symbol_name(symbol: RObject | None) -> str:
    symbol = symbol and (symbol.referenced_object or symbol)
    if symbol and symbol.info.type is RObjectType.SYM and isinstance(symbol.value.value, bytes):
        return symbol.value.value.decode("utf-8", "backslashreplace")
    return ""


def _altrep_class(record: RObject) -> tuple[str, str]:
    """Return the name of a compact vector's class, and the type that it stands for."""
    parts = [item for _, item in _links(record.value[0])]
    if len(parts) == 3 and parts[2].info.type is RObjectType.INT and len(parts[2].value) == 1:
        vector_type = _TYPES_BY_CODE.get(parts[2].value[0])
        if vector_type in (*NUMBER_TYPES, "character", "list"):
            return _symbol_name(parts[0]), vector_type
    return "", "value of another type"
