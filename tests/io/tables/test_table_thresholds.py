"""Each threshold of the table readers, with a case on either side of it."""

import warnings

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.data import scales
from cpgclock.io.formats import FORMATS
from cpgclock.io.tables import labels, long, matrix, views
from cpgclock.io.text import opening

IDS = ["S1", "S2", "S3", "S4"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def betas(n_sites=12, n_samples=4, name="GENE{}"):
    """Returns sites in rows, at which the samples differ a little."""
    noise = np.random.default_rng(0).normal(0, 0.01, (n_sites, n_samples))
    sites = pd.Index([name.format(at) for at in range(n_sites)], name="locus")
    levels = np.random.default_rng(1).permutation(np.linspace(0.3, 0.7, n_sites))[:, None]
    return pd.DataFrame((levels + noise).round(4), sites, [f"S{at + 1}" for at in range(n_samples)])


def probes(n_sites=12):
    return betas(n_sites, name="cg1{:07}")


def read(table, **options):
    table.to_csv("t.csv")
    return cpgclock.read("t.csv", **options)


def sites_of(table, **options):
    return list(read(table, **options).to_frame())


def with_row(table, name, values):
    return pd.concat(
        [table, pd.DataFrame([np.broadcast_to(values, table.shape[1])], [name], table.columns)]
    ).rename_axis("locus")


def refusal(work):
    try:
        work()
    except InputError as error:
        return str(error)
    return ""


def takes_p_values(level, usual=0.5):
    values = betas() - 0.5 + usual if usual > 0.3 else betas() * usual * 2
    return len(read(values.join((0 * values + level).add_suffix("_P")))) == 4


def refuses_unnamed_p_values(level):
    return "look like p-values" in refusal(lambda: read(betas(12, 2).assign(a=level, b=level)))


def drops_a_statistic(spread, shift):
    profile = betas()["S1"] - 0.2
    table = pd.DataFrame(
        {x: profile + spread * at for x, at in zip(IDS, (-1, 0, 0, 1), strict=True)}
    )
    return "MAF" not in read(table.assign(MAF=profile + shift)).samples


def forgives_a_slip(n_sites):
    table = betas(n_sites).rename(columns={"S4": "S4_M"})
    table.iloc[0, 3] = -0.5
    return "S4_M" in read(table).samples


def drops_an_estimate(correlation):
    wave, other = (np.tile(x, 4) for x in ([1, 1, -1, -1], [1, -1, 1, -1]))
    estimate = 50.5 + 9 * (correlation * wave + np.sqrt(1 - correlation**2) * other)
    table = with_row(with_row(100 * betas(12, 16), "Age", 50 + 9 * wave), "Predicted", estimate)
    return "Predicted" not in read(table, scale="percent").matrix()[0].sites


def drops_rising_numbers(n_sites):
    table = (100 * betas(n_sites)).round().assign(X=2 * np.arange(n_sites) + 3)
    return "X" not in read(table, scale="percent").samples


def drops_a_mean(error):
    table = betas() + np.random.default_rng(2).uniform(0, 1e-4, (12, 4))
    return "Mean" not in read(table.assign(Mean=table.mean(axis=1) + error)).samples


def counts_agree(error):
    columns = {"methylated": [10.0], "depth": [40.0], "value": [25.0 + error]}
    return FORMATS["counts-and-depth"].fits({k: np.array(x) for k, x in columns.items()}).all()


def keeps_a_site(scale, value):
    table = {"beta": betas(), "percent": 100 * betas(), "m": 8 * betas() - 4}[scale]
    return "X1" in sites_of(with_row(table, "X1", value), scale=scale)


def accepts_a_beta(value):
    table = probes()
    table.iloc[0, 0] = value
    return not refusal(lambda: sites_of(table))


def pairs(total, least=None):
    totals = 0 * probes() + total
    totals.iloc[0, 0] = least or total
    methylated = (probes() * totals).round()
    return methylated.add_suffix("_M").join((totals - methylated).add_suffix("_U"))


def drops_lines_off_the_scale(count):
    large = {f"v{at}": 1000.5 + np.arange(12) for at in range(count)}
    return len(read(betas(12, 1).assign(**large))) == 1


def finds_sites_after(count, table):
    notes = pd.DataFrame({f"v{at}": 1000.5 for at in range(count)}, table.index)
    pd.concat(
        [notes, table.assign(last=0.5).reset_index(names="").set_index(table.index)], axis=1
    ).to_csv("t.csv", index=False)
    options = {"sites_in": "rows", "ignore": list(notes)}
    return (
        not refusal(lambda: cpgclock.read("t.csv", **options).take(["x"]))
        and table.index[0] in cpgclock.read("t.csv", **options).source.first_sites
    )


def finds_an_age_at(place):
    table = betas(3000, 2).T.rename_axis("")
    table.insert(place, "Age (y)", [30, 40])
    return not refusal(lambda: read(table))


def examines_a_stray_at(place, n_samples):
    table = betas(place + 1, n_samples).T.rename_axis("sample")
    table.iloc[:, place] = 1000.5
    return bool(cpgclock.read(table).source.layout.left_out)


def sees_two_sites_swapped_among(n_sites):
    table = probes(n_sites)
    names = table.index[[0, 2, 1, *range(3, n_sites)]]
    return "names sites too" in refusal(lambda: read(table.assign(again=names)))


def judges_a_late_locus(place):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(opening, "CHUNK", 4096)
        return bool(read(with_row(betas(place, 2), "N1", 1000.5)).source.layout.left_out)


def takes_for_positions(number):
    table = pd.DataFrame({str(number): number, "b": 0.5}, probes().index)
    return "positions but no header" in refusal(lambda: read(table, scale="raw"))


def averages_repeats(count):
    return not refusal(lambda: sites_of(pd.concat([probes(), probes()[:count]])))


def is_blank(value, n_sites=9, scale="beta"):
    return scales.off_scale(np.full((1, n_sites), value), scale)[0]


def imports_a_power(power):
    terms = pd.DataFrame({"cpg": ["cg00000029"], "coef": 1.0, "power": power})
    return "one power" not in refusal(lambda: cpgclock.import_clock(terms, intercept=20))


def reads_a_sheet_of(n_columns):
    pd.DataFrame("x", IDS, range(n_columns)).to_csv("s.csv", index_label="sample")
    return not refusal(lambda: read(betas(), samples="s.csv"))


def allows_pairs(count):
    none = np.empty(0, int)
    return not refusal(lambda: long._check_pairs("t", ["a"] * count, ["b"] * count, none, none))


# For each threshold: a test, a value for which it holds, and one for which it does not.
THRESHOLDS = {
    "SMALL_P": (takes_p_values, 0.03, 0.07),
    "TINY_P": (refuses_unnamed_p_values, 0.0005, 0.003),
    "P_GAP": (lambda level: takes_p_values(level, usual=0.06), 0.006, 0.02),
    "FAR_TIMES": (lambda spread: drops_a_statistic(spread, 0.27), 0.06, 0.14),
    "FAR_SHARE": (lambda shift: drops_a_statistic(0.001, shift), 0.2, 0.05),
    "CELLS_FOR_A_SLIP": (forgives_a_slip, 6, 3),
    "LEAST_CORRELATION": (drops_an_estimate, 0.85, 0.5),
    "RISING_CELLS": (drops_rising_numbers, 40, 9),
    "FLOAT32_DIGITS": (drops_a_mean, 1e-7, 2e-5),
    "ROUNDING": (counts_agree, 0.9, 3),
    "BETA_RANGE low": (accepts_a_beta, -0.05, -0.2),
    "BETA_RANGE high": (accepts_a_beta, 1.05, 1.2),
    "SCALE_ENDS beta": (lambda value: keeps_a_site("beta", value), 1.05, 1.5),
    "SCALE_ENDS percent": (lambda value: keeps_a_site("percent", value), 104.5, 150.5),
    "SCALE_ENDS m": (lambda value: keeps_a_site("m", value), 12.5, 35.5),
    "LEAST_USUAL_SIGNAL": (lambda total: read(pairs(total)).has_depth, 500, 2000),
    "LEAST_SIGNAL": (lambda least: "several" in refusal(lambda: read(pairs(5000, least))), 25, 120),
    "MOST_STRAY_LINES": (drops_lines_off_the_scale, 2, 6),
    "FIRST_COLUMNS": (lambda count: finds_sites_after(count, probes()), 20, 80),
    "NAME_COLUMNS": (lambda count: finds_sites_after(count, betas()), 2, 8),
    "HEADER_ENDS": (finds_an_age_at, 150, 700),
    "EXAMINED_SITES": (sees_two_sites_swapped_among, 45, 250),
    "EXAMINED_CELLS": (lambda place: examines_a_stray_at(place, 500), 400, 1300),
    "EXAMINED_OTHERS": (lambda place: examines_a_stray_at(place, 2500), 150, 450),
    "EARLY_LOCI": (judges_a_late_locus, 1000, 4500),
    "POSITION_DIGITS": (takes_for_positions, 10_000, 100),
    "LONGEST_NAME": (lambda size: labels.label_of("x" * size + "_beta").role == "value", 150, 600),
    "MOST_REPEATED": (averages_repeats, 2, 8),
    "BLANK": (is_blank, 0.006, 0.025),
    "SITES_TO_TELL beta": (lambda count: is_blank(0.001, count), 5, 2),
    "SITES_TO_TELL percent": (lambda count: is_blank(0.001, count, "percent"), 5, 2),
    "SITES_TO_TELL m": (lambda count: is_blank(0.6, count, "m"), 14, 4),
    "HIGHEST_POWER": (imports_a_power, 3, 6),
    "MAX_COLUMNS": (reads_a_sheet_of, 2500, 8000),
    "MOST_CELLS": (allows_pairs, 15_000, 35_000),
}


@pytest.mark.parametrize("name", THRESHOLDS)
def test_a_threshold_lies_between_its_two_cases(name):
    holds, inside, outside = THRESHOLDS[name]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", cpgclock.CpgclockWarning)
        assert (bool(holds(inside)), bool(holds(outside))) == (True, False)


@pytest.mark.parametrize("is_turned", [False, True])
def test_what_bounds_time_and_memory_changes_no_value(is_turned, monkeypatch):
    table = probes(60)
    for module, name in (
        (matrix, "BLOCK_VALUES"),
        (matrix, "MANY_VALUES"),
        (views, "FLOAT32_FROM"),
    ):
        monkeypatch.setattr(module, name, 1)
    monkeypatch.setattr(opening, "CHUNK", 256)
    cohort = read(table.T if is_turned else table)
    np.testing.assert_array_equal(cohort.take(list(table.index))[0], table.T)
    np.testing.assert_array_equal(cohort.to_frame(), table.T.astype(np.float32))
