"""The test cases that a clock carries, by which anyone can prove a scorer right."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cpgclock.clock.formula import STATUS, Outputs
from cpgclock.clock.schema import Spec
from cpgclock.errors import InputError

NUMBERS = ("estimate", "lower", "upper", "coverage")
TOLERANCE = 1e-6
FLOAT32_TOLERANCE = 1e-3


def significant(values: Any, digits: int) -> Any:
    """Numbers rounded for a person to read, as plain floats or nested lists of them."""
    return np.vectorize(lambda x: float(f"{x:.{digits}g}"), otypes=[float])(values).tolist()


def make_cases(spec: Spec, run: Callable[[np.ndarray], Outputs]) -> list[dict[str, Any]]:
    """Cases from synthetic inputs around the sites' means. No training sample goes into them."""
    middle = np.array([0.5 if site.fill is None else site.fill for site in spec.cpgs])
    sd = np.array([site.noise for site in spec.reference.sites]) if spec.reference else 0.03
    wave = np.sin(2.4 * np.arange(1, len(middle) + 1)) * sd
    signs = np.sign([site.coefficient for site in spec.cpgs])
    lightest = np.argsort([site.weight for site in spec.cpgs], kind="stable")
    inputs = {
        "typical": middle + wave,
        "low": middle - signs * sd - wave,
        "a gap": middle + signs * sd / 2 + wave,
        "too many gaps": middle - wave,
    }
    if spec.scale == "beta":
        inputs = {name: np.clip(values, 0, 1) for name, values in inputs.items()}
        inputs["percentages"] = np.maximum(100 * inputs["typical"], 2)
    inputs["a gap"][lightest[: max(1, len(middle) // 20)]] = np.nan
    inputs["too many gaps"][lightest[len(middle) // 4 :]] = np.nan
    betas = np.array(significant(list(inputs.values()), 4))
    found = run(betas)

    def plain(values: np.ndarray) -> list[float | None]:
        return [None if np.isnan(x) else x for x in significant(values, 12)]

    expected = {name: plain(getattr(found, name)) for name in NUMBERS}
    return [
        {
            "name": name,
            "betas": plain(betas[at]),
            **{output: values[at] for output, values in expected.items()},
            "status": STATUS[int(found.status[at])],
        }
        for at, name in enumerate(inputs)
    ]


def case_inputs(spec: Spec) -> np.ndarray:
    for at, case in enumerate(spec.tests):
        if len(case.betas) != spec.n_cpgs:
            raise InputError(f"tests.{at}.betas: {len(case.betas)} values for {spec.n_cpgs} cpgs")
    return np.array([case.betas for case in spec.tests], float)


def check_cases(spec: Spec, run: Callable[[np.ndarray], Outputs]) -> None:
    found = run(case_inputs(spec))
    tolerance = FLOAT32_TOLERANCE if spec.onnx_model else TOLERANCE
    for at, case in enumerate(spec.tests):
        pairs: dict[str, Any] = {n: (getattr(case, n), getattr(found, n)[at]) for n in NUMBERS}
        wrong = {
            name: (expected, actual)
            for name, (expected, actual) in pairs.items()
            if not np.isclose(actual, np.array(expected, float), 1e-9, tolerance, equal_nan=True)
        }
        if case.status != (status := STATUS[int(found.status[at])]):
            wrong["status"] = case.status, status
        for name, (expected, actual) in wrong.items():
            raise InputError(
                f"tests.{at}.{name}: the case {case.name!r} expects {expected} but the clock "
                f"gives {actual}, so the file has been changed. Get it again from its author"
            )
