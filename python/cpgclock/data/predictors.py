"""Columns of a sample sheet as terms of a linear model: numbers, or categories with a baseline."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.sheet import as_levels
from cpgclock.errors import InputError, some, unknown
from cpgclock.parsing.column_names import words
from cpgclock.parsing.numbers import is_missing, is_number, number
from cpgclock.spelling import option

_CATEGORY = re.compile(
    "batch|slide|plate|chip|array|sentrix|well|position|row|col|column|lane|run|site|cent(er|re)"
    "|clinic|study|cohort|group|ethnicity|race|sex|gender|status|diagnosis|disease|type|code|id"
)
_MEASURE = re.compile("years?|months?|days?|duration|score|count|size|percent|pct|pc|age|bmi")
_BASELINE = re.compile(
    r"(.*\W)?(controls?|ctrl|normal|healthy|unaffected|placebo)|never|none|no|false"
)
LEAST_CODE = 1e6  # whole numbers from here up are barcodes
MOST_LEVELS = 1000
MOST_NUMBERED_LEVELS = 10  # with more numbers, a word among them is a slip, such as >40


class Predictor(NamedTuple):
    """A number for each sample, or the place of its level among `levels`. NaN is unknown."""

    name: str
    values: np.ndarray
    levels: Sequence[str] = ()  # with the baseline first, and none for a number

    def labels(self) -> list[str]:
        """Return each sample's level, or an empty text."""
        return ["" if np.isnan(place) else self.levels[int(place)] for place in self.values]

    def columns(self) -> np.ndarray:
        """Return [samples, 1] for a number, or an indicator for each level but the baseline."""
        values = self.values[:, None]
        return values == np.arange(1, len(self.levels)) if self.levels else values


def read_predictor(
    cohort: Cohort,
    name: str,
    cells: Sequence[str],
    categories: Collection[str],
    baseline: str | None = None,
) -> Predictor:
    """Return a cohort's column as a term, without its codes for unknown, or refuse it."""
    column = cohort.coded(name, cells)
    texts = column.known_cells()
    labels = sorted(text for text in set(texts) if not is_number(text) and not is_missing(text))
    numbers = set(filter(is_number, texts))
    if labels and len(numbers) > max(MOST_NUMBERED_LEVELS, len(labels)) and name not in categories:
        raise InputError(
            f"{name!r} holds numbers, and also {some(labels)}. Correct those, or name one that "
            f"means unknown with {option('missing_code')}. To `validate`, "
            f"{option('categories', name)} says that all are levels."
        )
    if len(labels) > MOST_LEVELS:
        raise InputError(f"{name!r} has over {MOST_LEVELS:,} levels, too many for a category.")
    term = as_predictor(name, texts, categories, baseline)
    if not term.levels:
        column.refuse_unsettled(term.values)
    elif baseline and baseline.lower() != term.levels[0].lower():
        raise unknown(f"level of {name}", baseline, term.levels[:31])
    if np.isnan(term.values).all():
        raise InputError(f"{name!r} has no value for any sample.")
    return term


def as_predictor(
    name: str, cells: Sequence[str], categories: Collection[str], baseline: str | None = None
) -> Predictor:
    """Return a column as a term. Numbers are a category if declared or named so, or barcodes."""
    if all(is_missing(cell) or is_number(cell) for cell in cells):
        values = np.array([number(cell, bound=True) for cell in cells])
        known = np.unique(values[~np.isnan(values)])
        is_whole = (known % 1 == 0).all()
        named = any(map(_CATEGORY.fullmatch, words(name))) and not any(
            map(_MEASURE.fullmatch, words(name))
        )
        are_codes = is_whole and (named or known.min(initial=np.inf) >= LEAST_CODE)
        if len(known) > 2 and not (are_codes or name in categories or baseline):
            return Predictor(name, values)
        texts = ["" if np.isnan(x) else f"{x:.15g}" for x in values]
        levels = [f"{x:.15g}" for x in known]
    else:
        texts = as_levels(cells)
        spelling = {_plain(text): text for text in sorted(set(texts) - {""}, reverse=True)}
        texts = [spelling.get(_plain(text), "") for text in texts]
        levels = [spelling[key] for key in sorted(spelling)]
    first = _baseline(levels, texts, baseline)
    others = [level for level in levels if level != first] or [""]  # a term needs a column
    place = {level: at for at, level in enumerate([first, *others]) if level}
    return Predictor(name, np.array([place.get(text, np.nan) for text in texts]), [first, *others])


def _plain(level: str) -> str:
    """Return what spellings of one level have in common. Signs stay, since ER+ is not ER-."""
    return " ".join(unicodedata.normalize("NFKC", level).lower().rstrip(".").split())


def _baseline(levels: list[str], texts: list[str], wanted: str | None) -> str:
    """Return the level wanted, or the largest that is named like controls, or else the first."""
    for level in levels:
        if wanted is not None and _plain(level) == _plain(wanted):
            return level
    controls = [level for level in levels if _BASELINE.fullmatch(_plain(level))]
    return max(controls, key=texts.count, default=levels[0] if levels else "")
