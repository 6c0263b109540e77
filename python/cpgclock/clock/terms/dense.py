"""A neural network of fully connected layers, as AltumAge is."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Array, Number, require
from cpgclock.clock.table import Floats
from cpgclock.clock.terms.base import Term

SELU_SCALE, SELU_ALPHA = 1.0507009873554805, 1.6732632423543772  # Klambauer and others 2017

Biases = Annotated[list[Number], Field(min_length=1, max_length=4096)]


class Dense(Term):
    """Layers that take every site and end in one unit. Each but the last is followed by SELU.

    `weights` holds the layers in turn: for each of a layer's inputs, a number for each unit.
    """

    kind: Literal["dense"]
    activation: Literal["selu"]
    biases: Annotated[list[Biases], Field(min_length=1, max_length=32)]
    weights: Floats

    @model_validator(mode="after")
    def _has_whole_layers(self) -> Self:
        require(len(self.biases[-1]) == 1, "its last layer needs one unit")
        first_layer = len(self.weights.numbers) - sum(self._later_sizes)
        is_whole = first_layer > 0 and first_layer % len(self.biases[0]) == 0
        require(is_whole, "its weights do not fit its biases")
        return self

    @property
    def _later_sizes(self) -> list[int]:
        """Return the number of weights in each layer but the first."""
        return [len(a) * len(b) for a, b in zip(self.biases, self.biases[1:], strict=False)]

    @property
    def matrices(self) -> list[np.ndarray]:
        """Return each layer's weights [inputs, units]."""
        numbers = self.weights.numbers
        sizes = [len(numbers) - sum(self._later_sizes), *self._later_sizes]
        layers = zip(np.split(numbers, np.cumsum(sizes)[:-1]), self.biases, strict=True)
        return [weights.reshape(-1, len(biases)) for weights, biases in layers]

    def per_site(self) -> list[Array]:
        return [self.matrices[0]]

    def value(self, x: Array, measured: Array) -> Array:
        *hidden, (last_weights, last_bias) = zip(self.matrices, self.biases, strict=True)
        for weights, biases in hidden:
            x = selu(x @ weights.astype(float) + np.array(biases))
        return x @ last_weights[:, 0].astype(float) + last_bias[0]


def selu(x: Array) -> Array:
    return SELU_SCALE * (np.maximum(x, 0.0) + SELU_ALPHA * (np.exp(np.minimum(x, 0.0)) - 1))
