"""A curve for each site, from one assay's values to those that the clock was trained on."""

from typing import Self

import numpy as np
from pydantic import model_validator

from cpgclock.clock.parts import Array, Knots, Part, clip, require_line


class AssayCurves(Part):
    """A piecewise linear function for each site, on the same knots and flat beyond them."""

    knots: Knots
    heights: list[Knots]  # a row for each of the clock's sites

    @model_validator(mode="after")
    def _are_lines(self) -> Self:
        for row in self.heights:
            require_line(self.knots, row)
        return self

    def apply(self, values: Array) -> Array:
        """Return `values` [samples, sites] as the clock's own assay would have read them."""
        heights = np.array(self.heights).T
        mapped = 0 * values + heights[0]
        for start, width, rise in zip(
            self.knots, np.diff(self.knots), np.diff(heights, axis=0), strict=False
        ):
            mapped = mapped + rise * clip((values - start) / width, 0.0, 1.0)
        return mapped
