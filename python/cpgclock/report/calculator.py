"""A page that scores samples offline. It runs the clock's graph, so no arithmetic is repeated."""

import math
from collections.abc import Sequence
from itertools import permutations
from typing import Any

import numpy as np
from onnx import helper, numpy_helper

from cpgclock.clock import status as codes
from cpgclock.clock.cases.checking import TOLERANCE, case_anchors, case_depths, case_inputs
from cpgclock.clock.description import declined_limits
from cpgclock.clock.format.spec import AGE_LIMITS, Spec
from cpgclock.clock.guards import suspect_flags
from cpgclock.clock.onnx.graph import OUTPUTS, traced
from cpgclock.clock.pipeline import score_values
from cpgclock.data.scales import BETA_RANGE
from cpgclock.errors import InputError, warn
from cpgclock.keywords import keywords
from cpgclock.options import MIN_DEPTH, ScoreOptions
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import MISSING
from cpgclock.parsing.positions import is_position
from cpgclock.parsing.roles import SHEET_ROLES
from cpgclock.report import case

MOST_SITES = 5000


def calculator(spec: Spec, older_than: Sequence[float] | None) -> str:
    """Return the page as one HTML file, with the clock and its test cases inside."""
    _refuse_unfit(spec)
    for refusal in declined_limits(spec, older_than or ()):
        warn(refusal)
    limits = [float(age) for age in older_than or filter(spec.answers_for, AGE_LIMITS)]
    data = _settings(spec, limits) | {"graph": _graph(spec, limits), "tests": _tests(spec, limits)}
    genes = {row.id: row.gene for row in spec.rows}
    return case.render(
        "calculator.html",
        spec,
        limits,
        case=case.Case(),
        purpose=_purpose(spec, limits),
        sites=[(site, genes.get(site) or "") for site in spec.sites],
        data=data,
    )


def _refuse_unfit(spec: Spec) -> None:
    headers = {"".join(site.lower().split()) for site in spec.sites}
    obstacles = {
        "weighs the reads of thousands of sites": spec.counts,
        "holds trees or support vectors": spec.onnx_model,
        f"has over {MOST_SITES:,} sites": spec.n_cpgs > MOST_SITES,
        "needs whole arrays": spec.scale == "beta" and not spec.takes_betas,
        "needs a species": spec.transform.lacks_species,
        "takes covariates": spec.covariates,
        "has sites whose names differ only by spaces": len(headers) < spec.n_cpgs,
    }
    if causes := [cause for cause, holds in obstacles.items() if holds]:
        raise InputError(f"{spec.id} {causes[0]}, so a page can't run it. Export it as ONNX.")


def _purpose(spec: Spec, limits: list[float]) -> dict[str, str]:
    """Return what a user has to know of the clock before giving it a sample."""
    about = case.facts(spec)
    answered = ", ".join(f"{limit:g}" for limit in limits if spec.answers_for(limit))
    purpose = {
        "Tissue": about.get("tissue", "Not stated"),
        "Ages" if "age" in spec.target.split() else "Range": about.get("range", "Not stated"),
        "Mean absolute error": about.get("mean absolute error", "Not recorded in this clock"),
        "Interval": about["interval"].capitalize(),
        "Age limits": answered,
        "Platform": about.get("platform"),
        "Genome build": about.get("genome", "Not stated" if is_position(spec.first_site) else ""),
    }
    return {heading: text for heading, text in purpose.items() if text}


def _settings(spec: Spec, limits: list[float]) -> dict[str, Any]:
    """Return the names, thresholds and sentences that the page shares with `score`."""
    defaults = {name: keyword.option.default for name, keyword in keywords(ScoreOptions).items()}
    bits = [1 << place for place in range(max(codes.CLOCK_CODES).bit_length())]
    refusals = [code for code in codes.CLOCK_CODES if code & codes.LOW_COVERAGE]
    caps = [spec.interval.caps(limit) for limit in limits] if spec.interval else []
    return {
        "sites": spec.sites,
        "anchors": spec.anchors.names if spec.anchors else [],
        "unit": spec.unit,
        "genome": spec.genome,
        "isRaw": spec.scale == "raw",
        "isFromArrays": spec.is_from_arrays,
        "isFromReads": bool(spec.depth),
        "takesCoverage": is_position(spec.first_site),
        "level": spec.interval and case.level_text(spec.interval.level),
        "limits": limits,
        "caps": _tensor(np.array(caps) * (1 - case.CAP_TOLERANCE))["data"],
        "largestBeta": BETA_RANGE[1],
        "minDepth": MIN_DEPTH,
        "minConversion": defaults["min_conversion"],
        "missing": sorted(MISSING),
        "headers": {role: _headers(role) for role in ("molecules", "conversion", "control")},
        "flags": [(bit, codes.status_name(bit)) for bit in bits if bit not in refusals],
        "refusals": {code: codes.status_name(code) for code in refusals},
        "suspect": codes.status_name(suspect_flags(spec)).split("+"),
        "meanings": codes.MEANINGS,
        "wording": case.WORDING,
        "mostListed": case.MOST_LISTED,
        "mostNamed": case.MOST_NAMED,
    }


def _headers(role: str) -> list[str]:
    """Return the documented names of a sheet's column with this role, as plain letters."""
    names, endings = SHEET_ROLES[role].names.split(), SHEET_ROLES[role].endings.split()
    tails = ["".join(tail) for count in range(3) for tail in permutations(endings, count)]
    return [word(name) + tail for name in names for tail in tails]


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
    """Return the inputs of the clock's test cases, and what NumPy gives for them."""
    betas, depth = case_inputs(spec), case_depths(spec, spec.tests)
    anchors = case_anchors(spec, spec.tests)
    outputs = score_values(spec, betas, older_than=limits, depth=depth, anchors=anchors)
    return {
        "inputs": {"betas": _tensor(betas), "depth": _tensor(depth[:, :1])}
        | ({} if anchors is None else {"anchors": _tensor(anchors)}),
        "outputs": {name: _tensor(getattr(outputs, name)) for name in OUTPUTS},
        "tolerance": TOLERANCE,
    }


def _tensor(values: np.ndarray) -> dict[str, Any]:
    """Return an array's shape and numbers. JSON has no NaN or infinity, so those are text."""
    cells = np.ravel(values).astype(float).tolist()
    words = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
    return {
        "shape": np.shape(values),
        "data": [x if math.isfinite(x) else words[str(x)] for x in cells],
    }
