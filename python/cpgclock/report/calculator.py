"""A page that scores samples offline. It runs the clock's graph, so no arithmetic is repeated."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import helper, numpy_helper

from cpgclock.clock import status as codes
from cpgclock.clock.cases.checking import (
    TOLERANCE,
    case_anchors,
    case_depths,
    case_inputs,
    score_cases,
)
from cpgclock.clock.description import declined_limits
from cpgclock.clock.format.spec import AGE_LIMITS, Spec
from cpgclock.clock.onnx.graph import OUTPUTS, traced
from cpgclock.clock.status import MEANINGS
from cpgclock.errors import InputError, warn
from cpgclock.io.tables.labels import patterns_by_kind
from cpgclock.keywords import keywords
from cpgclock.options import ScoreOptions
from cpgclock.parsing.numbers import MISSING
from cpgclock.report.case import render

MOST_SITES = 5000


def calculator(spec: Spec, older_than: Sequence[float] | None) -> str:
    obstacles = {
        "holds trees or support vectors": spec.onnx_model,
        f"has over {MOST_SITES:,} sites": spec.n_cpgs > MOST_SITES,
        "needs whole arrays": spec.scale == "beta" and not spec.takes_betas,
        "needs a species": spec.transform.lacks_species,
        "takes covariates": spec.covariates,
    }
    for cause in (cause for cause, holds in obstacles.items() if holds):
        raise InputError(f"{spec.id} {cause}, so a page can't run it. Export it as ONNX.")
    for refusal in declined_limits(spec, older_than or ()):
        warn(refusal)
    limits = [float(age) for age in older_than or filter(spec.answers_for, AGE_LIMITS)]
    defaults = {name: keyword.option.default for name, keyword in keywords(ScoreOptions).items()}
    likelihood = spec.interval and spec.interval.likelihood
    settings = {
        "sites": spec.sites,
        "anchors": spec.anchors.names if spec.anchors else [],
        "unit": spec.unit,
        "isRaw": spec.scale == "raw",
        "level": spec.interval and spec.interval.level,
        "limits": limits,
        "cap": likelihood and likelihood.cap,
        "isNormalising": bool(spec.normalise),
        "isFromArrays": spec.is_from_arrays,
        "minDepth": defaults["min_depth"],
        "minConversion": defaults["min_conversion"],
        "statuses": {code: codes.status_name(code) for code in codes.CLOCK_CODES},
        "meanings": MEANINGS,
        "missing": sorted(MISSING),
        "measures": patterns_by_kind(),
    }
    data = settings | {"graph": _graph(spec, limits), "tests": _tests(spec, limits)}
    return render("calculator.html", spec, data=data)


def _graph(spec: Spec, limits: list[float]) -> dict[str, Any]:
    graph = traced(spec, limits, with_depth=True)
    nodes = [
        [
            node.op_type,
            list(node.input),
            node.output[0],
            {a.name: helper.get_attribute_value(a) for a in node.attribute},
        ]
        for node in graph.nodes
    ]
    return {
        "constants": {x.name: _tensor(numpy_helper.to_array(x)) for x in graph.constants},
        "nodes": nodes,
    }


def _tests(spec: Spec, limits: list[float]) -> dict[str, Any]:
    """The clock's cases, which it was proven by on loading, at the page's age limits."""
    betas, depth = case_inputs(spec), case_depths(spec, spec.tests)
    anchors, found = case_anchors(spec, spec.tests), score_cases(spec, spec.tests, limits)
    return {
        "inputs": {"betas": _tensor(betas), "depth": _tensor(depth[:, :1])}
        | ({} if anchors is None else {"anchors": _tensor(anchors)}),
        "outputs": {name: _tensor(getattr(found, name)) for name in OUTPUTS},
        "tolerance": TOLERANCE,
    }


def _tensor(values: np.ndarray) -> dict[str, Any]:
    """JSON has no NaN or infinity, so those are text."""
    cells = np.ravel(values).astype(float).tolist()
    words = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
    return {
        "shape": np.shape(values),
        "data": [x if math.isfinite(x) else words[str(x)] for x in cells],
    }
