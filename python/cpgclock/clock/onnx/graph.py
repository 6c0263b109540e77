"""A clock as an ONNX graph, checked in onnxruntime."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from cpgclock.clock.cases.checking import FLOAT32_TOLERANCE, case_anchors, case_depths, case_inputs
from cpgclock.clock.description import declined_limits
from cpgclock.clock.format.spec import AGE_LIMITS, Spec
from cpgclock.clock.onnx.trace import Graph, Tensor
from cpgclock.clock.onnx_core import make_model, open_session, parse_model
from cpgclock.clock.pipeline import evaluate, score_values
from cpgclock.clock.status import CLOCK_CODES, UNCHECKED, status_name
from cpgclock.errors import InputError, warn

OUTPUTS = ("estimate", "lower", "upper", "coverage", "status", "p_older", "lr_older", "outside")
CONSTANT_TOLERANCE = 1e-12  # platforms may round a constant differently


def traced(
    spec: Spec, older_than: Sequence[float], with_depth: bool, is_normalised: bool = False
) -> Graph:
    """Record the scoring of a clock as nodes, from its inputs to `OUTPUTS`."""
    graph = Graph(spec.n_cpgs)
    betas: Any = Tensor(graph, "betas")
    depth = Tensor(graph, "depth")
    if spec.counts:
        methylated = Tensor(graph, "methylated")
        betas = np.where(methylated > depth, np.inf, methylated / depth)
    outputs = evaluate(
        spec,
        betas,
        older_than=older_than,
        depth=depth if with_depth or spec.counts else None,
        anchors=Tensor(graph, "anchors"),
        is_normalised=is_normalised,
    )
    if spec.anchors:  # an input that has a constant of its name is optional
        absent = np.full((1, len(spec.anchors.sites)), np.nan)
        graph.constants.append(numpy_helper.from_array(absent, "anchors"))
    for name in OUTPUTS:
        graph.add("Cast", getattr(outputs, name), name=name, to=_kind(name))
    graph.constants[:] = _used(graph)
    return graph


def _kind(output: str) -> int:
    return TensorProto.INT64 if output == "status" else TensorProto.DOUBLE


def to_onnx(
    spec: Spec,
    older_than: Sequence[float] | None = None,
    with_depth: bool = False,
    is_normalised: bool = False,
) -> bytes:
    """Return the clock's ONNX file, once onnxruntime has agreed with NumPy on its test cases."""
    for reason in declined_limits(spec, older_than or ()):
        warn(reason)
    limits = [float(age) for age in older_than or AGE_LIMITS]
    content: bytes = _model(spec, limits, with_depth, is_normalised).SerializeToString()
    if not _agrees(content, spec, older_than=limits, is_normalised=is_normalised):
        raise InputError(f"The ONNX graph of {spec.id} does not give the clock's results.")
    return content


def _model(
    spec: Spec, older_than: list[float], with_depth: bool, is_normalised: bool
) -> ModelProto:
    graph, declare = (
        traced(spec, older_than, with_depth, is_normalised),
        helper.make_tensor_value_info,
    )
    names = ["methylated", "depth"] if spec.counts else ["betas", "depth"][: 1 + with_depth]
    inputs = [declare(name, TensorProto.DOUBLE, ["samples", spec.n_cpgs]) for name in names]
    if spec.anchors:
        inputs.append(declare("anchors", TensorProto.DOUBLE, [None, len(spec.anchors.sites)]))
    widths = {"p_older": [len(older_than)], "lr_older": [len(older_than)], "outside": [spec.n_cpgs]}
    outputs = [declare(name, _kind(name), ["samples", *widths.get(name, [])]) for name in OUTPUTS]
    # onnxruntime's JavaScript API shows no metadata, so an output repeats it.
    metadata = _metadata(spec, older_than) | {"input_is_normalised": json.dumps(is_normalised)}
    graph.constants.append(
        numpy_helper.from_array(np.array([json.dumps(metadata)], object), "metadata")
    )
    outputs.insert(OUTPUTS.index("outside"), declare("metadata", TensorProto.STRING, [1]))
    model = make_model(helper.make_graph(graph.nodes, "clock", inputs, outputs, graph.constants))
    model.producer_version = metadata["cpgclock"]
    helper.set_model_props(model, metadata)
    if spec.normalise:
        model.doc_string = f"The input must be normalised first, by {spec.normalise.describe()}."
    return model


