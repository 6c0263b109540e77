"""ONNX files, and the models that live only in one.

Such a model, a *core*, is a short chain of `ai.onnx.ml` nodes from float32 [samples, sites] to
[samples, 1]. It is held as a small ONNX file of its own and spliced into the clock's graph.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import NodeProto, TensorProto, helper

from cpgclock.clock.checksum import digest
from cpgclock.errors import InputError

IR_VERSION = 7
OPSETS = {"": 13, "ai.onnx.ml": 1}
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


def extract_core(content: bytes, sites: int) -> bytes:
    """Return the core alone, from a clock's ONNX file or a file from skl2onnx."""
    nodes = core_nodes(parse_model(content), "x")
    if not nodes:
        raise InputError("it holds no tree or support vector model")
    return _core(nodes, sites)


def trees_core(nodes: Sequence[tuple], leaves: Sequence[tuple], sites: int) -> bytes:
    """Return the core for trees, given rows of `_NODE_FIELDS` and of `_LEAF_FIELDS`."""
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
    core: bytes = make_model(helper.make_graph(nodes, "core", [x], [y])).SerializeToString()
    return core


def core_digest(core: bytes) -> str:
    """Hash the nodes' kinds and attributes alone, so that the digest is the same in every file."""

    def plain(value: Any) -> Any:
        if isinstance(value, list) and value and isinstance(value[0], bytes):
            return [plain(item) for item in value]
        return value.decode(errors="replace") if isinstance(value, bytes) else value

    return digest(
        [
            [node.op_type, {a.name: plain(helper.get_attribute_value(a)) for a in node.attribute}]
            for node in parse_model(core).graph.node
        ]
    )


@lru_cache(maxsize=16)
def _core_session(core: bytes) -> Any:
    return open_session(core)


def run_core(core: bytes, x: np.ndarray) -> np.ndarray:
    """Return the core's output for each row of `x` [samples, sites]."""
    return _core_session(core).run(None, {"x": x.astype(np.float32)})[0][:, 0].astype(float)


def parse_model(content: bytes) -> onnx.ModelProto:
    """Parse an ONNX file, refusing one that refers to other files, which would be opened."""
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


def core_nodes(model: onnx.ModelProto, source: str) -> list[NodeProto]:
    nodes = [node for node in model.graph.node if node.op_type in CORE_OPERATORS]
    for at, node in enumerate(nodes):
        node.name = f"core{at}"
        node.input[:], node.output[:], source = [source], [node.name], node.name
    return nodes


def make_model(graph: onnx.GraphProto) -> onnx.ModelProto:
    opsets = [helper.make_opsetid(*opset) for opset in OPSETS.items()]
    return helper.make_model(
        graph, ir_version=IR_VERSION, opset_imports=opsets, producer_name="cpgclock"
    )


def open_session(content: bytes) -> Any:
    import onnxruntime

    parse_model(content)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    try:
        return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise InputError(f"onnxruntime cannot load it: {error}") from error
