"""How well likelihood ratios for an age limit do on people of known age."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import isotonic_regression
from scipy.special import entr

NEAR_LIMIT = 3  # in the clock's unit, to either side
STRENGTHS = (1, 10, 100)


def cllr(ratios: np.ndarray, is_older: np.ndarray) -> float:
    """Return the log-likelihood-ratio cost (Brümmer and du Preez 2006). Saying nothing costs 1."""
    costs = np.log2(1 + 1 / ratios[is_older]), np.log2(1 + ratios[~is_older])
    return float(costs[0].mean() + costs[1].mean()) / 2


def minimum_cllr(ratios: np.ndarray, is_older: np.ndarray) -> float:
    """Return the cost after the best rising map of the ratios, by pooling adjacent violators."""
    rank = np.unique(ratios, return_inverse=True)[1]
    weights = np.where(is_older, 0.5 / is_older.sum(), 0.5 / (~is_older).sum())
    total, older = np.bincount(rank, weights), np.bincount(rank, weights * is_older)
    chance = np.clip(isotonic_regression(older / total, weights=total).x, 0, 1)
    return float(total @ (entr(chance) + entr(1 - chance)) / np.log(2))


def evidence_table(predictions: pd.DataFrame, limits: Sequence[float]) -> pd.DataFrame:
    """Return a row for each clock and limit: of all samples, and of those near the limit."""
    rows = [
        {"clock": clock, "limit": limit, "who": who} | _figures(table, limit)
        for clock, limit, known in by_clock_and_limit(predictions, limits)
        for who, table in (
            ("all", known),
            (f"within {NEAR_LIMIT}", known[(known["actual"] - limit).abs() <= NEAR_LIMIT]),
        )
    ]
    return pd.DataFrame(rows)


def by_clock_and_limit(
    predictions: pd.DataFrame, limits: Sequence[float]
) -> Iterator[tuple[str, float, pd.DataFrame]]:
    """Yield each clock's samples that have an error, with their `ratio` for each limit."""
    for clock, table in predictions.dropna(subset="acceleration").groupby("clock", sort=False):
        for limit in limits:
            yield str(clock), limit, table.assign(ratio=table[f"lr_older_{limit:g}"])


def _figures(table: pd.DataFrame, limit: float) -> dict[str, Any]:
    answered = table.dropna(subset="ratio")
    ratios, is_older = answered["ratio"].to_numpy(), answered["actual"].to_numpy() >= limit
    has_both = 0 < is_older.sum() < len(ratios)
    figures = {
        "n_younger": (~is_older).sum(),
        "n_older": is_older.sum(),
        "n_without_ratio": len(table) - len(answered),
        "cllr": cllr(ratios, is_older) if has_both else np.nan,
        "cllr_min": minimum_cllr(ratios, is_older) if has_both else np.nan,
    }
    for side, against in (("younger", ratios[~is_older]), ("older", 1 / ratios[is_older])):
        for strength in STRENGTHS:
            misleads = (against >= strength * (1 - 1e-9)) & (against > 1)
            figures[f"{side}_misled_{strength}"] = misleads.mean() if len(against) else np.nan
    return figures
