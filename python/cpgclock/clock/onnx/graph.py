"""A clock as an ONNX graph, and the models that live only in one.

Such a model, a *core*, is a short chain of `ai.onnx.ml` nodes from float32 [samples, sites] to
[samples, 1]. It is held as a small ONNX file of its own and spliced into the clock's graph.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import NodeProto, TensorProto, helper, numpy_helper

from cpgclock.clock.cases import FLOAT32_TOLERANCE, case_depths, case_inputs
from cpgclock.clock.format.checksum import digest
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.onnx.trace import Graph, Tensor
from cpgclock.clock.parts import Core
from cpgclock.clock.pipeline import Outputs, evaluate
from cpgclock.clock.status import CLOCK_CODES, status_name
from cpgclock.errors import InputError

IR_VERSION = 7
OPSETS = {"": 13, "ai.onnx.ml": 1}
OUTPUTS = ("estimate", "lower", "upper", "coverage", "status", "p_older", "lr_older")
CORE_OPERATORS = {"Scaler", "SVMRegressor", "TreeEnsembleRegressor"}
_NODE_FIELDS = (
    "treeids",
    "nodeids",
    "modes",
    "featureids",
    "values",
    "truenodeids",
    "falsenodeids",
)
_LEAF_FIELDS = ("treeids", "nodeids", "ids", "weights")


def traced(spec: Spec, core: bytes | None, older_than: Sequence[float], with_depth: bool) -> Graph:
    """The scoring of a clock as nodes, from `betas` and perhaps `depth` to the `OUTPUTS`."""
    graph = Graph(spec.n_cpgs)

    def splice(x: Tensor) -> Tensor:
        assert core is not None
        nodes = _chain(_parse(core), graph.add("Cast", x, to=TensorProto.FLOAT).name)
        graph.nodes += nodes
        return graph.add("Cast", Tensor(graph, nodes[-1].output[0]), to=TensorProto.DOUBLE).sum(1)

    betas, depth = Tensor(graph, "betas"), Tensor(graph, "depth") if with_depth else None
    found = evaluate(spec, betas, splice if core else None, older_than=older_than, depth=depth)
    for name in OUTPUTS:
        graph.add("Cast", getattr(found, name), name=name, to=_kind(name))
    graph.constants[:] = _used(graph)
    return graph


def _kind(output: str) -> int:
    return TensorProto.INT64 if output == "status" else TensorProto.DOUBLE


def export(spec: Spec, core: bytes | None, older_than: Sequence[float], with_depth: bool) -> bytes:
    """The clock's ONNX file, after onnxruntime has agreed with NumPy on the clock's test cases."""
    graph, probe = traced(spec, core, older_than, with_depth), {"betas": case_inputs(spec)}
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
    model = _model(helper.make_graph(graph.nodes, "clock", inputs, outputs, graph.constants))
    helper.set_model_props(model, metadata)
    if spec.normalise:
        model.doc_string = f"The input must be normalised first, by {spec.normalise.describe()}."
    content: bytes = model.SerializeToString()
    with np.errstate(all="ignore"):
        expected = evaluate(
            spec,
            probe["betas"],
            runner(core) if core else None,
            older_than=older_than,
            depth=probe.get("depth"),
        )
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
    """Whether onnxruntime gives the `expected` outputs for the samples `probe`."""
    session = _session(content)
    inputs = [(x.name, x.shape[1:]) for x in session.get_inputs()]
    outputs = {output.name for output in session.get_outputs()}
    listed = session.get_modelmeta().custom_metadata_map.get("cpgs") == json.dumps(spec.sites)
    if (
        not listed
        or inputs != [(name, [spec.n_cpgs]) for name in probe]
        or not outputs.issuperset(names)
    ):
        return False
    found = dict(zip(names, session.run(list(names), probe), strict=True))
    tolerance = FLOAT32_TOLERANCE if spec.onnx_model else 1e-7
    return all(
        np.allclose(
            values,
            getattr(expected, name),
            rtol=tolerance if name == "lr_older" else 1e-9,
            atol=tolerance,
            equal_nan=True,
        )
        for name, values in found.items()
    )


def input_names(content: bytes) -> list[str]:
    return ["betas", "depth"][: len(_parse(content).graph.input)]


def extract_core(content: bytes, sites: int) -> bytes:
    """The core within a clock's ONNX file or a file from skl2onnx. All else is left behind."""
    nodes = _chain(_parse(content), "x")
    if not nodes:
        raise InputError("it holds no tree or support vector model")
    return _core(nodes, sites)


