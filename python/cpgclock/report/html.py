"""Sections of plots and tables as one page. All text is escaped."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import pandas as pd

from cpgclock.report.case import chance_text
from cpgclock.report.plots import Plot
from cpgclock.report.templates import TEMPLATES

MOST_ROWS = 1000
THREE_FIGURES = ("p_value", "p_adjusted", "effect", "effect_lower", "effect_upper")
HEADS = {
    "n_cpgs": "sites",
    "n_samples": "samples",
    "n_without_estimate": "no estimate",
    "mae": "mean absolute error",
    "median_ae": "median absolute error",
    "mse": "MSE",
    "rmse": "RMSE",
    "r2": "R²",
    "r2_sd": "SD of R²",
    "pearson_r2": "squared correlation",
    "mae_without_offset": "MAE without offset",
    "interval_coverage": "inside interval",
    "train_r2": "training R²",
    "train_mae": "training MAE",
    "cpg": "site",
    "mae_difference": "MAE above the least",
    "mae_difference_lower": "from",
    "mae_difference_upper": "to",
    "icc": "ICC",
    "icc_lower": "from",
    "icc_upper": "to",
    "icc_acceleration": "ICC of acceleration",
    "effect_lower": "from",
    "effect_upper": "to",
    "standardised_effect": "effect in SD",
    "p_value": "p",
    "p_adjusted": "adjusted p",
    "x_ratio": "X ratio",
}


@dataclass(frozen=True)
class Section:
    title: str
    lead: str = ""
    plots: Sequence[Plot] = ()
    table: pd.DataFrame | None = None


def render(
    title: str, answer: str, cautions: Sequence[str], sections: Sequence[Section], methods: str
) -> str:
    return TEMPLATES.get_template("page.html").render(
        title=title,
        answer=answer,
        cautions=cautions,
        sections=sections,
        methods=methods,
        cells=_cells,
        version=version("cpgclock"),
    )


def _cells(table: pd.DataFrame) -> tuple[list[str], list[bool], list[Any], int]:
    """Return the heads, which columns are numbers, the rows as text, and how many are left off."""
    table = table.loc[:, (table.notna() & (table != "")).any() | table.empty]
    heads = [HEADS.get(name, name.replace("_", " ")) for name in table]
    numeric = [pd.api.types.is_numeric_dtype(kind) for kind in table.dtypes]
    columns = [_texts(table[name].head(MOST_ROWS)) for name in table]
    return heads, numeric, list(zip(*columns, strict=True)), max(len(table) - MOST_ROWS, 0)


def _texts(column: pd.Series) -> list[str]:
    """Return a column as text, with as many digits as the size of its numbers calls for."""
    name, form = str(column.name), "{}"
    if name.startswith("p_older"):
        return ["" if pd.isna(value) else chance_text(value) for value in column]
    if name in THREE_FIGURES or name.startswith("lr_older"):
        form = "{:.3g}"
    elif pd.api.types.is_float_dtype(column):
        largest = column.abs().max()
        if (column.dropna() % 1 == 0).all():
            form = "{:.0f}"
        elif largest < 0.1:
            form = "{:.3g}"
        else:
            form = "{:.3f}" if largest <= 1 else "{:.2f}"
    return ["" if pd.isna(value) else form.format(value) for value in column]