def _metadata(spec: Spec, older_than: Sequence[float]) -> dict[str, str]:
    return {
        "cpgs": json.dumps(spec.sites),
        "anchors": json.dumps(spec.anchors.names if spec.anchors else []),
        "cpgclock": version("cpgclock"),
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


def check_file(content: bytes, spec: Spec) -> str:
    """Refuse an ONNX file that is not the clock's graph, and return how that was established."""
    model = parse_model(content)
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    try:
        limits = [float(age) for age in json.loads(metadata.get("older_than", "[]"))]
    except (ValueError, TypeError):
        raise InputError("its age limits are damaged") from None
    if not model.producer_version and spec.format_version < 3:
        if not _agrees(content, spec, older_than=limits, is_normalised=True, guarded=False):
            raise InputError("it is not the same clock")
        return "agrees on those cases. It lacks the guards of 0.3.0, so export it again"
    with_depth = any(x.name == "depth" for x in model.graph.input)
    expected = _model(spec, limits, with_depth, metadata.get("input_is_normalised") == "true")
    if metadata.get("checksum") != spec.checksum:
        raise InputError("it is not the same clock")
    if not _is_same_graph(model, expected):
        writer = model.producer_version[:20] or "of no version"
        raise InputError(
            f"it is not this clock's graph. It was changed, or cpgclock {writer} wrote it otherwise"
        )
    return f"agrees node for node. cpgclock {model.producer_version[:20]} wrote it"


def _is_same_graph(model: ModelProto, expected: ModelProto) -> bool:
    """Compare every node, constant, input and output, and the metadata that programs go by."""

    def structure(onnx_model: ModelProto) -> list[Any]:
        graph = onnx_model.graph
        constants = [(x.name, x.data_type, list(x.dims)) for x in graph.initializer]
        return [*onnx_model.opset_import, *graph.node, *graph.input, *graph.output, constants]

    def is_same(one: TensorProto, other: TensorProto) -> bool:
        if one.name == "metadata":
            return _binding(json.loads(one.string_data[0])) == _binding(
                json.loads(other.string_data[0])
            )
        values = numpy_helper.to_array(one), numpy_helper.to_array(other)
        return np.allclose(*values, rtol=CONSTANT_TOLERANCE, atol=0, equal_nan=True)

    listed, wanted = ({x.key: x.value for x in m.metadata_props} for m in (model, expected))
    try:
        return (
            structure(model) == structure(expected)
            and _binding(listed) == _binding(wanted)
            and all(map(is_same, model.graph.initializer, expected.graph.initializer))
        )
    except (ValueError, IndexError, AttributeError):  # a constant that can't be read
        return False


def _binding(metadata: dict[str, str]) -> dict[str, str]:
    """Return the metadata but for the names, which may change without changing a result."""
    return {
        key: x
        for key, x in metadata.items()
        if key not in ("clock_id", "clock_version", "cpgclock")
    }


def _agrees(content: bytes, spec: Spec, **settings: Any) -> bool:
    """Return whether onnxruntime gives what NumPy does for the test cases, with these settings."""
    session = open_session(content)
    inputs: dict[str, Any] = {"betas": case_inputs(spec)}
    if len(session.get_inputs()) > 1:
        inputs["depth"] = np.array(case_depths(spec, spec.tests))
    if (anchors := case_anchors(spec, spec.tests)) is not None:
        inputs["anchors"] = anchors
    if spec.counts:  # its graph takes only what can be counted
        inputs["betas"] = np.where(inputs["depth"] > 0, inputs["betas"], np.nan)
        inputs["betas"][inputs["betas"] > 1] = np.inf
    expected = score_values(spec, **inputs, **settings)
    if spec.counts:
        inputs["methylated"] = inputs.pop("betas") * inputs["depth"]
    declared = [*session.get_inputs(), *session.get_overridable_initializers()]
    names = [output.name for output in session.get_outputs() if output.name in OUTPUTS]
    if (
        session.get_modelmeta().custom_metadata_map.get("cpgs") != json.dumps(spec.sites)
        or {x.name: x.shape[1:] for x in declared}
        != {name: [x.shape[1]] for name, x in inputs.items()}
        or not set(names).issuperset(OUTPUTS[:6])  # the others came with later formats
    ):
        return False
    results = dict(zip(names, session.run(names, inputs), strict=True))
    if spec.is_migrated:  # a graph of format 1 has no flag `unchecked`
        results["status"] = results["status"] | (expected.status.astype(int) & UNCHECKED)
    tolerance = FLOAT32_TOLERANCE if spec.onnx_model else 1e-7
    return all(
        values.shape == getattr(expected, name).shape
        and np.allclose(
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
