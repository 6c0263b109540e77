"""Lines of numbers that are not what their neighbours are, told by their values."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from cpgclock.data.scales import extremes, median
from cpgclock.parsing.column_names import name_shape

BY_CHANCE = 1e-4  # a sample is taken for a summary only if a match is less likely than this


@contextmanager
def _quietly() -> Iterator[None]:
    """Lines with no values give NaN, which then matches no rule."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore", RuntimeWarning)
        yield


def not_methylation(values: np.ndarray, least: int) -> dict[int, str]:
    """The columns of `values` that hold counts, ids or dates, among others that do not.

    Whole numbers are evidence only where a column has `least` of them.
    """
    with _quietly():
        known, (low, high) = ~np.isnan(values), extremes(values)
        count, is_whole = known.sum(axis=0), np.where(known, values % 1 == 0, True).all(axis=0)
        filled, size = count > 0, np.fmax(high, -low)
        ordinary = filled & ~is_whole & (size <= 110)
        counts_up = (np.diff(values, axis=0) == 1).all(axis=0) & is_whole & (count >= 3)
        if not ordinary.any():
            ordinary = filled & (size <= 110) & ~counts_up
        are_betas = median(size[ordinary]) <= 1.1
        have_fractions = (values[:, ordinary] % 1 > 0).sum() > 0.6 * known[:, ordinary].sum()
        too_large = median(np.abs(values).T) > 110
    reasons = {
        "row numbers": counts_up,
        "too large for methylation": too_large,
        "whole numbers, among fractions": is_whole
        & (size > (0 if least <= count.max() and are_betas else 1.1))
        & (high > low)
        & (are_betas | (count >= least))
        & have_fractions,
    }
    if not ordinary.any():
        return {}
    return {
        at: why
        for why, own in reversed(reasons.items())
        for at in np.flatnonzero(own & filled).tolist()
    }


def not_samples(values: np.ndarray, names: Sequence[str]) -> dict[int, str]:
    """The columns of [sites, samples] that summarise the others, or are nothing like them."""
    if min(values.shape) < 3:
        return {}
    with _quietly():
        found = _unlike(values, names)
        for _ in range(4):  # one summary spoils the next one's match
            left = np.array([at for at in range(values.shape[1]) if at not in found])
            more = _summaries(values[:, left]) if len(left) > 2 else {}
            found |= {int(left[at]): why for at, why in more.items()}
            if not more:
                break
    return found


def _unlike(values: np.ndarray, names: Sequence[str]) -> dict[int, str]:
    """A failed sample is unlike the others too, so the range or the name has to agree."""
    profile = median(values)
    known = ~np.isnan(values + profile[:, None])
    x, y = (np.where(known, v, 0) for v in (values, profile[:, None]))
    x, y = (np.where(known, v - v.sum(axis=0) / known.sum(axis=0), 0) for v in (x, y))
    r = (x * y).sum(axis=0) / np.sqrt((x * x).sum(axis=0) * (y * y).sum(axis=0))
    unrelated = (np.abs(r) < 0.45) & (known.sum(axis=0) >= 15)
    if not unrelated.any() or not median(r) > 0.85:
        return {}
    low, high = extremes(values)
    is_frequency = (high <= 0.5) & (high > 0.05) & (np.nanmax(profile) > 0.7)
    shapes = list(map(name_shape, names))
    usual, times = Counter(shapes).most_common(1)[0]
    is_odd = (
        np.array([shape != usual for shape in shapes]) & (times > len(names) / 2) & (high > 0.05)
    )
    odd = unrelated & (is_frequency | is_odd | ((low < -0.1) & (np.nanmin(profile) >= 0)))
    why = "unrelated to the samples, as allele frequencies or statistics are"
    return dict.fromkeys(np.flatnonzero(odd).tolist(), why)


def _summaries(values: np.ndarray) -> dict[int, str]:
    """Summaries are added after the samples or before them, so only the ends are tried."""
    count = values.shape[1]
    sd = np.nanstd(values, axis=1)
    for trailing in range(1, min(count - 1, 6)):
        for own in (list(range(count - trailing, count)), list(range(trailing))):
            others = np.delete(values, own, axis=1)
            low, high = extremes(others.T)
            statistics = {"mean": np.nanmean(others, axis=1), "lowest": low, "highest": high}
            statistics |= {"median": median(others)}
            statistics |= {"standard deviation": np.nanstd(others, axis=1, ddof=1)}
            found = {
                at: f"the {name} of the samples"
                for at in own
                for name, summary in statistics.items()
                if _matches(values[:, at], summary, sd, count)
                and not (others == values[:, [at]]).all(axis=0).any()  # a sample entered twice
            }
            if found:
                return found
    mean = np.nanmean(values, axis=1)  # a mean among the samples is also the mean of all
    nearest = int(np.nan_to_num(np.abs(values - mean[:, None]), nan=9).max(axis=0).argmin())
    matches = _matches(values[:, nearest], mean, sd, count)
    return {nearest: "the mean of the samples"} if matches else {}


def _matches(line: np.ndarray, summary: np.ndarray, sd: np.ndarray, lines: int) -> bool:
    telling = ~np.isnan(line + summary) & (sd > 1e-9)
    if telling.sum() < 3:
        return False
    distance = np.abs(line - summary)[telling].max() / sd[telling]
    return bool(median(distance) < 0.1 and lines * np.minimum(distance, 1).prod() < BY_CHANCE)
