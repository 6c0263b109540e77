"""The quantile matching within BMIQ, against SciPy's distributions."""

import numpy as np
import pytest
from scipy.stats import beta

from cpgclock.clock.steps.bmiq import _same_quantiles


@pytest.mark.parametrize("count", [5, 1000])
def test_few_values_and_many_keep_their_quantiles(count):
    random = np.random.default_rng(0)
    for shapes, target in np.exp(random.uniform([-1, 1], [2.5, 5], (50, 2, 2))):
        values = np.r_[0, 1e-9, beta(*shapes).ppf(random.uniform(0, 0.9999, count))]
        expected = beta(*target).ppf(beta(*shapes).cdf(values))
        np.testing.assert_allclose(_same_quantiles(values, shapes, target), expected, atol=1e-10)
