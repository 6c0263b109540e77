"""What a clock is for and what it declines to say, in words."""

from collections.abc import Sequence

import numpy as np

from cpgclock.clock.format.spec import Spec


def describe(spec: Spec) -> dict[str, str]:
    """Return the facts that reports and `check` show of a clock, by their headings."""
    training = spec.training
    is_calibrated = bool(spec.parent and training and training.select is None)
    trained_on = (
        spec.parent.samples if spec.parent and is_calibrated else training and training.samples
    )
    error = training and training.metrics.get("mae")
    ages, limits = spec.age_range, spec.interval and spec.interval.answers_for
    depth = spec.counts.depth if spec.counts else spec.depth
    checks = ["misfit", "distance", "age"] if spec.counts else [x.kind for x in spec.checks]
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
        "normalisation": spec.normalisation,
        "covariates": ", ".join(spec.covariates),
        "imputes from": spec.fills_from,
        "coverage": ", ".join(f"{name} {x:.0%}" for name, x in (spec.arrays or {}).items()),
        "parent": spec.parent and f"{spec.parent.id} ({spec.parent.checksum[:12]})",
        "range": ages and f"{ages[0]:g} to {ages[1]:g} {spec.unit}",
        "trained on": trained_on and f"{trained_on} samples",
        "calibrated on": is_calibrated and training and f"{training.samples} samples",
        "selection": training and training.select,
        "model": training and training.model,
        "adjusted for": training and ", ".join(training.covariates or ()),
        "mean absolute error": error and f"{error:.2f} {spec.unit}",
        "measured by": training and training.validation,
        "interval": f"{spec.interval.level:.0%}" if spec.interval else "none",
        "age limits": limits and f"{limits[0]:g} to {limits[1]:g}",
        "genome": spec.genome,
        "reads per site": depth and f"about {depth:g}",
        "checks": ", ".join(checks) or "none",
        "checksum": spec.checksum,
        "in format 1": None if spec.is_migrated else spec.former_checksum,
    }
    return {name: str(text) for name, text in metadata.items() if text}


def declined_limits(spec: Spec, limits: Sequence[float]) -> list[str]:
    """Return why the clock gives no evidence at each of the age limits, or none to rely on."""
    reasons, cause = [], "it has no error model, which `calibrate` would give it"
    if spec.counts:
        cause = "a clock for shallow sequencing weighs no evidence for an age limit"
    elif spec.interval:
        low, high = spec.age_range or (np.nan, np.nan)
        cause = f"its data, from ages {low:g} to {high:g}, have too few people near it on one side"
        if span := spec.interval.answers_for:
            cause += f". It answers for limits from {span[0]:g} to {span[1]:g}"
            if not all(row.younger for row in spec.interval.people):
                cause += ", but for gaps in its ages"
        if not spec.interval.likelihood and any(map(spec.answers_for, limits)):
            reasons.append(
                f"{spec.id} has no likelihood ratios. Train or calibrate it again for those."
            )
        if not spec.interval.people and any(map(spec.answers_for, limits)):
            reasons.append(
                f"{spec.id} does not record how many people it saw near an age limit, so its "
                "evidence may be too strong. Train or calibrate it again before you rely on that."
            )
    return reasons + [
        f"{spec.id} can't give the chance of being at least {age:g}: {cause}."
        for age in limits
        if not spec.answers_for(age)
    ]
