"""What a format is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

Columns = Mapping[str, np.ndarray]  # the numbers of some lines, by the role of their column


@dataclass(frozen=True, kw_only=True)
class Format:
    """A named way to lay methylation out in a table. It claims a whole table, never one line."""

    name: str  # as the option `format` takes it
    description: str  # a few words, for the docs and for messages
    columns: tuple[str, ...]  # the roles of its columns
    fits: Callable[[Columns], np.ndarray]  # for each line, whether its values are of this format
    first_position: int | None = None  # 0 or 1, where the format says how positions count
