"""A stand-in for a NumPy array that records what is done to it as ONNX nodes."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from onnx import NodeProto, TensorProto, helper, numpy_helper

from cpgclock.clock.onnx_core import core_nodes, parse_model

_OPERATORS = {
    np.add: "Add",
    np.subtract: "Sub",
    np.multiply: "Mul",
    np.divide: "Div",
    np.matmul: "MatMul",
    np.power: "Pow",
    np.exp: "Exp",
    np.sqrt: "Sqrt",
    np.absolute: "Abs",
    np.minimum: "Min",
    np.maximum: "Max",
    np.less: "Less",
    np.less_equal: "LessOrEqual",
    np.greater: "Greater",
    np.greater_equal: "GreaterOrEqual",
    np.bitwise_and: "And",
    np.bitwise_or: "Or",
}


@dataclass
class Graph:
    sites: int
    nodes: list[NodeProto] = field(default_factory=list)
    constants: list[TensorProto] = field(default_factory=list)

    def add(self, operator: str, *inputs: Any, name: str = "", **attributes: Any) -> "Tensor":
        name = name or f"step{len(self.nodes)}"
        names = [x.name if isinstance(x, Tensor) else self.constant(x).name for x in inputs]
        self.nodes.append(helper.make_node(operator, names, [name], **attributes))
        return Tensor(self, name)

    def constant(self, value: Any, dtype: type = np.float64) -> "Tensor":
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return Tensor(self, name)


class Tensor(NDArrayOperatorsMixin):
    def __init__(self, graph: Graph, name: str) -> None:
        self.graph, self.name = graph, name

    @property
    def shape(self) -> tuple[None, int]:
        """Return the shape of a tensor with a column for each site. No other is ever asked."""
        return None, self.graph.sites

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **_: Any) -> "Tensor":
        add = self.graph.add
        if ufunc is np.isnan:  # IsNaN took no float64 until onnxruntime 1.17
            return add("Not", add("Equal", self, self))
        return add(_OPERATORS[ufunc], *inputs)

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if function is np.sort:
            count = self.graph.constant([self.shape[1]], np.int64)
            ranked = self.graph.add("TopK", self, count, axis=kwargs["axis"], largest=0)
            self.graph.nodes[-1].output.append(f"{ranked.name}_indices")
            return ranked
        if function is not np.where:
            return NotImplemented
        condition, *values = args
        if not isinstance(condition, Tensor):
            condition = self.graph.constant(condition, bool)
        return self.graph.add("Where", condition, *values)

    def __getitem__(self, index: tuple[slice | None, ...]) -> "Tensor":
        result = self
        for axis, part in enumerate(index):
            if part is None:
                result = result._with_integers("Unsqueeze", [axis])
            elif part != slice(None):
                result = result._with_integers("Slice", [part.start], [part.stop], [axis])
        return result

    def sum(self, axis: int) -> "Tensor":
        return self._with_integers("ReduceSum", [axis], keepdims=0)

    def max(self, axis: int) -> "Tensor":
        return self.graph.add("ReduceMax", self, axes=[axis], keepdims=0)

    def reshape(self, *shape: int) -> "Tensor":
        return self._with_integers("Reshape", shape)

    def take(self, indices: np.ndarray, axis: int) -> "Tensor":
        return self._with_integers("Gather", indices, axis=axis)

    def through_core(self, core: bytes) -> "Tensor":
        nodes = core_nodes(
            parse_model(core), self.graph.add("Cast", self, to=TensorProto.FLOAT).name
        )
        self.graph.nodes += nodes
        output = Tensor(self.graph, nodes[-1].output[0])
        return self.graph.add("Cast", output, to=TensorProto.DOUBLE).sum(1)

    def _with_integers(self, operator: str, *integers: Any, **attributes: Any) -> "Tensor":
        constants = (self.graph.constant(values, np.int64) for values in integers)
        return self.graph.add(operator, self, *constants, **attributes)
