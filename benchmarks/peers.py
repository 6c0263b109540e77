"""The Python peers' side of each job. It needs no cpgclock, so any Python can run it."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

PENALTY = 0.02  # for %-RFE; near what tuning chooses on this array


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def load(path: str) -> tuple[np.ndarray, np.ndarray]:
    """The filled matrix [samples, sites] and the standardised ages."""
    y = np.fromfile(Path(path).with_suffix(".f64"))
    return np.fromfile(path, np.float32).reshape(-1, len(y)).T, y


def standardised(x: np.ndarray) -> np.ndarray:
    x = x - x.mean(axis=0)
    x /= x.std(axis=0)
    return x


def training_rows(count: int) -> list[np.ndarray]:
    return [np.flatnonzero(np.arange(count) % 10 != fold) for fold in range(10)]


def top(x: np.ndarray, y: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The first fold's samples, and the sites that correlate best within them."""
    x, y = x[training_rows(len(y))[0]], y[training_rows(len(y))[0]]
    return x[:, np.sort(np.argsort(-np.abs(y @ standardised(x)))[:count])], y


def creatures(count: int) -> np.ndarray:
    random = np.random.default_rng(0)
    return np.array([random.choice(10_000, 50, replace=False) for _ in range(count)], np.int32)


def cohort(folder: str) -> tuple[np.ndarray, np.ndarray]:
    """With missing values imputed by the mean."""
    import pandas as pd

    ages = pd.read_csv(Path(folder, "samples.csv"), index_col=0)["age"]
    betas = pd.read_csv(Path(folder, "betas.csv.gz"), index_col=0)[ages.index].T
    return betas.fillna(betas.mean()).to_numpy(), ages.to_numpy(float)


def screen(path: str) -> dict[str, Any]:
    from sklearn.feature_selection import f_regression

    x, y = load(path)
    seconds = 0.0
    for rows in training_rows(len(y)):
        part = x[rows]
        spent, (scores, _) = timed(lambda part=part, rows=rows: f_regression(part, y[rows]))
        seconds += spent
    return {"seconds": seconds, "sites": np.argsort(-scores)[:2000].tolist()}


def adelie(path: str) -> dict[str, Any]:
    import adelie as ad

    x, y = load(path)
    x = standardised(np.asfortranarray(x, float))
    options = {"alpha": 0.5, "early_exit": False, "n_threads": 2, "progress_bar": False}
    seconds, fit = timed(
        lambda: ad.grpnet(ad.matrix.dense(x, n_threads=2), ad.glm.gaussian(y), **options)
    )
    objectives = [
        np.mean((y - b - x[:, w.indices] @ w.data) ** 2) / 2
        + penalty * (np.abs(w.data).sum() / 2 + (w.data**2).sum() / 4)
        for w, b, penalty in zip(fit.betas, fit.intercepts, fit.lmdas, strict=True)
    ]
    return {"seconds": 11 * seconds, "penalties": list(fit.lmdas), "objectives": objectives}


def boruta(folder: str) -> dict[str, Any]:
    from boruta import BorutaPy
    from sklearn.ensemble import RandomForestRegressor

    x, y = cohort(folder)
    test = BorutaPy(RandomForestRegressor(n_jobs=-1), n_estimators="auto", random_state=0)
    return {
        "seconds": timed(lambda: test.fit(x, y))[0],
        "sites": np.flatnonzero(test.support_).tolist(),
    }


def boruta_fru(path: str) -> dict[str, Any]:
    import pandas as pd
    import pyarrow as pa
    from boruta_fru import Boruta

    x, y = top(*load(path), 2000)
    test, frame = Boruta(seed=0, threads=2), pd.DataFrame(x.astype(float)).rename(columns=str)
    seconds = timed(lambda: test.fit(frame, pd.Series(y)))[0]
    decisions = pa.table(test.final_decision(to_pycapsule=True).obj).to_pylist()
    confirmed = [
        int(name) for name, verdict in map(dict.values, decisions) if verdict == "Confirmed"
    ]
    return {"seconds": seconds, "sites": confirmed}


