"""A value in a running R, as `describe` in `objects.R` gives it to the R package and to rpy2."""

from typing import Any

import numpy as np

from cpgclock.io.assays import Assay
from cpgclock.io.r.values import NUMBER_TYPES, Value
from cpgclock.keywords import as_list


class LiveValue(Value):
    """Describes a live value. The functions in its description call R, so keep to R's thread."""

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
