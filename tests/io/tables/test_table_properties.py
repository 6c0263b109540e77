"""Names and order decide nothing, and every sample is accounted for."""

import warnings

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.io.tables import labels
from cpgclock.parsing.column_names import SAMPLE_HEADS, SITE_HEADS

CLOCK = cpgclock.load_clock("hannum2013")
LABELS = [
    *("P", "det", "pval", "Detection Pval", "QC", "status", "M", "U", "meth", "unmeth"),
    *("Methylated Signal", "Unmethylated Signal", "Signal_A", "Signal_B", "numCs", "numTs"),
    *("beta", "value", "pct", "cov", "coverage", "depth", "total", "reads", "beads", "1", "SE"),
]
WORDS = sorted(
    {
        *(*LABELS, *labels.STATISTICS, *labels._ANNOTATION, *SAMPLE_HEADS, *SITE_HEADS),
        *(
            "age",
            "Sex",
            "Predicted",
            "Failed",
            "NA",
            "Chronic_1",
            "RS1001",
            "cg00000029",
            "chr1:100",
        ),
        *("X", "V1", "0", "1", "2", "0.5", "1e3", "Müller", "100% methylated", "a,b", "a;b", "#12"),
    }
)


def new_names(random, count):
    """Returns distinct names: the reader's own words, pairs as formats have them, or any text."""
    kind = random.integers(4)
    first, second = random.choice(["", *LABELS], 2, replace=False)
    pattern = random.choice(["{0}_{1}", "{0} {1}", "{0}.{1}", "{0}-{1}", "{1}_{0}"])
    names = {}
    while len(names) < count:
        at = len(names)
        if kind == 0:
            label = (first, second)[at % 2]
            name = pattern.format(f"S{at // 2}", label) if label else f"S{at // 2}"
        elif kind == 1:
            name = random.choice(WORDS)
        elif kind == 2:
            name = pattern.format(f"S{random.integers(3)}", random.choice(LABELS))
        else:
            name = "".join(
                random.choice(list("abcmpuMPU0123_-. %é"), random.integers(1, 7))
            ).strip()
        if name:
            names.setdefault(name.lower(), str(name))
    return list(names.values())


def cohort(random):
    """Returns [sites, samples] on a random scale, that scale, and the betas."""
    noise = random.normal(0, 0.35, (len(CLOCK.sites), 2 * random.integers(1, 7)))
    odds = (CLOCK.spec.fills / (1 - CLOCK.spec.fills))[:, None] * np.exp(noise)
    betas = pd.DataFrame(odds / (1 + odds), CLOCK.sites).round(4).clip(0.001, 0.999)
    scale = random.choice(["beta", "percent", "m"])
    values = {"beta": betas, "percent": 100 * betas, "m": np.log2(betas / (1 - betas))}[scale]
    return values, str(scale), betas


def saved(table, random, path):
    """Returns the table in a random order and layout."""
    table = table.sample(frac=1, random_state=random).sample(frac=1, axis=1, random_state=random)
    layout = random.choice(["rows", "columns", "long", "frame"])
    if layout == "frame":
        return table.T
    if layout == "long":
        table = table.stack().rename_axis(["cpg", "sample"]).rename("value")
    (table.T if layout == "columns" else table).to_csv(path)
    return path


def outcome(seed, path):
    random = np.random.default_rng(seed)
    values, scale, betas = cohort(random)
    names = new_names(random, values.shape[1])
    data = saved(values.set_axis(names, axis=1), random, path)
    try:
        scores = CLOCK.score(data, scale=scale)
    except InputError as error:
        assert 'format="matrix"' in str(error), names
        scores = CLOCK.score(data, scale=scale, format="matrix")
    assert sorted(scores["sample"]) == sorted(names)
    expected = CLOCK.evaluate(betas.T.to_numpy()).estimate
    np.testing.assert_allclose(scores.set_index("sample")["estimate"][names], expected, atol=1e-6)


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_names_and_order_change_no_estimate(first, tmp_path):
    for seed in range(first, first + 50):
        outcome(seed, tmp_path / "t.csv")


def test_samples_in_are_samples_out_and_those_named(tmp_path):
    left_out = 0
    for seed in range(100):
        random = np.random.default_rng(seed)
        values, scale, _ = cohort(random)
        odd = [
            values.mean(axis=1),
            values.std(axis=1),
            0 * values[0],
            1e5 * values[0],
            "text",
            np.nan,
        ]
        for at in random.choice(len(odd), 2, replace=False):
            values[values.shape[1]] = odd[at]
        names = new_names(random, values.shape[1])
        table = values.set_axis(names, axis=1)
        (table.T if seed % 2 else table).to_csv(tmp_path / "t.csv")
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                read = cpgclock.read(tmp_path / "t.csv", scale=scale)
            except InputError:
                continue
        said = " ".join(str(x.message) for x in caught if "left out" in str(x.message))
        lost = [name for name in table if name not in read.samples]
        assert all(repr(name) in said for name in lost), (seed, lost)
        left_out += len(lost)
    assert left_out > 30


def panel(random, cohorts):
    """Returns a few sites of a few people in whole percentages, with their ages."""
    betas, ages = cohorts[random.integers(len(cohorts))]
    people = random.choice(len(betas), random.integers(20, 31), replace=False)
    sites = random.choice(
        betas.shape[1], random.integers(3, min(10, betas.shape[1] + 1)), replace=False
    )
    table = (100 * betas.iloc[people, sites].astype(float)).round().astype("Int64")
    ids = random.choice(["P{:02}", "{}", "Case {}"])
    table.index = pd.Index([ids.format(at + 1) for at in range(len(people))], name="Sample")
    table.columns = [f"GENE{at}_{at % 3}" for at in range(len(sites))]
    return table.assign(Age=ages[people].round())


def count_losses(cohorts, count, path):
    """Returns how many panels lose a sample or a site, and how many are refused."""
    lost = refused = 0
    for seed in range(count):
        table = panel(np.random.default_rng(seed), cohorts)
        (table.T if seed % 2 else table).to_csv(path, index_label="")
        try:
            frame = cpgclock.read(path, scale="percent").to_frame()
        except InputError:
            refused += 1
            continue
        expected = table.drop(columns="Age").astype(float) / 100
        is_whole = list(frame.index) == list(table.index) and set(frame) == set(expected)
        lost += not (is_whole and np.allclose(frame[expected.columns], expected, equal_nan=True))
    return lost, refused


def test_small_rounded_panels_lose_nobody(population, tmp_path):
    cohorts = [(population[0], population[1].to_numpy())]
    assert count_losses(cohorts, 100, tmp_path / "t.csv") == (0, 0)


def test_a_thousand_panels_of_real_cohorts_lose_nobody(real, tmp_path):
    names = [
        "forensic",
        "hannum",
        "johansson",
        "dog-rrbs",
        "false-killer-whale",
        "arthritis",
        "mouse-amplicon",
    ]
    read = [real(name) for name in names]
    cohorts = [(x.to_frame(), np.array(x.cells("age"), float)) for x in read]
    lost, refused = count_losses(cohorts, 1000, tmp_path / "t.csv")
    assert (lost, refused <= 2) == (0, True), refused
