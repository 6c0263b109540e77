"""A library's fitted model as an ONNX core, checked against that model."""

from typing import Any

import numpy as np

from cpgclock.errors import InputError, require_extra
from cpgclock.estimators.fitted_model import FittedModel, from_z_scores
from cpgclock.kernels.view import View


def require_skl2onnx(purpose: str) -> Any:
    return require_extra("skl2onnx", "skl2onnx", purpose)


def convert_estimator(view: View, estimator: Any, x: np.ndarray) -> FittedModel:
    """Convert a scikit-learn estimator that was fitted to `x`."""
    from cpgclock.clock.onnx_core import OPSETS, extract_core

    to_onnx = require_skl2onnx("This model").to_onnx
    graph = to_onnx(estimator, x[:1].astype(np.float32), target_opset=OPSETS)
    return _verified(
        view, extract_core(graph.SerializeToString(), len(view)), x, estimator.predict(x)
    )


def convert_booster(view: View, booster: Any, x: np.ndarray) -> FittedModel:
    """Convert LightGBM's trees, which were fitted to `x`."""
    from cpgclock.clock.onnx_core import trees_core

    nodes: list[tuple] = []
    leaves: list[tuple] = []
    for tree, info in enumerate(booster.dump_model()["tree_info"]):
        queue = [info["tree_structure"]]
        for at, node in enumerate(queue):
            if "leaf_value" in node:
                nodes.append((tree, at, "LEAF", 0, 0.0, 0, 0))
                leaves.append((tree, at, 0, float(node["leaf_value"])))
            else:
                test = node["split_feature"], _single_below(node["threshold"])
                nodes.append((tree, at, "BRANCH_LEQ", *test, len(queue), len(queue) + 1))
                queue += node["left_child"], node["right_child"]
    return _verified(
        view, trees_core(nodes, leaves, len(view)), x, booster.predict(x, num_threads=1)
    )


def _single_below(threshold: float) -> float:
    """Return the float32 threshold that sends every float32 value the same way."""
    single = np.float32(threshold)
    return float(
        single if float(single) <= threshold else np.nextafter(single, np.float32(-np.inf))
    )


def _verified(view: View, core: bytes, x: np.ndarray, expected: np.ndarray) -> FittedModel:
    from cpgclock.clock.onnx_core import core_digest

    term = {"kind": "onnx", "digest": core_digest(core), "content": core}
    model = from_z_scores(view, np.arange(len(view)), np.zeros(len(view)), 0, model=[term])
    if np.abs(model.predict(x) - expected).max() > 1e-5 * max(np.abs(expected).max(), 100):
        raise InputError("This model loses too much in float32 to export. Choose another.")
    return model
