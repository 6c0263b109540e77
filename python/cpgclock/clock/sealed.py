"""A clock's specification with its test cases and checksum, and the files that hold it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import ValidationError

from cpgclock.clock.cases import Scorer
from cpgclock.clock.format import document
from cpgclock.clock.format.checksum import checksum
from cpgclock.clock.format.spec import FORMAT_VERSION, Spec
from cpgclock.clock.parts import Core
from cpgclock.clock.pipeline import Outputs, evaluate
from cpgclock.clock.probing import make_cases
from cpgclock.clock.rounding import significant
from cpgclock.clock.table import tables_of, with_line_feeds, with_tables
from cpgclock.clock.transforms.mammal import HUMAN, Mammal
from cpgclock.errors import InputError, warn

AGE_LIMITS = (18.0, 21.0, 25.0)
BLOCK_VALUES = 1 << 21
SUFFIXES = (".yaml", ".yml")


class SealedClock:
    """A clock as data. `Clock` adds to it what needs the tasks, such as scoring a file."""

    def __init__(self, spec: Spec, core: bytes | None = None) -> None:
        self.spec, self.core = spec, core

    @classmethod
    def build(cls, fields: dict[str, Any], core: bytes | None = None) -> Self:
        """A clock from the format's fields, with its test cases and checksum made anew."""
        draft = cls(validated(unsealed(fields)), core)
        fields = _without(draft.spec.model_dump(mode="json"), [None, []])
        if step := draft.spec.normalise:
            fields["normalise"]["test"] = step.test_values().round(5).tolist()
        if core:
            from cpgclock.clock.onnx.graph import core_digest

            _link(fields)["digest"] = core_digest(core)
        fields |= {"tests": make_cases(draft.spec, draft.case_scorer), "checksum": checksum(fields)}
        contents = {table.sha256: table.content for table in tables_of(draft.spec)}
        return cls(validated(with_tables(fields, lambda _, sha256: contents[sha256])), core)

    def replace(self, **fields: Any) -> Self:
        """A copy with other values in some fields, such as `tissue` or `min_coverage`."""
        return self.build(self.spec.model_dump() | {"former_checksum": None} | fields, self.core)

    def for_species(self, name: str) -> Self:
        """A mammalian clock for one species, by its Latin name. Any other clock stays as it is."""
        transform = self.spec.transform.for_species(name)
        if not isinstance(transform, Mammal):
            return self
        gestation, _, lifespan = significant(transform.life_history, 3)
        return self.replace(
            transform=transform.model_dump(),
            age_range=(-gestation, lifespan),
            parent={"id": self.id, "checksum": self.spec.checksum},
        )

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def sites(self) -> list[str]:
        return self.spec.sites

    def __repr__(self) -> str:
        return (
            f"<Clock {self.id}: {self.spec.n_cpgs} sites, {self.spec.target} in {self.spec.unit}>"
        )

    @property
    def is_format_1(self) -> bool:
        """Such a clock goes by its file's checksum until it is saved."""
        return self.spec.checksum == self.spec.former_checksum

    def in_current_format(self) -> Self:
        return self.replace(former_checksum=self.spec.checksum) if self.is_format_1 else self

    @property
    def run_core(self) -> Core | None:
        if self.core is None:
            return None
        from cpgclock.clock.onnx.graph import runner

        return runner(self.core)

    def evaluate(
        self,
        betas: np.ndarray,
        level: float | None = None,
        older_than: Sequence[float] = (),
        min_coverage: float | None = None,
        own_fills: np.ndarray | None = None,
        depth: np.ndarray | None = None,
    ) -> Outputs:
        """The outputs of the ONNX graph for [samples, sites], in the order of `sites`."""
        spec = self.spec
        if min_coverage is not None:
            spec = spec.model_copy(update={"min_coverage": min_coverage})
        settings: Any = {"level": level, "older_than": older_than, "own_fills": own_fills}
        count = min(betas.size // BLOCK_VALUES, len(betas) - 1) + 1 or 1
        depths = [None] * count if depth is None else np.array_split(depth, count)
        with np.errstate(all="ignore"):
            parts = [
                evaluate(spec, block, self.run_core, depth=own, **settings)
                for block, own in zip(np.array_split(betas, count), depths, strict=True)
            ]
        return Outputs(*map(np.concatenate, zip(*parts, strict=True))) if parts[1:] else parts[0]

    @property
    def case_scorer(self) -> Scorer:
        """The test cases of a clock that is yet to be given a species are a human's."""
        if not self.spec.transform.lacks_species:
            return self.evaluate
        human = {"transform": self.spec.transform.for_species(HUMAN)}
        return SealedClock(self.spec.model_copy(update=human), self.core).evaluate

    @property
    def is_linear(self) -> bool:
        spec = self.spec
        return not (spec.model or spec.switch) and (not spec.normalise or spec.takes_betas)

    def describe(self) -> dict[str, str]:
        """What the clock is for and how it was made, in words.

        Example:
            >>> cpgclock.load_clock("hannum2013").describe()["predicts"]
            'chronological age in years, from 71 sites'
        """
        spec, training = self.spec, self.spec.training
        error = training and training.metrics.get("mae")
        ages, limits = spec.age_range, spec.interval and spec.interval.answers_for
        metadata = {
            "id": f"{spec.id}, version {spec.version}",
            "predicts": f"{spec.target} in {spec.unit}, from {spec.n_cpgs} sites",
            **spec.model_dump(
                include={
                    "name",
                    "citation",
                    "terms",
                    "tissue",
                    "platform",
                    "preprocessing",
                    "notes",
                }
            ),
            "species": getattr(spec.transform, "species", None),
            "normalisation": spec.normalise and spec.normalise.describe(),
            "covariates": ", ".join(spec.covariates),
            "imputes from": spec.fills_from,
            "coverage": ", ".join(f"{name} {x:.0%}" for name, x in (spec.arrays or {}).items()),
            "parent": spec.parent and f"{spec.parent.id} ({spec.parent.checksum[:12]})",
            "range": ages and f"{ages[0]:g} to {ages[1]:g} {spec.unit}",
            "trained on": training and f"{training.samples} samples",
            "selection": training and training.select,
            "model": training and training.model,
            "mean absolute error": error and f"{error:.2f} {spec.unit}",
            "measured by": training and training.validation,
            "interval": f"{spec.interval.level:.0%}" if spec.interval else "none",
            "age limits": limits and f"{limits[0]:g} to {limits[1]:g}",
            "largest likelihood ratio": spec.interval
            and spec.interval.likelihood
            and f"{spec.interval.likelihood.cap:g}",
            "genome": spec.genome,
            "reads per site": spec.depth and f"about {spec.depth:g}",
            "checks": ", ".join(check.kind for check in spec.checks) or "none",
            "checksum": spec.checksum,
            "in format 1": None if self.is_format_1 else spec.former_checksum,
        }
        return {name: str(text) for name, text in metadata.items() if text}

    def refusals(self, ages: Sequence[float]) -> list[str]:
        """Why the clock gives no probability, for each age limit where it does not."""
        spec, reason = self.spec, "it has no error model, which `calibrate` would give it"
        if spec.interval:
            low, high = spec.age_range or (np.nan, np.nan)
            reason = f"its data, from ages {low:g} to {high:g}, have too few samples on one side"
            if span := spec.interval.answers_for:
                reason += f". It answers for limits from {span[0]:g} to {span[1]:g}"
        lacks_ratio = (
            spec.interval and not spec.interval.likelihood and any(map(spec.answers_for, ages))
        )
        again = [f"{self.id} has no likelihood ratios. Train or calibrate it again for those."]
        return again * bool(lacks_ratio) + [
            f"{self.id} can't give the chance of being at least {age:g}: {reason}."
            for age in ages
            if not spec.answers_for(age)
        ]

    def to_onnx(
        self, older_than: Sequence[float] | None = None, *, with_depth: bool = False
    ) -> bytes:
        """The ONNX file, checked in onnxruntime.

        Args:
            older_than: The age limits of `p_older` and `lr_older`, if not 18, 21 and 25.
            with_depth: Give the graph a second input, `depth`, for each value's reads.

        Example:
            >>> import onnxruntime
            >>> graph = cpgclock.load_clock("weidner2014").to_onnx()
            >>> onnxruntime.InferenceSession(graph).get_inputs()[0].name
            'betas'
        """
        from cpgclock.clock.onnx.graph import export

        for refusal in self.refusals(older_than or ()):
            warn(refusal)
        limits = [float(age) for age in older_than or AGE_LIMITS]
        return export(self.spec, self.core, limits, with_depth)

    def files(self, path: Path, older_than: Sequence[float] | None = None) -> dict[Path, Any]:
        """The contents of `path`, of the ONNX file beside it, and of any tables not yet there."""
        if path.suffix.lower() not in SUFFIXES:
            raise InputError(f"{path}: a clock's file name ends in .yaml.")
        clock = self.in_current_format()
        return clock.data_files(path) | {path.with_suffix(".onnx"): clock.to_onnx(older_than)}

    def data_files(self, path: Path) -> dict[Path, Any]:
        """`files` but for the ONNX file, which a clock that has no `core` can do without."""
        fields = _without(self.spec.model_dump(mode="json", exclude_unset=True), [None])
        if self.core:
            _link(fields)["file"] = path.with_suffix(".onnx").name
        files: dict[Path, Any] = {path: document.dump(fields)}
        for table in tables_of(self.spec):
            own = path.with_name(table.file)
            if not own.is_file() or with_line_feeds(own.read_bytes()) != table.content:
                files[own] = table.content
        return files


def unsealed(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields with stand-ins for those that `build` works out."""
    sites = fields.get("cpgs")
    rows = sites.get("content", b"").splitlines()[1:] if isinstance(sites, dict) else sites
    return fields | {
        "format_version": FORMAT_VERSION,
        "n_cpgs": len(rows) if isinstance(rows, list) else 0,
        "tests": [{"name": "-", "coverage": 0, "status": "-"}],
        "checksum": "0" * 64,
    }


def validated(fields: dict[str, Any]) -> Spec:
    try:
        return Spec.model_validate(fields)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing":
            cause = "this field is missing; the file may be cut short"
            if first["loc"] in (("tests",), ("checksum",)):
                cause += ". If you wrote it by hand, `cpgclock export --reseal` completes it"
        field = ".".join(map(str, first["loc"])).replace("cpgs.rows", "cpgs")[:200]
        raise InputError(f"{field}: {cause}" if field else cause) from None


def _without(value: Any, empty: list[Any]) -> Any:
    """Without the keys whose value is one of `empty`. In a test case's `set`, None is a value."""
    if isinstance(value, dict):
        kept = {key: x for key, x in value.items() if x not in empty}
        return {key: x if key == "set" else _without(x, empty) for key, x in kept.items()}
    return [_without(x, empty) for x in value] if isinstance(value, list) else value


def _link(fields: dict[str, Any]) -> dict[str, Any]:
    return next(term for term in fields["model"] if term["kind"] == "onnx")
