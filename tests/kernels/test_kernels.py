"""The numeric kernels against scikit-learn and NumPy."""

import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import ExtraTreesRegressor, RandomForestRegressor
from sklearn.linear_model import ElasticNet, Ridge

from conftest import ROOT, run
from cpgclock.kernels import elastic_net, forest
from cpgclock.kernels.folds import assign_folds
from cpgclock.kernels.moments import moments
from cpgclock.kernels.ridge import subset_errors
from cpgclock.kernels.subsets import best_subset
from cpgclock.kernels.view import View, largest
from cpgclock.runtime import threads


def problem(samples, sites, seed=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=(samples, sites)) + 0.5 * random.normal(size=(samples, 1))
    y = x[:, :4] @ [3, -2, 1.5, 1] + random.normal(size=samples)
    return x.astype(np.float32), (y - y.mean()) / y.std()


@given(st.integers(0, 10**6))
def test_moments_of_each_set_are_those_of_its_own_filled_samples(seed):
    random = np.random.default_rng(seed)
    x, y = problem(30, 6, seed)
    x[random.random(x.shape) < 0.1] = np.nan
    x[:, 5] = 0.3
    row_sets = [random.permutation(30)[:size] for size in (30, 20, 15)]
    for rows, found in zip(row_sets, moments(x.T.copy(), np.arange(6), y, row_sets), strict=True):
        filled = np.where(np.isnan(x[rows]), np.nanmean(x[rows], axis=0), x[rows])[:, :5]
        np.testing.assert_allclose(found.mean[:5], filled.mean(axis=0), atol=1e-5)
        np.testing.assert_allclose(found.spread, [*filled.std(axis=0), 0], atol=1e-5)
        np.testing.assert_allclose(
            found.correlation[:5], np.corrcoef(y[rows], filled.T)[0, 1:], atol=1e-5
        )
        assert list(found.missing) == list(np.isnan(x[rows]).sum(axis=0))


@pytest.mark.parametrize("l1_ratio", [0.1, 0.5, 1.0])
def test_paths_reach_scikit_learns_objective_in_every_fold(l1_ratio, monkeypatch):
    monkeypatch.setattr(elastic_net, "WORKING_SET", 30)  # so that the checks have work to do
    view = View.of(*problem(80, 600))
    z, y, masks = view.z_scores(slice(None)).T.astype(float), view.target, view.inner_folds(3)
    path = elastic_net.PenaltyPath(view, y, masks, l1_ratio)
    for found in list(path.follow(path.penalties(25, 0.03)))[6::6]:
        for fold, mask in enumerate(masks):
            theirs = ElasticNet(found.penalty, l1_ratio=l1_ratio, tol=1e-9, max_iter=10**5).fit(
                z[mask], y[mask]
            )
            ours = np.bincount(found.features, found.coefficients[fold], 600)

            def objective(w, mask=mask, penalty=found.penalty):
                size = l1_ratio * np.abs(w).sum() + (1 - l1_ratio) * (w @ w) / 2
                return (y - z @ w)[mask].var() / 2 + penalty * size

            assert np.count_nonzero(ours) > 0
            assert objective(ours) == pytest.approx(objective(theirs.coef_), rel=1e-4)
            np.testing.assert_allclose(found.residuals[fold], y - theirs.predict(z), atol=0.03)


@pytest.mark.parametrize("reference", [RandomForestRegressor, ExtraTreesRegressor])
def test_importances_are_close_to_scikit_learns(reference):
    x, y = problem(300, 150)
    extra = reference is ExtraTreesRegressor
    levels = forest.binned(View.of(x, y), extra)
    ours = forest.importances(levels, np.arange(150), y, 200, np.random.default_rng(0), extra=extra)
    theirs = reference(60, random_state=0).fit(x, y).feature_importances_
    assert ours.sum() == pytest.approx(1)
    np.testing.assert_allclose(ours, theirs, atol=0.03)
    assert ours[4:].sum() == pytest.approx(theirs[4:].sum(), abs=0.03)


