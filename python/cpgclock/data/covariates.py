"""Facts about a person that a clock takes beside its sites, from the sample sheet."""

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import is_missing, number
from cpgclock.spelling import option

SEXES = {"female": ("f", "female", "woman"), "male": ("m", "male", "man")}
KNOWN = ("age", *SEXES)
_TRUTH = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}


def covariate(cohort: Cohort, name: str) -> np.ndarray:
    """Return `age` in years, `female` or `male` as 1 or 0, or the numbers in any other column."""
    if name == "age":
        return cohort.target("age", "years", "age").values
    head, levels = name, _TRUTH
    is_sex = name in SEXES and ("sex" in cohort.sheet.stated or not cohort.sheet.find(name))
    if is_sex:
        head = next(iter(cohort.sheet.role_columns("sex", most=1)), "")
        levels = {text: float(sex == name) for sex, texts in SEXES.items() for text in texts}
        if not head:
            raise InputError(
                f"{cohort.sheet.name} has no column `sex`. Give a sheet with {option('samples')}, "
                f"or name its column with {option('column', 'sex=NAME')}."
            )
    column, values = cohort.coded(head, cohort.cells(head)), []
    for sample, cell in zip(cohort.samples, column.known_cells(), strict=True):
        try:
            is_level = not is_missing(cell) and (is_sex or word(cell) in levels)
            values.append(levels[word(cell)] if is_level else number(cell))
        except (KeyError, ValueError):
            raise InputError(
                f"{cohort.sheet.name}: the {head!r} of sample {sample!r}, {cell[:40]!r}, has to "
                f"be {'female or male' if is_sex else 'a number'}."
            ) from None
    column.refuse_unsettled(np.array(values))
    return np.array(values)
