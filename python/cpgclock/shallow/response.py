"""Measuring, on held-out samples, how far the sites' model is to be believed."""

import numpy as np

from cpgclock.clock.counts import Fit, Response
from cpgclock.clock.rounding import significant

FLOORS = np.r_[0, np.geomspace(0.002, 4, 17)]
INFLATIONS = np.geomspace(0.5, 8, 13)
USUAL_GAIN, GAIN_SD = 0.8, 0.4  # the prior, which decides where the samples are few
LEAST_GAIN = 0.01
TRUSTED = 3  # no precision is believed beyond this many times that of the deepest tenth of samples


def fit_response(fit: Fit, places: np.ndarray, people: int, with_offset: bool) -> Response:
    """Return the likeliest response of held-out samples with these true places on the curves.

    The samples may be there at several depths, and together they count as so many `people`.
    Only samples from another assay than the model's own can have an offset.
    """
    (best, precision), (line, parabola) = fit.along_line, places.T
    best, weight = best - parabola * fit.precision[:, 0, 1] / precision, people / len(line)
    floors, inflations = (grid.reshape(-1, 1) for grid in np.meshgrid(FLOORS, INFLATIONS))
    inverse = 1 / (floors + inflations / precision)  # [candidates, samples]
    mean_best, mean_line = (
        with_offset * (inverse @ x / inverse.sum(axis=1))[:, None] for x in (best, line)
    )
    best, line = best - mean_best, line - mean_line
    products, squares = (weight * (inverse * line * x).sum(axis=1) for x in (best, line))
    gains = np.maximum((products + USUAL_GAIN / GAIN_SD**2) / (squares + GAIN_SD**-2), LEAST_GAIN)
    misfits = inverse * (best - gains[:, None] * line) ** 2 - np.log(inverse)
    at = np.argmin(weight * misfits.sum(axis=1) + ((gains - USUAL_GAIN) / GAIN_SD) ** 2)
    fields = {
        "offset": mean_best[at, 0] - gains[at] * mean_line[at, 0] + 0.0,
        "gain": gains[at],
        "floor": floors[at, 0],
        "inflation": inflations[at, 0],
        "most_precision": TRUSTED * np.quantile(precision, 0.9),
    }
    return Response(**{name: significant(value, 3) for name, value in fields.items()})
