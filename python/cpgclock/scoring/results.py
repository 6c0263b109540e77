"""What scoring gives: each clock's reading of a cohort, and the table of them all."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.loading import ClockSource
from cpgclock.clock.pipeline import Outputs
from cpgclock.clock.status import is_refused, status_names
from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError, some
from cpgclock.keywords import as_list
from cpgclock.options import Scoring
from cpgclock.scoring.controls import RunChecks
from cpgclock.scoring.measured import Measured
from cpgclock.scoring.replicates import summarise_replicates


@dataclass(frozen=True)
class Scored:
    """One clock's reading of a cohort."""

    label: str
    source: ClockSource
    spec: Spec
    is_named: bool
    measured: Measured
    outputs: Outputs  # with no columns in `outside` and `imputed`, which would fill the memory
    outside: np.ndarray  # [values, 2]: the sample and site of each that is outside its site's range
    score_block: Callable[[Measured], Outputs]
    has_user_fills: bool
    run_checks: RunChecks | None

    def imputed(self) -> np.ndarray:
        """Return the input [samples, sites] on the clock's scale, with missing values imputed."""
        return self.score_block(self.measured).imputed

    def sites_outside(self, sample: int) -> list[int]:
        """Return the places of the sites at which a sample is outside the site's range."""
        return self.outside[self.outside[:, 0] == sample, 1].tolist()

    @property
    def passed_controls(self) -> np.ndarray:
        """Return which samples are no control, in no failed run, and not poorly converted."""
        if not (checks := self.run_checks):
            return np.ones(len(self.outputs.status), bool)
        return ~(checks.controls.is_control | checks.in_failed_run | checks.is_poorly_converted)

    @property
    def is_sound(self) -> np.ndarray:
        """Return which samples have an estimate, passed their controls, and are not unusual."""
        status = self.outputs.status
        return self.passed_controls & ~is_refused(status) & ~codes.has_flag(status, codes.UNUSUAL)

    @property
    def is_normalised(self) -> np.ndarray:
        """Return which samples had the clock's normalisation, by a step or by its anchors."""
        return self.measured.is_normalised | (self.outputs.is_anchored > 0)


@dataclass(frozen=True)
class Run:
    cohort: Cohort
    options: Scoring
    scored: list[Scored]
    reference: Cohort | None

    def table(self) -> dict[str, list[Any]]:
        """Return the table that `score` writes."""
        if not self.options["wide"]:
            return self.columns()
        estimates = {clock.label: clock.outputs.estimate.tolist() for clock in self.scored}
        statuses = {
            f"{clock.label}_status": status_names(clock.outputs.status) for clock in self.scored
        }
        if taken := estimates.keys() & {"sample", *statuses}:
            raise InputError(f"{some(taken)} would name two columns. Give the clock another name.")
        return {"sample": self.cohort.samples} | estimates | statuses

    def columns(self) -> dict[str, list[Any]]:
        """Return the table with a row for each clock and sample."""
        tables = [self.columns_of(scored) for scored in self.scored]
        return {name: [x for table in tables for x in table[name]] for name in tables[0]}

    def columns_of(self, scored: Scored) -> dict[str, list[Any]]:
        outputs, count = scored.outputs, len(self.cohort)
        by_person: dict[str, list[Any]] = {}
        if self.options["group"] is not None:
            groups = self.cohort.labels(self.options["group"])
            outputs, by_person = summarise_replicates(scored.spec, groups, outputs)
        table = {
            "sample": self.cohort.samples,
            "clock": [scored.label] * count,
            "estimate": outputs.estimate.tolist(),
            "lower": outputs.lower.tolist(),
            "upper": outputs.upper.tolist(),
            "unit": [scored.spec.unit] * count,
            "coverage": outputs.coverage.tolist(),
            "status": status_names(outputs.status),
        }
        for at, age in enumerate(as_list(self.options["older_than"])):
            table[f"p_older_{age:g}"] = outputs.p_older[:, at].tolist()
            table[f"lr_older_{age:g}"] = outputs.lr_older[:, at].tolist()
        return table | by_person
