"""A clock as an ONNX graph, checked in onnxruntime."""

import json
from collections.abc import Sequence

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from cpgclock.clock.cases.checking import FLOAT32_TOLERANCE, case_depths, case_inputs
from cpgclock.clock.description import declined_limits
from cpgclock.clock.format.spec import AGE_LIMITS, Spec
from cpgclock.clock.onnx.trace import Graph, Tensor
from cpgclock.clock.onnx_core import make_model, open_session, parse_model
from cpgclock.clock.pipeline import Outputs, evaluate, score_values
from cpgclock.clock.status import CLOCK_CODES, UNCHECKED, status_name
from cpgclock.errors import InputError, warn

OUTPUTS = ("estimate", "lower", "upper", "coverage", "status", "p_older", "lr_older")


def traced(spec: Spec, older_than: Sequence[float], with_depth: bool) -> Graph:
    """Record the scoring of a clock as nodes, from `betas` and perhaps `depth` to `OUTPUTS`."""
    graph = Graph(spec.n_cpgs)
    betas, depth = Tensor(graph, "betas"), Tensor(graph, "depth") if with_depth else None
    outputs = evaluate(spec, betas, older_than=older_than, depth=depth)
    for name in OUTPUTS:
        graph.add("Cast", getattr(outputs, name), name=name, to=_kind(name))
    graph.constants[:] = _used(graph)
    return graph


def _kind(output: str) -> int:
    return TensorProto.INT64 if output == "status" else TensorProto.DOUBLE


def to_onnx(
    spec: Spec, older_than: Sequence[float] | None = None, with_depth: bool = False
) -> bytes:
    """Return the clock's ONNX file, once onnxruntime has agreed with NumPy on its test cases."""
    for reason in declined_limits(spec, older_than or ()):
        warn(reason)
    older_than = [float(age) for age in older_than or AGE_LIMITS]
    graph, probe = traced(spec, older_than, with_depth), {"betas": case_inputs(spec)}
    if with_depth:
        probe["depth"] = np.array(case_depths(spec, spec.tests))
    shapes = {name: ("samples", len(older_than))[: 1 + name.endswith("older")] for name in OUTPUTS}
    outputs = [helper.make_tensor_value_info(x, _kind(x), shape) for x, shape in shapes.items()]
    inputs = [helper.make_tensor_value_info(x, _kind(x), ["samples", spec.n_cpgs]) for x in probe]
    # onnxruntime's JavaScript API shows no metadata, so an output repeats it.
    metadata = _metadata(spec, older_than)
    text = np.array([json.dumps(metadata)], object)
    graph.constants.append(numpy_helper.from_array(text, "metadata"))
    outputs.append(helper.make_tensor_value_info("metadata", TensorProto.STRING, [1]))
    model = make_model(helper.make_graph(graph.nodes, "clock", inputs, outputs, graph.constants))
    helper.set_model_props(model, metadata)
    if spec.normalise:
        model.doc_string = f"The input must be normalised first, by {spec.normalise.describe()}."
    content: bytes = model.SerializeToString()
    expected = score_values(spec, probe["betas"], older_than=older_than, depth=probe.get("depth"))
    if not agrees(content, spec, probe, expected, OUTPUTS):
        raise InputError(f"The ONNX graph of {spec.id} does not give the clock's results.")
    return content


def _metadata(spec: Spec, older_than: Sequence[float]) -> dict[str, str]:
    return {
        "cpgs": json.dumps(spec.sites),
        "clock_id": spec.id,
        "clock_version": spec.version,
        "checksum": spec.checksum,
        "unit": spec.unit,
        "scale": spec.scale if spec.takes_betas or not spec.normalise else spec.normalise.kind,
        "normalisation": spec.normalise.describe() if spec.normalise else "none",
        "covariates": json.dumps(spec.covariates),
        "status_codes": json.dumps({code: status_name(code) for code in CLOCK_CODES}),
        "level": json.dumps(spec.interval and spec.interval.level),
        "age_range": json.dumps(spec.age_range),
        "older_than": json.dumps(list(older_than)),
        "propositions": "lr_older is for 'at least this age' against 'under this age'",
        "declined": json.dumps([age for age in older_than if not spec.answers_for(age)]),
    }


def agrees(
    content: bytes,
    spec: Spec,
    probe: dict[str, np.ndarray],
    expected: Outputs,
    names: Sequence[str],
) -> bool:
    """Return whether onnxruntime gives the `expected` outputs for the samples `probe`."""
    session = open_session(content)
    inputs = [(x.name, x.shape[1:]) for x in session.get_inputs()]
    outputs = {output.name for output in session.get_outputs()}
    listed = session.get_modelmeta().custom_metadata_map.get("cpgs") == json.dumps(spec.sites)
    if (
        not listed
        or inputs != [(name, [spec.n_cpgs]) for name in probe]
        or not outputs.issuperset(names)
    ):
        return False
    results = dict(zip(names, session.run(list(names), probe), strict=True))
    tolerance = FLOAT32_TOLERANCE if spec.onnx_model else 1e-7
    return all(
        np.allclose(
            values,
            getattr(expected, name),
            rtol=tolerance if name == "lr_older" else 1e-9,
            atol=tolerance,
            equal_nan=True,
        )
        for name, values in results.items()
    )


def check_file(content: bytes, spec: Spec) -> None:
    """Refuse an ONNX file that does not give the clock's results for its test cases."""
    betas = case_inputs(spec)
    expected = score_values(spec, betas)
    if spec.is_migrated:
        expected = expected._replace(status=expected.status % UNCHECKED)  # format 1 lacks the flag
    inputs = {"betas": betas}
    if len(parse_model(content).graph.input) > 1:
        inputs["depth"] = betas + np.nan
    if not agrees(content, spec, inputs, expected, OUTPUTS[:-2]):
        raise InputError("it is not the same clock")


def _used(graph: Graph) -> list[TensorProto]:
    """Drop the nodes that no output needs, and return the constants of the rest."""
    needed, kept = set(OUTPUTS), []
    for node in reversed(graph.nodes):
        if node.output[0] in needed:
            needed.update(node.input)
            kept.append(node)
    graph.nodes[:] = reversed(kept)
    return [constant for constant in graph.constants if constant.name in needed]
