"""Chains of selection steps, such as `kbest:2000,boruta`."""

from dataclasses import dataclass

import numpy as np

from cpgclock.errors import InputError, NothingSelected
from cpgclock.estimators.method import parse_method
from cpgclock.kernels.view import View
from cpgclock.selection.base import Selector

STEPS: dict[str, type[Selector]] = {}  # filled in this package's `__init__`
MAX_STEPS = 50


@dataclass(frozen=True)
class Chain:
    """Holds selection steps in a row, as `select` spells them.

    Attributes:
        texts: Each step as it was spelt.
        steps: Each step as a selector.

    Example:
        >>> from cpgclock.selection import Chain
        >>> Chain.parse("kbest:2000,boruta").steps
        (KBest(k=2000), Boruta())
    """

    texts: tuple[str, ...]
    steps: tuple[Selector, ...]

    @classmethod
    def parse(cls, text: str) -> "Chain":
        if not isinstance(text, str) or text.count(",") >= MAX_STEPS:
            raise InputError(
                f"A chain is text with up to {MAX_STEPS} steps, as in kbest:2000,boruta."
            )
        texts = tuple(step.strip() for step in text.split(","))
        return cls(texts, tuple(map(_parse_step, texts)))

    def __str__(self) -> str:
        return ",".join(self.texts)

    def capped(self, size: int | None) -> "Chain":
        """Return the chain with `auto:size` at its end, so that it keeps no more than that."""
        if size is None:
            return self
        before = self.without_last() if self.texts[-1] == "auto" else self
        return Chain.parse(",".join([*before.texts, f"auto:{size}"]))

    def without_last(self) -> "Chain":
        return Chain(self.texts[:-1], self.steps[:-1])

    def run(self, view: View) -> np.ndarray:
        """Return the kept positions in `view`. Chains that begin alike share that work."""
        if not self.steps:
            return np.arange(len(view))
        outcome = self._outcome(view)
        if isinstance(outcome, str):
            raise NothingSelected(outcome)
        return outcome

    def _outcome(self, view: View) -> np.ndarray | str:
        """Return the kept positions, or why there are none, computing either only once."""
        return view.memo.get(str(self), lambda: self._run_last(view))

    def _run_last(self, view: View) -> np.ndarray | str:
        try:
            before = self.without_last().run(view)
        except NothingSelected as reason:
            return str(reason)
        try:
            # If nothing was dropped yet, share the work of the chain that has this step alone.
            if len(self.steps) > 1 and len(before) == len(view):
                return Chain(self.texts[-1:], self.steps[-1:])._outcome(view)
            chosen = before[self.steps[-1].choose(view.narrow(before))]
        except NothingSelected as reason:
            return view.forced if len(view.forced) else f"{self.texts[-1]} keeps no site: {reason}."
        return np.union1d(chosen, view.forced) if len(view.forced) else chosen


def _parse_step(text: str) -> Selector:
    head, at_sign, members = text.partition("@")
    if text.lower().startswith("cpgs:"):  # a file's name may have an @
        head, at_sign = text, ""
    step = parse_method(head, STEPS, "step")
    if at_sign:
        if "members" not in step.get_params() or "@" in members:
            raise InputError(
                f"{text[:100]!r}: only union, intersection and frequent take @members, and not "
                "nested."
            )
        step.set_params(members=members)
    step.prepare()
    return step
