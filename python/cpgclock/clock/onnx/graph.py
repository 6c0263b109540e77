"""A clock as an ONNX graph, checked in onnxruntime."""

import json
from collections.abc import Sequence
from itertools import islice

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from cpgclock.clock.cases.checking import FLOAT32_TOLERANCE, case_anchors, case_depths, case_inputs
from cpgclock.clock.description import declined_limits
from cpgclock.clock.format.spec import AGE_LIMITS, Spec
from cpgclock.clock.onnx.trace import Graph, Tensor
from cpgclock.clock.onnx_core import make_model, open_session
from cpgclock.clock.pipeline import evaluate, score_values
from cpgclock.clock.status import CLOCK_CODES, UNCHECKED, status_name
from cpgclock.errors import InputError, warn

OUTPUTS = ("estimate", "lower", "upper", "coverage", "status", "p_older", "lr_older")


def traced(spec: Spec, older_than: Sequence[float], with_depth: bool) -> Graph:
    """Record the scoring of a clock as nodes, from its inputs to `OUTPUTS`."""
    graph = Graph(spec.n_cpgs)
    betas, depth = Tensor(graph, "betas"), Tensor(graph, "depth") if with_depth else None
    outputs = evaluate(
        spec, betas, older_than=older_than, depth=depth, anchors=Tensor(graph, "anchors")
    )
    if spec.anchors:  # an input that has a constant of its name is optional
        graph.constants.append(
            numpy_helper.from_array(np.full((1, len(spec.anchors.sites)), np.nan), "anchors")
        )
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
    graph, required = traced(spec, older_than, with_depth), ["betas", "depth"][: 1 + with_depth]
    shapes = {name: ("samples", len(older_than))[: 1 + name.endswith("older")] for name in OUTPUTS}
    outputs = [helper.make_tensor_value_info(x, _kind(x), shape) for x, shape in shapes.items()]
    inputs = [
        helper.make_tensor_value_info(x, _kind(x), ["samples", spec.n_cpgs]) for x in required
    ]
    if spec.anchors:
        inputs.append(
            helper.make_tensor_value_info(
                "anchors", TensorProto.DOUBLE, [None, len(spec.anchors.sites)]
            )
        )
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
    if not _agrees(content, spec, OUTPUTS, older_than):
        raise InputError(f"The ONNX graph of {spec.id} does not give the clock's results.")
    return content


def _metadata(spec: Spec, older_than: Sequence[float]) -> dict[str, str]:
    return {
        "cpgs": json.dumps(spec.sites),
        "anchors": json.dumps(spec.anchors.names if spec.anchors else []),
        "clock_id": spec.id,
        "clock_version": spec.version,
        "checksum": spec.checksum,
        "unit": spec.unit,
        "scale": spec.scale if spec.takes_betas or not spec.normalise else spec.normalise.kind,
        "normalisation": spec.normalisation or "none",
        "covariates": json.dumps(spec.covariates),
        "status_codes": json.dumps({code: status_name(code) for code in CLOCK_CODES}),
        "level": json.dumps(spec.interval and spec.interval.level),
        "age_range": json.dumps(spec.age_range),
        "older_than": json.dumps(list(older_than)),
        "propositions": "lr_older is for 'at least this age' against 'under this age'",
        "declined": json.dumps([age for age in older_than if not spec.answers_for(age)]),
    }


def check_file(content: bytes, spec: Spec) -> None:
    """Refuse an ONNX file that does not give the clock's results for its test cases."""
    if not _agrees(content, spec, OUTPUTS[:-2]):  # those two depend on the file's age limits
        raise InputError("it is not the same clock")


def _agrees(
    content: bytes, spec: Spec, names: Sequence[str], older_than: Sequence[float] = ()
) -> bool:
    """Return whether onnxruntime gives NumPy's outputs of these `names` for the test cases."""
    session = open_session(content)
    metadata = session.get_modelmeta().custom_metadata_map
    inputs = {"betas": case_inputs(spec), "depth": np.array(case_depths(spec, spec.tests))}
    inputs = dict(islice(inputs.items(), len(session.get_inputs())))
    if (anchors := case_anchors(spec, spec.tests)) is not None:
        inputs["anchors"] = anchors
    declared = [*session.get_inputs(), *session.get_overridable_initializers()]
    if (
        metadata.get("cpgs") != json.dumps(spec.sites)
        or metadata.get("anchors", "[]") != json.dumps(spec.anchors.names if spec.anchors else [])
        or {x.name: x.shape[1:] for x in declared}
        != {name: [x.shape[1]] for name, x in inputs.items()}
        or not {output.name for output in session.get_outputs()}.issuperset(names)
    ):
        return False
    expected = score_values(
        spec, inputs["betas"], older_than=older_than, depth=inputs.get("depth"), anchors=anchors
    )
    results = dict(zip(names, session.run(list(names), inputs), strict=True))
    if spec.is_migrated:  # a graph of format 1 has no flag `unchecked`
        results["status"] = results["status"] | (expected.status.astype(int) & UNCHECKED)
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


def _used(graph: Graph) -> list[TensorProto]:
    """Drop the nodes that no output needs, and return the constants of the rest."""
    needed, kept = set(OUTPUTS), []
    for node in reversed(graph.nodes):
        if node.output[0] in needed:
            needed.update(node.input)
            kept.append(node)
    graph.nodes[:] = reversed(kept)
    return [constant for constant in graph.constants if constant.name in needed]
