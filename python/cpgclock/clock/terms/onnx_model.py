"""A model that YAML cannot hold, such as trees."""

from typing import Annotated, Literal

from pydantic import Field

from cpgclock.clock.parts import Array, Core, Digest
from cpgclock.clock.terms.base import Term


class OnnxModel(Term):
    """The model within an ONNX file beside the clock, which takes every site."""

    kind: Literal["onnx"]
    file: Annotated[str, Field(pattern=r"^[^/\\:\x00]+\.onnx$", max_length=255)] = "clock.onnx"
    digest: Digest

    def value(self, x: Array, measured: Array, core: Core | None) -> Array:
        assert core is not None
        return core(x)
