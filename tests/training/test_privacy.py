"""What two clocks reveal of the donor that they differ by."""

import numpy as np
import pandas as pd
import pytest

import cpgclock


@pytest.mark.parametrize(("model", "least", "most"), [("auto", 0, 3), ("linear", 13, 16)])
def test_how_often_the_difference_of_two_clocks_points_to_the_donor(model, least, most):
    cohort = cpgclock.simulate(160, 12, seed=1)
    betas = cohort.to_frame().astype(float)
    betas, ages = betas.fillna(betas.mean()), pd.Series(cohort.target().values, betas.index)
    whitened = np.linalg.svd(betas - betas.mean(), full_matrices=False)[0]

    def estimates(people):
        options = {"model": model, "select": "none", "include": list(betas), "folds": 2}
        return cpgclock.train(people, ages, **options).clock.score(betas)["estimate"].to_numpy()

    with_all, singled_out = estimates(betas), 0
    for donor in range(0, 160, 10):
        change = whitened.T @ (with_all - estimates(betas.drop(betas.index[donor])))
        likeness = np.abs(whitened @ change) / np.linalg.norm(whitened, axis=1)
        singled_out += likeness.argmax() == donor
    assert least <= singled_out <= most


def test_the_summaries_of_two_clocks_do_not_give_a_donors_values(simulated):
    betas, ages = simulated[0].fillna(0.5).iloc[:, :12], simulated[1]
    options = {"include": list(betas), "max_cpgs": 12, "folds": 2}
    one, other = (cpgclock.train(betas[at:], ages, **options).clock.spec for at in (0, 1))
    donor, sd = betas[one.sites].iloc[0], betas[one.sites].std()
    middles = [
        [np.mean(curve.knots[1:-1]) for curve in spec.model[0].curves] for spec in (one, other)
    ]
    for a, b in ((one.fills, other.fills), middles):
        assert np.median(np.abs(160 * np.array(a) - 159 * np.array(b) - donor) / sd) > 0.3
    assert one.age_range[0] < ages.min() < ages.max() < one.age_range[1]
