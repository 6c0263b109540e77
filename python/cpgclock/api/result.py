"""What the results of all tasks have in common."""

from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Any, ClassVar, ParamSpec, TypeVar

from cpgclock.api.clock import Clock
from cpgclock.clock.saving import clock_files
from cpgclock.files import protecting_inputs, write_results
from cpgclock.options import PathLike
from cpgclock.training.training_overlap import trained_on_file


class Result:
    FILES: ClassVar[tuple[str, ...]]  # those that `files` always gives, to check before the work

    _inputs: frozenset[Path] = frozenset()

    def _clocks(self) -> list[Clock]:
        return []

    def __getstate__(self) -> dict[str, Any]:
        """Keep the clocks' training samples, which a clock's own pickle leaves out."""
        return vars(self) | {"_trained_on": [clock.trained_on for clock in self._clocks()]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        lists = state.pop("_trained_on")
        vars(self).update(state)
        for clock, samples in zip(self._clocks(), lists, strict=True):
            clock.trained_on = samples

    def files(self) -> dict[str, str | bytes]:
        """Return the contents of each file, by its path within the folder."""
        raise NotImplementedError

    def save(self, folder: PathLike, *, overwrite: bool = False) -> None:
        """Write what the command line writes: every file, or none.

        Args:
            folder: Where to. It is made if need be.
            overwrite: Replace earlier results. An input, or a file that you added, is kept.

        Example:
            >>> cpgclock.train(cpgclock.simulate(60, 50), max_cpgs=3, folds=3).save("results")
        """
        contents = self.files()
        with protecting_inputs(self._inputs):
            write_results(Path(folder).expanduser(), type(self).__name__, contents, overwrite)


P = ParamSpec("P")
R = TypeVar("R", bound=Result)


def noting_inputs(task: Callable[P, R]) -> Callable[P, R]:
    """Have a task's result remember the files that were read, so that `save` spares them."""

    @wraps(task)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        with protecting_inputs() as inputs:
            result = task(*args, **kwargs)
        result._inputs = frozenset(inputs)
        return result

    return run


def files_of_clocks(clocks: Mapping[str, Clock]) -> dict[str, str | bytes]:
    """Return the files of clocks, given each one's path, and the list of their training samples."""
    files = {
        path.as_posix(): content
        for name, clock in clocks.items()
        for path, content in clock_files(clock.spec, Path(name)).items()
    }
    return files | trained_on_file([(clock.spec, clock.trained_on) for clock in clocks.values()])
