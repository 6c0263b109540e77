"""A clock from a paper's table of coefficients."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.clock.building import build
from cpgclock.clock.equation import cpgs_field
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.rounding import significant
from cpgclock.data.scales import BETA_RANGE
from cpgclock.data.targets import AGES_IN_DAYS
from cpgclock.errors import InputError
from cpgclock.io.coefficients import Coefficients, read_coefficients
from cpgclock.io.sheets import read_sheet
from cpgclock.io.unused_options import refuse_unused_worksheets
from cpgclock.keywords import as_list, changed
from cpgclock.options import Describing, ImportOptions, PathLike
from cpgclock.parsing.column_names import is_age
from cpgclock.parsing.units import DAYS
from cpgclock.spelling import option

# In published clocks of 20 sites or more, the sizes of the coefficients add up to 500 to 3,500
# for a model of years. For one of a logarithm, they stay under 170 and the intercept under 3.
SITES_TO_TELL = 20
LOGARITHM_SUM, LOGARITHM_INTERCEPT, PERCENT_SUM = 200, 10, 40


def from_coefficients(table: PathLike | Collection[Any], options: ImportOptions) -> Spec:
    """Build the clock that a file or a DataFrame of coefficients describes."""
    worksheets = as_list(options["worksheet"])
    refuse_unused_worksheets([table], worksheets)
    sheet = read_sheet(table, worksheets)
    columns = options["coefficient_column"], options["fill_column"]
    terms = read_coefficients(sheet, *columns, as_list(options["covariates"]))
    fields: dict[str, Any] = {
        "id": "imported" if hasattr(table, "columns") else Path(sheet.name).name.partition(".")[0],
        "target": options["target"],
        "unit": options["unit"],
        "transform": _transform(options),
    }
    try:
        fields |= _model(terms, options) | {"intercept": _intercept(terms, options["intercept"])}
        spec = build(fields | changed(Describing, options))
        _check_unit(spec, options)
    except InputError as error:
        raise InputError(f"{sheet.name}: {error}.") from None
    return spec


def _intercept(terms: Coefficients, given: float | None) -> float:
    intercepts = {*terms.intercepts, *as_list(given)}
    if len(intercepts) != 1:
        raise InputError(
            f"exactly one intercept is needed, as a row named Intercept or as "
            f"{option('intercept')} (0 if the clock has none), but there are {len(intercepts)}"
        )
    return intercepts.pop()


def _transform(options: ImportOptions) -> dict[str, Any]:
    name = options["transform"] or ("log-linear" if options["adult_age"] else "identity")
    if options["adult_age"] and name != "log-linear":
        raise InputError(f"{option('adult_age')} is for {option('transform', 'log-linear')}.")
    kinds: dict[str, dict[str, Any]] = {
        "sqrt": {"kind": "power", "exponent": 2},
        "log-linear": {"kind": name, "adult_age": options["adult_age"] or 20},
    }
    slope = 1 / options["divide_by"]
    return kinds.get(name, {"kind": name}) | {
        "slope": slope,
        "offset": 0 - options["shift"] * slope,
    }


def _model(terms: Coefficients, options: ImportOptions) -> dict[str, Any]:
    """Return the fields that the rows give, with coefficients and fills for betas."""
    per_beta = 100 if options["scale"] == "percent" else 1
    by_power: dict[int, dict[str, float]] = {1: {}}
    fills, weights = {}, dict.fromkeys((row.name for row in terms.rows), 0.0)
    for name, power, coefficient, fill in terms.rows:
        if name in (of_power := by_power.setdefault(power, {})):
            raise InputError(f"{name} is listed more than once")
        of_power[name] = coefficient
        if name not in terms.covariates:
            of_power[name] = (
                significant(coefficient * per_beta**power, 15) if per_beta > 1 else coefficient
            )
            weights[name] += abs(of_power[name])
            if power == 1 and fill == fill:  # a power's row may hold the mean of the power
                fills[name] = fill
    means = np.array([fills.get(name, np.nan) for name in weights])
    means = means / per_beta if (means > BETA_RANGE[1]).any() else means
    if ((means < BETA_RANGE[0]) | (means > BETA_RANGE[1])).any():
        raise InputError(
            f"the values to impute are not betas. If the table is for percentages, pass "
            f"{option('scale', 'percent')}"
        )
    linear = by_power.pop(1)
    coefficients = [linear.get(name, 0.0) for name in weights]
    return {
        "cpgs": cpgs_field(list(weights), coefficients, means, list(weights.values())),
        "covariates": terms.covariates,
        "model": [
            {
                "kind": "power",
                "exponent": power,
                "cpgs": list(of_power),
                "coefficients": [*of_power.values()],
            }
            for power, of_power in sorted(by_power.items())
        ],
        "checks": [{"kind": "profile"}] if fills else [],
    }


def _check_unit(spec: Spec, options: ImportOptions) -> None:
    """Refuse a clock whose results can't be ages in its unit."""
    if spec.unit not in DAYS or not is_age(spec.target) or spec.covariates:
        return
    advice = (
        f"Name the transform that the paper gives, such as {option('transform', 'log-linear')} for "
        f"Horvath's or {option('transform', 'log')}, or pass {option('scale', 'percent')} if the "
        f"coefficients are for percentages, or {option('unit')} if the result is no age"
    )
    is_stated = options["transform"] or options["adult_age"] or spec.unit != "years"
    least = LOGARITHM_SUM if abs(spec.intercept) < LOGARITHM_INTERCEPT else PERCENT_SUM
    if not is_stated and spec.n_cpgs >= SITES_TO_TELL and spec.weights.sum() < least:
        raise InputError(
            f"the coefficients are too small to give years. {advice}. If they do give years, pass "
            f"{option('transform', 'identity')}"
        )
    # Sites with no fill are put at the ends of their range, to give the lowest and highest result.
    rises = spec.coefficients > 0
    x = np.where(np.isnan(spec.fills), np.array([~rises, rises]), spec.fills)
    low, high = spec.estimate(spec.score(x), x) * DAYS[spec.unit]
    if not spec.model and (low > AGES_IN_DAYS[1] or high < 20 * AGES_IN_DAYS[0]):
        nearest = (low if low > 0 else high) / DAYS[spec.unit]
        raise InputError(
            f"a typical sample would be {nearest:.4g} {spec.unit} old, or further out. Check the "
            f"intercept. {advice}"
        )
