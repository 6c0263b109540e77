import numpy as np
import onnxruntime
import pytest
from sklearn import linear_model
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from sklearn.utils.estimator_checks import check_estimator

import cpgclock
from cpgclock import models
from cpgclock.clock.interval import logistic_quantile
from cpgclock.clock.onnx_core import run_core
from cpgclock.estimators.method import parse_method
from cpgclock.kernels.view import View
from cpgclock.training.prediction_intervals import fit_interval


@pytest.fixture(scope="module")
def data(simulated):
    betas, ages = simulated
    strongest = betas.corrwith(ages).abs().nlargest(15).index.sort_values()
    return betas[strongest].fillna(0.5).astype(np.float32).astype(float), ages


def in_onnx(clock, x):
    session = onnxruntime.InferenceSession(clock.to_onnx())
    return session.run(["estimate"], {"betas": x[clock.sites].to_numpy()})[0]


@pytest.mark.parametrize(
    ("model", "reference", "tolerance"),
    [
        ("linear", linear_model.LinearRegression(), 1e-6),
        ("bayesian-ridge", linear_model.BayesianRidge(), 1e-5),
        ("svr:c=0.1", SVR(kernel="linear", C=0.1), 0.05),
        ("lasso:penalty=0.02", linear_model.Lasso(0.02, tol=1e-12, max_iter=10**5), 1e-3),
        (
            "elastic-net:0.3:penalty=0.05",
            linear_model.ElasticNet(0.05, l1_ratio=0.3, tol=1e-12),
            1e-3,
        ),
    ],
)
def test_linear_clocks_are_scikit_learns_models(model, reference, tolerance, data):
    x, y = data
    pipeline = make_pipeline(StandardScaler(), reference).fit(x, (y - y.mean()) / y.std(ddof=0))
    result = cpgclock.train(x, y, select="none", model=model, folds=2)
    found = in_onnx(result.clock, x)
    np.testing.assert_allclose(
        found, y.mean() + y.std(ddof=0) * pipeline.predict(x), atol=tolerance, rtol=0
    )
    estimator = parse_method(model, models.MODELS, "model").fit(x, y)
    np.testing.assert_allclose(found, estimator.predict(x), atol=0.05, rtol=0)
    np.testing.assert_allclose(x @ estimator.coef_ + estimator.intercept_, estimator.predict(x))


def test_boosted_trees_agree_even_on_their_thresholds(data):
    (x, y), model = (part.to_numpy() for part in data), models.GradientBoosting()
    reference = model.booster(x.astype(np.float32).astype(float), y, 0)
    probes = []
    for at, tree in enumerate(reference.dump_model()["tree_info"]):
        site, threshold = map(tree["tree_structure"].get, ("split_feature", "threshold"))
        single = np.float32(threshold)
        for value in (threshold, single, np.nextafter(single, 2), np.nextafter(single, -2)):
            probes.append(np.where(np.arange(15) == site, value, x[at % len(x)]))
    probes = np.array(probes, np.float32).astype(float)
    ours = run_core(model.fit(x, y).model_.equation.onnx_model.content, probes)
    np.testing.assert_allclose(ours, reference.predict(probes), atol=1e-3, rtol=0)


def test_a_kernel_svr_needs_consent_and_agrees(data, tmp_path):
    x, y = data
    with pytest.raises(cpgclock.InputError, match="allow_training_data=True"):
        cpgclock.train(x, y, model="svr:rbf")
    result = cpgclock.train(x, y, select="none", model="svr:rbf", folds=2, allow_training_data=True)
    result.clock.save(tmp_path / "svr.yaml")
    spread = y.std(ddof=0)
    reference = make_pipeline(StandardScaler(), SVR(C=spread, epsilon=0.1 * spread, tol=1e-6)).fit(
        x, y
    )
    loaded = cpgclock.load_clock(tmp_path / "svr.yaml")
    np.testing.assert_allclose(in_onnx(loaded, x), reference.predict(x), atol=5e-3)
    np.testing.assert_allclose(loaded.score(x)["estimate"], in_onnx(loaded, x), atol=1e-6)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", models.MODELS)
