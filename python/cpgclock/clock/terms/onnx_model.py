"""A model that YAML cannot hold, such as trees."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from cpgclock.clock.parts import Array, Digest, FileContent
from cpgclock.clock.terms.base import Term


class OnnxModel(Term):
    """The model within an ONNX file beside the clock, which takes every site."""

    kind: Literal["onnx"]
    file: Annotated[str, Field(pattern=r"^[^/\\:\x00]+\.onnx$", max_length=255)] = "clock.onnx"
    digest: Digest
    content: FileContent = b""  # the model alone, as a small ONNX file

    def value(self, x: Array, measured: Array) -> Array:
        from cpgclock.clock.onnx_core import run_core  # onnx is slow to import

        return (
            run_core(self.content, x) if isinstance(x, np.ndarray) else x.through_core(self.content)
        )
