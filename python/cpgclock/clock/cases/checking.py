"""Running a clock's test cases."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cpgclock.clock.format.spec import Case, Spec
from cpgclock.clock.pipeline import Outputs, score_values
from cpgclock.clock.status import status_name
from cpgclock.clock.steps.base import Step
from cpgclock.clock.transforms.mammal import HUMAN
from cpgclock.errors import InputError

NUMBERS = ("estimate", "lower", "upper", "coverage", "p_older", "lr_older")
TOLERANCE = 1e-6
FLOAT32_TOLERANCE = STEP_TOLERANCE = 1e-3
IF_EDITED = "Get it again from its author or, if you edited it, run `cpgclock export --reseal`"


def case_inputs(spec: Spec, cases: Sequence[Case] = ()) -> np.ndarray:
    """Return the values [cases, sites] of `cases`, or else of the clock's own."""
    cases, sites = cases or spec.tests, spec.sites
    named = {site for case in cases for site in case.set}
    column = {site: at for at, site in enumerate(sites) if site in named}
    inputs, first = np.empty((len(cases), len(sites))), spec.fills
    for at, case in enumerate(cases):
        values = first if case.betas is None else np.array(case.betas, float)
        if len(values) != len(sites):
            raise InputError(f"tests.{at}.betas: {len(values)} values for {len(sites)} cpgs")
        if not case.set.keys() <= column.keys():
            raise InputError(f"tests.{at}.set: it names a site that is not in cpgs")
        first = values if at == 0 else first
        inputs[at] = values * case.times + case.plus
        inputs[at, : case.missing] = np.nan
        inputs[at, [column[site] for site in case.set]] = np.array([*case.set.values()], float)
    return inputs


def case_depths(spec: Spec, cases: Sequence[Case]) -> np.ndarray:
    """Return the cases' depths [cases, sites]. From format 3 on, the default is the clock's own."""
    usual = spec.depth if spec.format_version >= 3 else None
    depths = np.array([usual if case.depth is None else case.depth for case in cases], float)
    return np.broadcast_to(depths[:, None], (len(cases), spec.n_cpgs))


def case_anchors(spec: Spec, cases: Sequence[Case]) -> np.ndarray | None:
    """Return the cases' values [cases, anchors], if the clock has anchors."""
    if not spec.anchors:
        return None
    means = spec.anchors.means
    values = np.tile(means, (len(cases), 1))
    for row, case in zip(values, cases, strict=True):
        if change := case.anchors:
            row[:] = means * change.times + change.plus + change.scatter * wave(len(means))
            row[: change.missing] = np.nan
    return values


def wave(count: int) -> np.ndarray:
    """Return numbers from -1 to 1 that follow no property of the sites, and need no generator."""
    return np.sin(2.4 * np.arange(1, count + 1))


def score_cases(spec: Spec, cases: Sequence[Case], older_than: Any = ()) -> Outputs:
    """Score test cases. Those of a clock that is yet to be given a species are a human's."""
    if spec.transform.lacks_species:
        spec = spec.model_copy(update={"transform": spec.transform.for_species(HUMAN)})
    depth, anchors = case_depths(spec, cases), case_anchors(spec, cases)
    return score_values(
        spec,
        case_inputs(spec, cases),
        older_than=older_than,
        depth=depth,
        anchors=anchors,
        is_normalised=True,
        guarded=spec.format_version >= 3,
    )


def case_outputs(spec: Spec, cases: Sequence[Case]) -> list[dict[str, Any]]:
    """Return what the clock gives for each case, with NaN where there is nothing."""
    limits = np.array([case.older_than for case in cases], float)
    outputs = score_cases(spec, cases, limits)
    outputs = outputs._replace(
        p_older=np.diagonal(outputs.p_older), lr_older=np.diagonal(outputs.lr_older)
    )
    columns = {name: getattr(outputs, name).tolist() for name in NUMBERS}
    return [
        {name: column[at] for name, column in columns.items()} | {"status": status_name(code)}
        for at, code in enumerate(outputs.status)
    ]


def check_step(step: Step) -> None:
    values = step.test_values()
    if len(values) != len(step.test) or not np.allclose(values, step.test, 0, STEP_TOLERANCE):
        raise InputError(f"normalise.test: the step does not give these values. {IF_EDITED}.")


def check_cases(spec: Spec) -> None:
    tolerance = FLOAT32_TOLERANCE if spec.onnx_model else TOLERANCE

    def agree(name: str, expected: Any, actual: Any) -> bool:
        if isinstance(expected, float):
            share = tolerance if name == "lr_older" else 1e-9
            return abs(actual - expected) <= tolerance + share * abs(expected)
        return np.isnan(actual) if expected is None else actual == expected

    for at, outputs in enumerate(case_outputs(spec, spec.tests)):
        case = spec.tests[at]
        for name, actual in outputs.items():
            if not agree(name, expected := getattr(case, name), actual):
                raise InputError(
                    f"tests.{at}.{name}: the case {case.name!r} expects {expected} but the clock "
                    f"gives {actual}, so the file has been changed. {IF_EDITED}"
                )
