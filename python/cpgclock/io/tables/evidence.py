"""Whether a line's values bear out a name such as `Mean`, `MAF` or `Predicted`."""

import warnings
from collections.abc import Sequence

import numpy as np

from cpgclock.data.scales import BETA_RANGE, median
from cpgclock.io.formats.tables import ROUNDING
from cpgclock.io.tables.labels import STATISTICS
from cpgclock.io.tables.lines import Line, numbers_of
from cpgclock.parsing.column_names import is_index

# A statistic is far if it is so many times as far as any sample, and at this share of the scale.
# Both were chosen on simulated tables, so that SDs and allele frequencies go and a mean does not.
FAR_TIMES, FAR_SHARE = 3, 0.1
CELLS_FOR_A_SLIP = 4  # in a line of so many, one value out of range may be a slip of the pen
# A clock that is worth its name correlates with age at least so well, even in a narrow cohort.
LEAST_CORRELATION = 0.7
FLOAT32_DIGITS = 6
RISING_CELLS = 20  # no sample's values rise over so many sites


def is_serial(line: Line) -> bool:
    """Return whether a line counts its cells, in any order."""
    steps = np.diff(np.sort(line.numbers))
    return bool(len(steps) and line.numbers.min() <= 1 and (steps == 1).all())


def counts_rows(line: Line) -> bool:
    """Return whether a line is named as row numbers are, and holds such numbers."""
    if not line.is_whole or line.count < len(line.cells) or not is_index(line.name):
        return False
    if not line.name or line.name.lower().startswith("unnamed"):
        return True
    rises = line.count >= RISING_CELLS and (np.diff(line.numbers) > 0).all()
    return bool(rises or is_serial(line)) and not line.name.isdigit()


def is_out_of_range(line: Line, scale: str, end: float) -> bool:
    """Return whether more of a line's values than a slip explains are no betas or percentages."""
    start = BETA_RANGE[0] / BETA_RANGE[1] * end
    n_outside = ((line.numbers < start) | (line.numbers > end)).sum()
    n_slips = 1 if line.count >= CELLS_FOR_A_SLIP else 0
    return scale in ("beta", "percent") and bool(n_outside > n_slips)


def is_a_rest(line: Line, peers: Sequence[Line], end: float) -> bool:
    """Return whether a line and one of its peers add up to all of the DNA."""
    errors = [np.abs(peer.numbers + line.numbers - end / BETA_RANGE[1]) for peer in peers]
    return any(np.fmax.reduce(error) < ROUNDING * end for error in errors)


def equal_statistic(line: Line, peers: Sequence[Line]) -> str:
    """Return the word of a line's name for the statistic of its peers that it equals."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore", RuntimeWarning)  # a site with no values gives NaN
        for name in line.statistics if len(peers) > 1 else ():
            if (function := STATISTICS[name]) and _equals(
                line.numbers, numbers_of(peers), function
            ):
                return name
    return ""


def _equals(numbers: np.ndarray, peers: np.ndarray, function: str) -> bool:
    """Return whether numbers are a NumPy function of the peers, as far as both are rounded."""
    results = [getattr(np, function)(peers, axis=0)]
    if function in ("nanstd", "nanvar"):
        results.append(getattr(np, function)(peers, axis=0, ddof=1))
    known = ~np.isnan(numbers + peers.sum(axis=0))
    if function in ("nanmean", "nansum") and known.sum() > len(peers):
        # With more sites than samples, a fit shows which of them `mean_cases` is the mean of.
        weights = np.linalg.lstsq(peers[:, known].T, numbers[known])[0].clip(0)
        chosen = peers[weights >= weights.max() / 2]
        results += [getattr(np, function)(chosen, axis=0)] if len(chosen) > 1 else []
    tolerance = (_last_digit(numbers) + _last_digit(peers) / np.sqrt(len(peers))) / 2
    return any(np.nanmax(np.abs(numbers - result)) <= tolerance for result in results)


def _last_digit(values: np.ndarray) -> float:
    """Return the step that the values were rounded to, down to what float32 keeps."""
    for digits in range(FLOAT32_DIGITS):
        if np.allclose(values, values.round(digits), 0, 10.0**-digits / 1000, equal_nan=True):
            return 10.0**-digits
    return 10.0**-FLOAT32_DIGITS


def is_far(line: Line, peers: Sequence[Line], end: float) -> bool:
    """Return whether a line lies much farther from the peers' median than any of them does."""
    if len(peers) < 2:  # one sample does not show how far apart samples are
        return False
    distances = np.abs(numbers_of([line, *peers]) - median(numbers_of(peers).T))
    means = np.nansum(distances, axis=1) / np.maximum((~np.isnan(distances)).sum(axis=1), 1)
    return bool(means[0] > max(FAR_TIMES * means[1:].max(), FAR_SHARE * end))


def follows(line: Line, ages: Line) -> bool:
    """Return whether a line rises with the samples' ages, as an estimate of them does."""
    known = ~np.isnan(line.numbers + ages.numbers)
    x, y = line.numbers[known], ages.numbers[known]
    is_varied = len(x) > 2 and np.isfinite(x + y).all() and x.std() * y.std() > 0
    return bool(is_varied and np.corrcoef(x, y)[0, 1] >= LEAST_CORRELATION)