def trees_core(nodes: Sequence[tuple], leaves: Sequence[tuple], sites: int) -> bytes:
    """From rows of `_NODE_FIELDS` and of `_LEAF_FIELDS`."""
    names = [*(f"nodes_{x}" for x in _NODE_FIELDS), *(f"target_{x}" for x in _LEAF_FIELDS)]
    columns = [*zip(*nodes, strict=True), *zip(*leaves, strict=True)]
    attributes: dict[str, Any] = dict(zip(names, map(list, columns), strict=True), n_targets=1)
    node = helper.make_node(
        "TreeEnsembleRegressor", ["x"], ["core0"], "core0", domain="ai.onnx.ml", **attributes
    )
    return _core([node], sites)


def _core(nodes: list[NodeProto], sites: int) -> bytes:
    x = helper.make_tensor_value_info("x", TensorProto.FLOAT, ["samples", sites])
    y = helper.make_tensor_value_info(nodes[-1].output[0], TensorProto.FLOAT, ["samples", 1])
    core: bytes = _model(helper.make_graph(nodes, "core", [x], [y])).SerializeToString()
    return core


def core_digest(core: bytes) -> str:
    """Of the nodes' kinds and attributes alone, so that it is the same in every file."""

    def plain(value: Any) -> Any:
        if isinstance(value, list) and value and isinstance(value[0], bytes):
            return [plain(item) for item in value]
        return value.decode(errors="replace") if isinstance(value, bytes) else value

    return digest(
        [
            [node.op_type, {a.name: plain(helper.get_attribute_value(a)) for a in node.attribute}]
            for node in _parse(core).graph.node
        ]
    )


@lru_cache(maxsize=16)
def runner(core: bytes) -> Core:
    session = _session(core)
    return lambda x: session.run(None, {"x": x.astype(np.float32)})[0][:, 0].astype(float)


def _parse(content: bytes) -> onnx.ModelProto:
    """A model that refers to no other file, which onnxruntime would otherwise open."""
    try:
        model = onnx.load_model_from_string(content)
    except DecodeError as error:
        raise InputError("it is not an ONNX file") from error
    plain = onnx.AttributeProto
    allowed = {plain.FLOAT, plain.INT, plain.STRING, plain.FLOATS, plain.INTS, plain.STRINGS}
    if (
        model.functions
        or model.graph.sparse_initializer
        or any(tensor.external_data for tensor in model.graph.initializer)
        or any(a.type not in allowed for node in model.graph.node for a in node.attribute)
    ):
        raise InputError("it holds external data or subgraphs, which a clock never does")
    return model


def _chain(model: onnx.ModelProto, source: str) -> list[NodeProto]:
    nodes = [node for node in model.graph.node if node.op_type in CORE_OPERATORS]
    for at, node in enumerate(nodes):
        node.name = f"core{at}"
        node.input[:], node.output[:], source = [source], [node.name], node.name
    return nodes


def _used(graph: Graph) -> list[TensorProto]:
    """Drop the nodes that no output needs, and return the constants of the rest."""
    needed, kept = set(OUTPUTS), []
    for node in reversed(graph.nodes):
        if node.output[0] in needed:
            needed.update(node.input)
            kept.append(node)
    graph.nodes[:] = reversed(kept)
    return [constant for constant in graph.constants if constant.name in needed]


def _model(graph: onnx.GraphProto) -> onnx.ModelProto:
    opsets = [helper.make_opsetid(*opset) for opset in OPSETS.items()]
    return helper.make_model(
        graph, ir_version=IR_VERSION, opset_imports=opsets, producer_name="cpgclock"
    )


def _session(content: bytes) -> Any:
    import onnxruntime

    _parse(content)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    try:
        return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise InputError(f"onnxruntime cannot load it: {error}") from error
