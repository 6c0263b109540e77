"""`Clock`, as users hold it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from cpgclock.clock.description import describe
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.loading import load
from cpgclock.clock.pipeline import Outputs, score_values
from cpgclock.clock.saving import clock_files
from cpgclock.errors import InputError, warn
from cpgclock.files import write_files
from cpgclock.keywords import takes_options
from cpgclock.options import Data, PathLike, ScoreOptions
from cpgclock.scoring.clock_choice import with_species
from cpgclock.scoring.run import run_scoring
from cpgclock.spelling import option

if TYPE_CHECKING:
    import pandas as pd


class Clock:
    """An epigenetic clock. Get one from `load_clock`, `train`, `calibrate` or `import_clock`.

    Attributes:
        spec: Every field of the YAML file.
        core: The model of a `gradient-boosting` or kernel `svr` clock, as ONNX.
        id: Its name.
        sites: The sites that it reads, in the order that its ONNX graph takes them.
        trained_on: Its training samples, in a clock from a result. They are never saved or pickled
            with it.

    Example:
        >>> cpgclock.load_clock("horvath2013")
        <Clock horvath2013: 353 sites, chronological age in years>
    """

    def __init__(self, spec: Spec, trained_on: dict[str, Any] | None = None) -> None:
        self.spec, self.trained_on = spec, trained_on

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def sites(self) -> list[str]:
        return self.spec.sites

    @property
    def core(self) -> bytes | None:
        return self.spec.onnx_model.content if self.spec.onnx_model else None

    def __repr__(self) -> str:
        spec = self.spec
        return f"<Clock {spec.id}: {spec.n_cpgs} sites, {spec.target} in {spec.unit}>"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"trained_on": None}

    @takes_options
    def score(self, data: Data, **options: Unpack[ScoreOptions]) -> "pd.DataFrame":
        """Estimate each sample's age.

        Args:
            data: A `Cohort`, a path or a DataFrame, or a list of them.

        Returns:
            The table of `cpgclock.score`.

        Example:
            >>> clock = cpgclock.train(cpgclock.simulate(60, 50), max_cpgs=3, folds=3).clock
            >>> len(clock.score(cpgclock.simulate(60, 50)))
            60
        """
        import pandas as pd

        return pd.DataFrame(run_scoring(data, self, options, options).table())

    def evaluate(self, betas: np.ndarray, **settings: Any) -> Outputs:
        """Return what the ONNX graph gives for [samples, sites], in the order of `sites`."""
        return score_values(self.spec, betas, **settings)

    def describe(self) -> dict[str, str]:
        """What the clock is for and how it was made, in words.

        Example:
            >>> cpgclock.load_clock("hannum2013").describe()["predicts"]
            'chronological age in years, from 71 sites'
        """
        return describe(self.spec)

    def save(
        self, path: PathLike, *, older_than: Sequence[float] | None = None, overwrite: bool = False
    ) -> None:
        """Write the YAML file, and the ONNX file of the same name beside it.

        Args:
            path: The YAML file.
            older_than: The age limits of the ONNX file's `p_older`, if not 18, 21 and 25.
            overwrite: Replace earlier files.

        Example:
            >>> cpgclock.load_clock("weidner2014").save("copy.yaml")
        """
        write_files(clock_files(self.spec, Path(path).expanduser(), older_than), overwrite)

    def to_onnx(
        self,
        older_than: Sequence[float] | None = None,
        *,
        with_depth: bool = False,
        no_normalise: bool = False,
    ) -> bytes:
        """The ONNX file, checked in onnxruntime.

        Args:
            older_than: The age limits of `p_older` and `lr_older`, if not 18, 21 and 25.
            with_depth: Give the graph a second input, `depth`, for each value's reads.
            no_normalise: State that the input will have had the clock's normalisation.

        Example:
            >>> import onnxruntime
            >>> graph = cpgclock.load_clock("weidner2014").to_onnx()
            >>> onnxruntime.InferenceSession(graph).get_inputs()[0].name
            'betas'
        """
        from cpgclock.clock.onnx.graph import to_onnx

        if no_normalise and not self.spec.normalise:
            raise InputError(
                f"{option('no_normalise', True)} is for a clock whose graph can't normalise."
            )
        return to_onnx(self.spec, older_than, with_depth, no_normalise)

    def to_html(self, older_than: Sequence[float] | None = None) -> str:
        """A page that scores samples and prints a case's report, offline in a browser.

        Args:
            older_than: The age limits to weigh the evidence for, if not 18, 21 and 25.

        Example:
            >>> cpgclock.load_clock("weidner2014").to_html()[:15]
            '<!doctype html>'
        """
        from cpgclock.report.calculator import calculator

        return calculator(self.spec, older_than)

    @takes_options
    def report_case(self, data: Data, case: str, **options: Unpack[ScoreOptions]) -> str:
        """One sample's report as HTML, which fits a printed page.

        Args:
            data: Its run, with any controls and replicates.
            case: The sample's id.

        Returns:
            The page.

        Example:
            >>> cohort = cpgclock.simulate(60, 50)
            >>> clock = cpgclock.train(cohort, max_cpgs=3, folds=3).clock
            >>> page = clock.report_case(cohort, "simulated00000", older_than=50)
            >>> "Likelihood ratio at 50" in page
            True
        """
        from cpgclock.report.case import case_report

        return case_report(run_scoring(data, self, options, options), case)

    def coefficient_table(self) -> dict[str, list[Any]]:
        """The plain table that other tools read: `cpg`, `coefficient`, and an intercept row.

        Example:
            >>> cpgclock.load_clock("weidner2014").coefficient_table()["coefficient"][0]
            38.0
        """
        spec, transform = self.spec, self.spec.transform
        if not spec.is_linear:
            raise InputError(
                f"{self.id} is not linear, so a coefficient table would give wrong ages. "
                f"Share its YAML or ONNX file, or train with {option('model', 'elastic-net')}."
            )
        slope, offset = transform.slope, transform.offset
        if transform.kind != "identity":
            settings = transform.model_dump(exclude={"kind", "slope", "offset"})
            warn(
                f"The table gives a linear predictor, not an age. Undo the {transform.kind} "
                f"transform {settings}, multiply by {slope:.12g} and add {offset:.12g}."
            )
            slope, offset = 1, 0
        coefficients = [slope * site.coefficient for site in spec.rows]
        return {
            "cpg": ["(Intercept)", *self.sites],
            "coefficient": [offset + slope * spec.intercept, *coefficients],
            "fill": [None, *(site.fill for site in spec.rows)],
        }


def load_clock(
    source: PathLike | Clock, *, reseal: bool = False, species: str | None = None
) -> Clock:
    """Load a clock, and verify it by its test cases and its checksum.

    Args:
        source: A published clock's name, a YAML file, or a folder that `train` wrote.
        reseal: Give a file that was edited on purpose new test cases and a new checksum.
        species: The species, for the mammalian clocks that need one.

    Example:
        >>> cpgclock.load_clock("weidner2014").sites
        ['cg02228185', 'cg25809905', 'cg17861230']
    """
    [spec] = with_species([load(source, reseal=reseal)], species)
    return Clock(spec, getattr(source, "trained_on", None))