def extra_trees(path: str) -> dict[str, Any]:
    from sklearn.ensemble import ExtraTreesRegressor

    forest, data = ExtraTreesRegressor(2, n_jobs=2, random_state=0), load(path)
    seconds = timed(lambda: forest.fit(*data))[0]
    return {"seconds": 4 * seconds, "sites": np.argsort(-forest.feature_importances_)[:5].tolist()}


def rfe(path: str) -> dict[str, Any]:
    """One refit at each of a few widths, interpolated to every step."""
    from sklearn.linear_model import ElasticNet

    x, y = load(path)
    x, y = np.asfortranarray(standardised(x)), y.astype(np.float32)
    model = ElasticNet(alpha=PENALTY, l1_ratio=0.5)
    spent = {x.shape[1]: timed(lambda: model.fit(x, y))[0]}
    order = np.lexsort((-np.abs((y - model.predict(x)) @ x), -np.abs(model.coef_)))
    for width in (50_000, 5000, 500, 100):
        part = np.asfortranarray(x[:, np.sort(order[:width])])
        spent[width] = timed(lambda part=part: model.fit(part, y))[0]
    widths = [x.shape[1]]
    while widths[-1] > 100:
        widths.append(widths[-1] - max(1, widths[-1] // 100))
    known = sorted(spent)
    seconds = np.interp(widths, known, [spent[width] for width in known]).sum()
    return {"seconds": seconds, "sites": order[:1500].tolist()}


def genetic(path: str) -> dict[str, Any]:
    from sklearn.linear_model import Ridge

    x, y = top(*load(path), 10_000)
    x, mask = standardised(x), np.arange(len(y)) % 5 > 0
    train, held_out = np.asfortranarray(x[mask]), np.asfortranarray(x[~mask])

    def error(sites: np.ndarray) -> float:
        model = Ridge(10.0).fit(train[:, sites], y[mask])
        return float(np.mean((model.predict(held_out[:, sites]) - y[~mask]) ** 2))

    sample = creatures(3000)
    seconds, errors = timed(lambda: [error(sites) for sites in sample])
    return {"seconds": seconds * (3000 + 100 * 1500) / 3000, "errors": errors[:200]}


def forest_rate(path: str) -> dict[str, Any]:
    """Seconds for one random-forest tree on one site, with both cores busy."""
    from sklearn.ensemble import RandomForestRegressor

    x, y = top(*load(path), 10_000)
    return {"seconds": timed(lambda: RandomForestRegressor(8, n_jobs=2).fit(x, y))[0] / 8e4}


def boosting_data(folder: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The 111 sites that correlate best, the ages, and ten folds."""
    x, y = cohort(folder)
    return x[:, np.argsort(-np.abs(y @ standardised(x)))[:111]], y, np.arange(len(y)) % 10


def boosting(folder: str) -> dict[str, Any]:
    """Zhang's (2021) settings, in ten folds and on all samples."""
    from sklearn.ensemble import GradientBoostingRegressor
    from sklearn.model_selection import PredefinedSplit, cross_val_predict

    x, y, folds = boosting_data(folder)
    settings = {"n_estimators": 400, "learning_rate": 0.03, "subsample": 0.6, "max_depth": 4}
    model = GradientBoostingRegressor(loss="absolute_error", random_state=0, **settings)
    seconds, estimates = timed(
        lambda: cross_val_predict(model.fit(x, y), x, y, cv=PredefinedSplit(folds))
    )
    return {"seconds": seconds, "mae": np.abs(estimates - y).mean()}


def polars(path: str) -> dict[str, Any]:
    import polars as pl

    seconds, frame = timed(lambda: pl.read_csv(path, null_values="NA"))
    return {"seconds": seconds, "total": sum(frame[name].sum() for name in frame.columns[1:])}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](sys.argv[2]), default=float))
