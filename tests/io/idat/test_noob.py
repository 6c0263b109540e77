"""Betas from intensities, against minfi's and against the paper's formulas."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import cpgclock
from cpgclock import InputError
from cpgclock.io.intensities.manifests import ARRAYS, array_of, shipped_controls
from cpgclock.io.intensities.sources import channel_source
from cpgclock.keywords import checked_options
from cpgclock.options import Reading
from idat_files import Chip, write_pair


def table(path):
    return pd.read_csv(path, index_col=0)


def assert_as_minfi(cohort, expected, p_values=None):
    betas = cohort.take(expected.index.tolist())[0].T
    masked = expected if p_values is None else expected.mask(p_values > 0.01)
    np.testing.assert_allclose(betas, masked[cohort.samples], atol=1e-6, rtol=0)


def assert_good(results):
    assert results["failed_probes"].max() < 0.1
    assert results["signal"].min() > 10.5
    assert results["conversion_ratio"].min() > 4


def test_real_27k_files(shared):
    folder, manifest = shared / "idat/27k", shared / "idat/27k/manifest.csv.gz"
    noob, raw, p_values = (table(folder / f"minfi_{x}.csv.gz") for x in ("noob", "raw", "detp"))
    assert_as_minfi(cohort := cpgclock.read(folder, manifest=manifest), noob, p_values)
    assert cohort.source.about["platform"] == "27K"
    assert_as_minfi(cpgclock.read(folder, manifest=manifest, raw_betas=True, detection_p=1), raw)
    assert_good(results := cpgclock.qc(cohort).results)
    assert list(results["sex"]) == ["female", "female", "male", "male", "female"]

    theirs = shared / "idat/manifests/HM27.ordering.tsv.gz"
    differences = (cpgclock.read(folder, manifest=theirs).to_frame() - cohort.to_frame()).abs()
    assert (differences.max() > 0.001).sum() == 7
    assert list(differences.columns[differences.isna().all()]) == ["cg20249919"]


def test_450k_files(shared, tmp_path):
    folder = shared / "idat/450k"
    whole = cpgclock.read(folder, manifest=folder / "manifest.csv.gz", detection_p=1)
    expected = table(folder / "halfsimulated_minfi_noob.csv.gz").iloc[:, 0]
    [(sites, betas)] = (piece() for piece in whole.source.pieces(None))
    np.testing.assert_allclose(pd.Series(betas[:, 0], sites)[expected.index], expected, 0, 1e-6)

    green, red, noob, p_values = (
        table(folder / f"subset_{x}.csv.gz") for x in ("G", "R", "noob", "detp")
    )
    for name in green:
        write_pair(tmp_path, name, pd.DataFrame({"Grn": green[name], "Red": red[name]}))
    cohort = cpgclock.read(tmp_path, manifest=folder / "manifest.csv.gz")
    assert_as_minfi(cohort, noob, p_values)
    results = cpgclock.qc(cohort).results
    assert list(results["sex"]) == ["male", "female", "male", "female", "female", "female"]
    assert_good(results)


def plain_noob(chip, scan):
    def huber(values):
        mean, sd = np.median(values), 1.4826 * stats.median_abs_deviation(values)
        for _ in range(100):
            mean = values.clip(mean - 1.5 * sd, mean + 1.5 * sd).mean()
        return mean, sd

    probes, corrected = chip.probes, {}
    pairs = {x: probes.loc[probes["col"] == x, ["M", "U"]].to_numpy().ravel() for x in "GR"}
    for colour, other, (_, x) in zip("GR", "RG", scan.items(), strict=True):
        background, sd = huber(x[pairs[other]].to_numpy())
        in_band = x[[*pairs[colour], *probes["U"][probes["col"] == "2"]]].to_numpy()
        mean = x - background - sd**2 / (huber(in_band)[0] - background)
        corrected[colour] = 15 + mean + sd * stats.norm.pdf(mean / sd) / stats.norm.cdf(mean / sd)
    green, red = corrected.values()
    red *= green[chip.controls["green"]].mean() / red[chip.controls["red"]].mean()
    first, second = probes["M"].fillna(probes["U"]).astype(int), probes["U"]
    methylated = np.where(probes["col"] == "R", red[first], green[first])
    return methylated / (methylated + np.where(probes["col"] == "G", green[second], red[second]))


@pytest.mark.parametrize("array", ["EPIC", "EPICv2", "MSA"])
def test_other_arrays_follow_the_formulas(array, tmp_path):
    chip = Chip([f"cg{at:08}_TC21" for at in range(200)], array, 200_000_000)
    scan = chip.scan(np.random.default_rng(0).beta(0.5, 0.5, 200))
    write_pair(tmp_path / "idats", "a", scan, ".idat.gz")
    cohort = cpgclock.read(tmp_path / "idats", manifest=chip.write_manifest(tmp_path / "m.tsv"))
    np.testing.assert_allclose(cohort.to_frame().loc["a"], plain_noob(chip, scan), atol=1e-6)


@pytest.mark.parametrize(
    ("array", "size"),
    [*((name, array.size) for name, array in ARRAYS.items()), ("EPIC", 1_032_279), ("450K", 2000)],
)
def test_an_array_is_told_from_its_addresses(array, size):
    controls = np.concatenate(list(shipped_controls()[array].values()))
    others = 200_000_000 + np.arange(size - len(controls))
    assert (array_of(np.r_[controls, others]), array_of(others[:9])) == (array, None)


def test_an_rgchannelset_gives_what_its_files_do(tmp_path):
    chip = Chip(sites := [f"cg{at:08}" for at in range(200)])
    scan, manifest = chip.scan(np.linspace(0, 1, 200)), chip.write_manifest(tmp_path / "m.tsv")

    def betas(scan):
        channels = [scan[[name]].to_numpy(float).__getitem__ for name in scan]
        reading = checked_options(Reading, {"manifest": manifest})
        source = channel_source("it", channels, list(map(str, scan.index)), ["a"], reading)
        return cpgclock.Cohort(source).take(sites)[0][0]

    np.testing.assert_allclose(betas(scan[::-1]), plain_noob(chip, scan), atol=1e-6)
    assert np.flatnonzero(np.isnan(betas(scan.drop(80_000_001).reindex(scan.index)))) == [0]
    with pytest.raises(InputError, match="corrected already"):
        betas(scan * 0.7)
    with pytest.warns(cpgclock.CpgclockWarning, match="Its betas are raw"):
        raw = betas(scan.loc[80_000_000:])
    assert raw[0] == scan["Red"][80_000_001] / scan["Red"].loc[80_000_000:80_000_001].sum()
