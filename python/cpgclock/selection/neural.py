"""The neural-network ranking of Li 2022."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from cpgclock.errors import require_extra
from cpgclock.estimators.method import Count, Effort, Positive
from cpgclock.kernels.view import View, largest
from cpgclock.runtime import heed_stop, progress, thread_count
from cpgclock.selection.base import Selector
from cpgclock.selection.rfe import PercentRFE

FIRST_WEIGHT_SD, FIRST_BIAS = 0.3, 0.5  # the first is divided by the root of a layer's inputs
Width = Annotated[int, Field(ge=1, le=1000)]

_TORCH = threading.Lock()


@contextmanager
def _torch_threads(count: int) -> Iterator[None]:
    """Set torch's threads for one fit. The setting is the whole process's, so fits take turns."""
    import torch

    with _TORCH:
        before = torch.get_num_threads()
        torch.set_num_threads(count)
        try:
            yield
        finally:
            torch.set_num_threads(before)


@dataclass(repr=False, eq=False)
class Neural(Selector):
    """Keeps the sites without which a small network does worst.

    One network is the benchmark. For each site two more are trained from the same start, with
    the site fixed at `high` and at `low`. All are scored on a validation fifth of the samples.

    Args:
        size: Sites to keep.
        pool: More sites than this are first cut down by %-RFE.
        nodes, layers, activation: The hidden layers.
        loss, epochs, rate: Full-batch training with Adam.
        high, low: The values that a site is fixed at.

    Example:
        >>> from cpgclock.selection import Neural
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Neural(5, pool=10, epochs=20).fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        5
    """

    size: Count = 65
    pool: Width = 100
    nodes: Width = 16
    layers: Annotated[int, Field(ge=1, le=8)] = 1
    activation: Literal["relu", "tanh", "sigmoid"] = "relu"
    loss: Literal["mse", "l1"] = "mse"
    epochs: Effort = 150
    rate: Positive = 0.01
    high: float = 1.0
    low: float = 0.0

    def prepare(self) -> None:
        require_extra("torch", "nn", "The step neural")

    def choose(self, view: View) -> np.ndarray:
        if len(view) <= self.size:
            return np.arange(len(view))
        pool = PercentRFE(max(self.pool, self.size)).choose(view)
        with _torch_threads(thread_count()):
            errors = self.errors(view.narrow(pool))
        return pool[largest(errors[1:].reshape(2, -1).mean(axis=0) - errors[0], self.size)]

    def errors(self, view: View) -> np.ndarray:
        """Return validation errors: the benchmark's, each site's at `high`, and each at `low`."""
        import torch

        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")

        def tensor(values: np.ndarray) -> Any:
            return torch.tensor(values, dtype=torch.float32, device=device)

        x, y, fixed = self.inputs(view)
        mask, sites = view.inner_folds(5)[0], len(view)
        free = tensor(np.vstack([np.ones(sites), 1 - np.eye(sites), 1 - np.eye(sites)]))[:, None]
        constant = tensor(np.vstack([np.zeros(sites), *map(np.diag, fixed)]))[:, :, None]
        start = [tensor(np.repeat(w[None], len(free), axis=0)) for w in self.start(view)]
        weights = [w.requires_grad_() for w in start]

        def predict(inputs: Any) -> Any:
            # A fixed site is a bias, so all networks read one input in one matrix product.
            hidden = ((weights[0] * free).flatten(0, 1) @ inputs).unflatten(0, (len(free), -1))
            hidden = hidden + (weights[0] @ constant + weights[1])
            for weight, bias in zip(weights[2::2], weights[3::2], strict=True):
                hidden = torch.baddbmm(bias, weight, getattr(torch, self.activation)(hidden))
            return hidden[:, 0]

        optimiser = torch.optim.Adam(weights, self.rate)
        inputs, target = tensor(x[:, mask]), tensor(y[mask])
        with progress("Neural networks", self.epochs, "epoch") as bar:
            for _ in range(self.epochs):
                heed_stop()
                optimiser.zero_grad()
                residuals = predict(inputs) - target
                losses = residuals**2 if self.loss == "mse" else residuals.abs()
                losses.mean(dim=1).sum().backward()
                optimiser.step()
                bar.update()
        with torch.no_grad():
            residuals = predict(tensor(x[:, ~mask])) - tensor(y[~mask])
        return (residuals**2).mean(dim=1).cpu().numpy()

    def inputs(self, view: View) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return inputs [sites, samples], the target and each site's two fixed values, rescaled.

        Sites share one scale. Their own would turn 0 and 1 into extreme inputs.
        """
        mean, scale = view.moments.mean, 4 * np.sqrt(np.mean(view.moments.spread**2)) or 1
        x = view.imputed(np.arange(len(view))) - mean
        y = (view.target - view.target.mean()) / (view.target.std() or 1)
        return x.T / scale, y, (np.array([[self.high], [self.low]]) - mean) / scale

    def start(self, view: View) -> list[np.ndarray]:
        """Return each layer's first weights [out, in] and biases [out, 1]."""
        random, widths = view.random(), [len(view), *[self.nodes] * self.layers, 1]
        layers = []
        for inputs, outputs in pairwise(widths):
            layers.append(random.normal(0, FIRST_WEIGHT_SD / inputs**0.5, (outputs, inputs)))
            layers.append(np.full((outputs, 1), FIRST_BIAS))
        return layers
