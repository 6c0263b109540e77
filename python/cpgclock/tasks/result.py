"""What the results of all tasks have in common."""

import math
from pathlib import Path
from typing import Any, ClassVar

from cpgclock.files import PathLike, write_files


class Result:
    FILES: ClassVar[tuple[str, ...]]

    def files(self) -> dict[str, str | bytes]:
        """The contents of each file, by its path within the folder."""
        raise NotImplementedError

    def save(self, folder: PathLike, *, overwrite: bool = False) -> None:
        """Write every file into `folder`: all of them, or none."""
        write_files({Path(folder) / name: text for name, text in self.files().items()}, overwrite)


def stack(rows: list[dict[str, Any]]) -> dict[str, list[Any]]:
    """Rows as columns. A cell that a row lacks is NaN."""
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: [row.get(name, math.nan) for row in rows] for name in names}
