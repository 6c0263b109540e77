"""An R value as R itself holds it: a type, its contents and its attributes."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.errors import InputError
from cpgclock.io.assays import Assay
from cpgclock.keywords import as_list

NUMBER_TYPES = ("logical", "integer", "double")
INTEGER_NA = np.iinfo(np.int32).min

# What R calls a value of these types that has no class.
_IMPLICIT_CLASSES = {"double": "numeric", "closure": "function", "builtin": "function"}


class Value:
    """Describes R's NULL, and through its subclasses any other value.

    Contents and attributes are fetched on first use, so what is not needed is never looked at.
    """

    type = "NULL"  # as R's `typeof` gives it
    file: Path | None = None  # where it was saved, unless it is live

    def load_contents(self) -> Any:
        """Return a flat array, a list of strings or of values, or an environment's dict.

        Logicals are integers. Numbers keep R's NA, and a missing string is empty.
        """
        return None

    def load_attributes(self) -> dict[str, "Value"]:
        """Return the attributes, among which are the slots of an S4 object."""
        return {}

    def rows_from_r(self) -> Assay | None:
        """Return a function by which a running R reads the rows of an S4 matrix, if R is there."""
        return None

    def dimnames_from_r(self) -> "Value":
        """Return the dimnames that a running R gives for an S4 matrix."""
        return NULL

    @cached_property
    def contents(self) -> Any:
        return self.load_contents()

    @cached_property
    def attributes(self) -> dict[str, "Value"]:
        return self.load_attributes()

    def slot(self, *names: str) -> "Value":
        """Return an attribute, or an attribute of that, and so on. An absent one is NULL."""
        value = self
        for name in names:
            value = value.attributes.get(name, NULL)
        return NULL if value.type == "symbol" else value  # an empty slot holds a marker symbol

    def has(self, name: str) -> bool:
        return self.slot(name).type != "NULL"

    def numbers(self) -> np.ndarray:
        """Return the numbers, of which a value of another type has none."""
        return self.contents if self.type in NUMBER_TYPES else np.empty(0)

    def integers(self) -> np.ndarray:
        """Return sizes or positions, which R may hold as doubles."""
        with np.errstate(invalid="ignore"):
            return self.numbers().astype(np.int64)

    def strings(self) -> list[str]:
        return self.contents if self.type == "character" else []

    def items(self) -> list["Value"]:
        return self.contents if self.type == "list" else []

    def named_items(self) -> dict[str, "Value"]:
        """Return what a list or an environment holds, by name."""
        if self.type in ("environment", "pairlist"):
            return self.contents
        return dict(zip(self.slot("names").strings(), self.items(), strict=False))

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.slot("dim").integers().tolist())

    @property
    def class_name(self) -> str:
        if classes := self.slot("class").strings():
            return classes[0]
        if len(self.shape) > 1:
            return "matrix" if len(self.shape) == 2 else "array"
        return _IMPLICIT_CLASSES.get(self.type, self.type)

    def inherits(self, name: str) -> bool:
        """Return whether it has this S3 class."""
        return name in self.slot("class").strings()

    def error(self, message: str) -> InputError:
        """Return the error that refuses this value, and names its file if it has one."""
        return InputError(f"{self.file}: {message}" if self.file else message)

    def damaged(self, cause: str) -> InputError:
        return self.error(f"The object is damaged: {cause}.")

    def needs_r(self, what: str) -> InputError:
        """Return the error for a saved value that only R's own code can read."""
        return self.error(
            f"It holds {what}, which only R can read, and R may run code from a file. If you trust "
            "the file, load it in R yourself, and pass the object to the R package or through rpy2."
        )


NULL = Value()


def as_floats(numbers: np.ndarray) -> np.ndarray:
    """Return numbers as doubles. The lowest integer, which is R's NA, becomes NaN."""
    if numbers.dtype.kind == "i":
        return np.where(numbers == np.iinfo(numbers.dtype).min, np.nan, numbers)
    return numbers.astype(float, copy=False)


class LiveValue(Value):
    """Describes a value in a running R, from what `describe` in `objects.R` gives.

    The functions in that description call R, so keep to R's thread.
    """

    def __init__(self, description: Any) -> None:
        if isinstance(description, np.ndarray):
            description = {"type": "double", "contents": description}
        self.description = description
        self.type = as_list(description["type"])[0]

    def load_contents(self) -> Any:
        contents = self.description["contents"]
        if self.type in NUMBER_TYPES:
            return contents.ravel(order="F")  # R's order, so this is no copy
        if self.type == "character":
            return as_list(contents)
        if self.type == "list":
            return [LiveValue(item) for item in contents()]
        return _by_name(contents())

    def load_attributes(self) -> dict[str, Value]:
        fetch = self.description.get("attributes")
        return _by_name(fetch()) if fetch else {}

    def rows_from_r(self) -> Assay | None:
        return self.description.get("rows")

    def dimnames_from_r(self) -> Value:
        return LiveValue(self.description["dimnames"]())


def _by_name(descriptions: Any) -> dict[str, Value]:
    return {name: LiveValue(item) for name, item in dict(descriptions).items()}
