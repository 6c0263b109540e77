"""Model formulas, which formulaic parses and turns into columns.

formulaic would run any Python in a formula. So a user's text is only ever parsed, and the columns
are made from terms whose names are ours.
"""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from formulaic import Formula
from formulaic.errors import FormulaicError
from formulaic.parser.algos.tokenize import tokenize
from formulaic.parser.types import Token

from cpgclock.data.predictors import MOST_LEVELS, Predictor
from cpgclock.errors import InputError
from cpgclock.spelling import option

Term = tuple[str, ...]  # one variable, or several that interact

OPERATORS = ("+", "*", ":", "(", ")")
MOST_CROSSINGS = 10  # each `*` can double the number of terms
_AS_CATEGORY = re.compile(r"(?:factor|as\.factor|C)\(\s*(?:`([^`]+)`|([\w.]+))\s*\)")


class ModelColumn(NamedTuple):
    """One coefficient of a term, with the levels and baselines of the term's categories."""

    term: Term
    levels: dict[str, str]
    baselines: dict[str, str]  # a category has none where each of its levels gets a coefficient
    values: np.ndarray  # NaN for a sample that lacks one of the term's variables


def parse_formula(text: str) -> tuple[list[Term], set[str]]:
    """Return a formula's terms, and the variables that it wraps in `factor()`."""
    categories, words = set(), []
    try:
        for token in tokenize(text.strip().removeprefix("~")):
            wrapped = token.kind is Token.Kind.PYTHON and _AS_CATEGORY.fullmatch(token.token)
            if wrapped:
                categories.add(name := wrapped[1] or wrapped[2])
                words.append(f"`{name}`")
            elif token.kind is Token.Kind.NAME:
                words.append(f"`{token.token}`")
            elif token.token in OPERATORS:
                words.append(token.token)
            else:
                raise _refusal(text, token.token)
        if not words or words.count("*") > MOST_CROSSINGS:
            raise InputError(f"A formula needs a column, and at most {MOST_CROSSINGS} of '*'.")
        terms = [term for term in Formula(" ".join(words)) if term.degree]
    except FormulaicError as error:
        raise InputError(
            f"The formula {text!r} is not complete. Join columns with +, * or :, and put a name "
            "with spaces in backticks."
        ) from error
    return [tuple(factor.expr for factor in term.factors) for term in terms], categories


def _refusal(text: str, word: str) -> InputError:
    if "|" in text:
        return InputError(
            f"The formula {text!r} has a random effect, which is not fitted here. Name the person "
            f"with {option('group')} for errors that allow for repeats, or use lme4 on the scores."
        )
    if "~" in word:
        return InputError("Leave out the formula's left side, which is always the estimate.")
    return InputError(
        f"The formula {text!r} has {word!r}. It takes only columns, factor(column), +, *, : and "
        "brackets. Put anything else in a column of the sheet."
    )


def model_columns(terms: Sequence[Term], variables: Mapping[str, Predictor]) -> list[ModelColumn]:
    """Return the columns beside the constant, with each category coded against its baseline."""
    if not terms:
        return []
    for term in terms:
        if math.prod(len(variables[name].levels[1:]) or 1 for name in term) > MOST_LEVELS:
            raise InputError(f"{':'.join(term)} has over {MOST_LEVELS:,} levels, too many to fit.")
    names = list(variables)
    table = pd.DataFrame({f"x{at}": _coded(variables[name]) for at, name in enumerate(names)})
    spelt = [":".join(f"x{names.index(name)}" for name in term) for term in terms]
    matrix = Formula(" + ".join(spelt)).get_model_matrix(table, context={})
    columns = []
    for head, values in matrix.drop(columns="Intercept").items():
        members, levels, baselines = [], {}, {}
        # A column is named as in x0[T.1]:x2, where T marks a contrast with the baseline.
        for at, is_contrast, place in re.findall(r"x(\d+)(?:\[(T\.)?(\d+)\])?", head):
            name = names[int(at)]
            members.append(name)
            values = values.mask(np.isnan(variables[name].values))
            if place:
                levels[name] = variables[name].levels[int(place)]
            if is_contrast:
                baselines[name] = variables[name].levels[0]
        columns.append(ModelColumn(tuple(members), levels, baselines, values.to_numpy(float)))
    return columns


def _coded(variable: Predictor) -> np.ndarray | pd.Categorical:
    """Return a number's values or a category's codes, with 0 for unknown."""
    values = np.nan_to_num(variable.values)
    return pd.Categorical(values, range(len(variable.levels))) if variable.levels else values


def describe_contrast(
    column: ModelColumn, terms: Sequence[Term], variables: Mapping[str, Predictor]
) -> str:
    """Return what a coefficient measures, which depends on the interactions that it is part of."""
    changes, conditions = [], []
    for name in column.term:
        if name not in column.levels:
            changes.append(f"each unit of {name}")
        elif name in column.baselines:
            changes.append(f"{name} {column.levels[name]} against {column.baselines[name]}")
        else:
            conditions.append(f"{name} is {column.levels[name]}")
    partners = [name for term in terms if set(term) > set(column.term) for name in term]
    conditions += [
        f"{name} is {variables[name].levels[0] if variables[name].levels else 0}"
        for name in dict.fromkeys(partners)
        if name not in column.term
    ]
    where = f", where {' and '.join(conditions)}" if conditions else ""
    return ", by ".join(changes) + where