def test_importances_among_thousands_of_features_are_close_to_scikit_learns():
    x, y = problem(200, 2500)
    levels, random = forest.binned(View.of(x, y)), np.random.default_rng(0)
    ours = forest.importances(levels, np.arange(2500), y, 200, random, least_split=15)
    reference = RandomForestRegressor(20, min_samples_split=15, random_state=0)
    theirs = reference.fit(x, y).feature_importances_
    np.testing.assert_allclose(ours, theirs, atol=0.05)
    assert ours[4:].sum() == pytest.approx(theirs[4:].sum(), abs=0.03)


def test_ties_favour_no_column_and_threads_change_nothing():
    x, y = problem(200, 4)
    levels, copies = forest.binned(View.of(x, y)), np.zeros(3000, int)
    results = []
    for jobs in (1, 3):
        with threads(jobs):
            results.append(forest.importances(levels, copies, y, 300, np.random.default_rng(0)))
    np.testing.assert_array_equal(*results)
    assert results[0][:1500].sum() == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("size", [1, 7, 50])
def test_subset_errors_are_those_of_ridge(size):
    x, y = problem(120, 80)
    x, y = x - x[:90].mean(axis=0), (y - y[:90].mean()).astype(np.float32)
    subsets = np.array(
        [np.random.default_rng(s).permutation(80)[:size] for s in range(5)], np.int32
    )
    ours = subset_errors(x[:90].T.copy(), x[90:].T.copy(), y[:90] @ x[:90], y[90:], subsets, 10.0)
    fits = [Ridge(10).fit(x[:90, s], y[:90]).predict(x[90:, s]) for s in subsets]
    np.testing.assert_allclose(ours, np.mean((fits - y[90:]) ** 2, axis=1), rtol=1e-3)


def test_swaps_undo_a_greedy_first_choice():
    random = np.random.default_rng(0)
    x = random.normal(size=(500, 6))
    y = x[:, 0] + x[:, 1]
    x[:, 2] = y + 0.7 * random.normal(size=500)  # the best single site, but not in the best three
    y = y + 0.3 * x[:, 3]
    problem = x.T @ x, (x.T @ y)[None], 1  # with one point, this is least squares
    assert list(best_subset(*problem, 1)) == [2]
    assert set(best_subset(*problem, 3)) == {0, 1, 3}
    assert list(best_subset(*problem, 2, fixed=1)) == [0, 1]


@given(st.lists(st.integers(0, 5), min_size=1, max_size=30), st.integers(0, 40))
def test_largest_is_a_stable_sort(scores, count):
    expected = sorted(np.argsort(-np.array(scores), kind="stable")[:count])
    assert list(largest(np.array(scores), count)) == expected


@given(st.lists(st.integers(0, 12), min_size=2, max_size=60), st.integers(2, 10))
def test_folds_keep_groups_whole_and_none_is_empty(groups, count):
    random = np.random.default_rng(0)
    fold = assign_folds(random.random(len(groups)), np.array(groups), count, random)
    assert len(set(zip(groups, fold, strict=True))) == len(set(groups))
    assert set(fold) == set(range(min(count, len(set(groups)))))


def test_kernels_are_cached_where_the_install_cannot_be_written(tmp_path):
    run("cp", "-r", ROOT / "python/cpgclock", tmp_path)
    run("rm", "-rf", tmp_path / "cpgclock/kernels/__pycache__")
    (tmp_path / "cpgclock/kernels/__pycache__").write_text("blocks the folder, even for root")
    code = "import cpgclock.kernels.elastic_net as e; print(e._centre(e.np.eye(2), 2))"
    places = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
    assert run(sys.executable, "-c", code, env=places).strip() == "[0.25 0.25]"
    assert list((tmp_path / "cache").rglob("*.nbc"))