def test_models_pass_the_estimator_checks(name):
    settings = {"trees": 15, "rate": 0.4} if name == "gradient-boosting" else {}
    check_estimator(models.MODELS[name](**settings), on_skip=None)


def test_auto_learns_curves_and_extrapolates_tamely():
    random = np.random.default_rng(0)
    x = random.uniform(0.3, 0.6, (600, 3))
    y = 40 + 600 * (x[:, 0] - 0.4) ** 2 + 60 * x[:, 1] + random.normal(0, 0.5, 600)
    auto, line = (model.fit(x[:400], y[:400]) for model in (models.Auto(), models.Linear()))
    assert (
        np.abs(auto.predict(x[400:]) - y[400:]).mean()
        < 0.3 * np.abs(line.predict(x[400:]) - y[400:]).mean()
    )
    far = auto.predict(np.array([[level, 0.45, 0.45] for level in (0.8, 0.9, 1.0)]))
    first, second = np.diff(far) / (0.1 * line.coef_[0])
    assert first == pytest.approx(second)
    assert 0.5 < first < 1.5


def test_auto_takes_the_logarithm_only_where_children_need_it():
    random = np.random.default_rng(0)
    ages = np.r_[random.uniform(0, 15, 200), random.uniform(15, 80, 200)]
    course = np.where(ages < 20, np.log((ages + 1) / 21), (ages - 20) / 21)
    for signal, kind in ((course, "log-linear"), (ages / 20, "identity")):
        x = signal[:, None] + random.normal(0, 0.5, (400, 60))
        assert (
            models.Auto()
            .build(View.of(x, ages, names=list(map(str, range(60)))))
            .equation.transform.kind
            == kind
        )


def test_intervals_follow_errors_that_grow():
    random = np.random.default_rng(0)
    estimate = random.uniform(10, 90, 6000)
    actual = estimate + random.normal(size=6000) * estimate / 12
    interval = fit_interval(estimate[:1000], actual[:1000], np.arange(1000))
    inside = np.abs(actual - estimate) <= interval.scale(estimate) * logistic_quantile(0.95)
    for own in (estimate < 35, estimate > 65):
        assert inside[own].mean() == pytest.approx(0.95, abs=0.025)


def test_bayesian_ridge_with_more_sites_than_samples_is_scikit_learns(data):
    x, y = (part.to_numpy()[:10] for part in data)
    pipeline = make_pipeline(StandardScaler(), linear_model.BayesianRidge())
    expected = y.mean() + y.std() * pipeline.fit(x, (y - y.mean()) / y.std()).predict(x + 0.01)
    np.testing.assert_allclose(models.BayesianRidge().fit(x, y).predict(x + 0.01), expected, 1e-3)


def test_an_elastic_net_that_is_not_standardised_is_scikit_learns(data):
    x, y = (part.to_numpy() for part in data)
    reference = linear_model.ElasticNet(0.02, tol=1e-12).fit(x / x.std(axis=0).max(), y / y.std())
    ours = models.ElasticNet(penalty=0.02, standardise=False).fit(x, y)
    np.testing.assert_allclose(
        ours.coef_ * x.std(axis=0).max() / y.std(), reference.coef_, atol=1e-4
    )


@pytest.mark.parametrize("loss", ["absolute_error", "squared_error", "quantile", "huber"])
def test_boosting_is_as_accurate_as_scikit_learns(loss):
    cohort = cpgclock.simulate(700, 20)
    x, y = cohort.to_frame().fillna(0.5).to_numpy(), cohort.target().values
    ours = models.GradientBoosting(100, 0.1, loss=loss)
    theirs = GradientBoostingRegressor(
        loss=loss, learning_rate=0.1, subsample=0.6, max_depth=4, alpha=0.6, random_state=0
    )
    errors = [
        np.abs(m.fit(x[:300], y[:300]).predict(x[300:]) - y[300:]).mean() for m in (ours, theirs)
    ]
    assert errors[0] < 1.06 * errors[1]
