"""Published clocks on another assay, build or species than their own."""

import numpy as np
import onnxruntime
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.errors import CpgclockWarning

MOUSE = "mouse_thompson2018"


def coverage_file(path, positions, betas):
    lines = [
        f"{chromosome}\t{start}\t{start}\t{reads}\t{reads}\t{100 - reads}\n"
        for position, reads in zip(positions, np.round(100 * betas).astype(int), strict=True)
        for chromosome, start in [position.split(":")]
    ]
    path.write_text("".join(lines))
    return path


def on_hg38(name, path):
    sites = [site for site in cpgclock.load_clock(name).spec.rows if site.hg38]
    return coverage_file(path, [x.hg38 for x in sites], np.array([x.fill or 0.5 for x in sites]))


@pytest.fixture(scope="module")
def mouse(tmp_path_factory):
    spec = cpgclock.load_clock(MOUSE).spec
    betas = np.random.default_rng(0).random(spec.n_cpgs).round(2)
    path = coverage_file(tmp_path_factory.mktemp("mouse") / "m.bismark.cov", spec.sites, betas)
    return path, 30.3172 + betas @ spec.coefficients


@pytest.mark.parametrize("genome", [None, "mm10", "MM10", "GRCm38.p6"])
def test_a_mouse_clock_takes_its_build_by_any_name(mouse, genome):
    scores = cpgclock.score(mouse[0], MOUSE, genome=genome)
    assert scores["estimate"][0] == pytest.approx(mouse[1])
    assert scores["unit"][0] == "months"


@pytest.mark.parametrize("genome", ["mm39", "GRCm39", "hg38", "canFam3"])
def test_another_stated_build_is_refused_though_every_position_is_there(mouse, genome):
    with pytest.raises(InputError, match=f"{MOUSE} is on mm10, and"):
        cpgclock.score(mouse[0], MOUSE, genome=genome)
    with pytest.raises(InputError):
        cpgclock.score(mouse[0], [MOUSE, "hannum2013"], genome=genome)


def test_chance_hits_on_an_unstated_build_give_no_age(tmp_path):
    sites = cpgclock.load_clock("mouse_stubbs2017").sites[::10]
    path = coverage_file(tmp_path / "a.bismark.cov", sites, np.linspace(0, 1, len(sites)))
    with pytest.warns(CpgclockWarning, match="on mm10, and the data has to be on that build"):
        scores = cpgclock.score(path, "mouse_stubbs2017")
    assert scores["status"].tolist() == ["low_coverage"]


def test_sets_of_two_species_give_the_clocks_of_the_datas_build(mouse, tmp_path):
    sets = ["mouse-set", "cord-blood-set"]
    human = on_hg38("knight2016", tmp_path / "h.bismark.cov")
    for path, genome, name in ((mouse[0], "mm10", MOUSE), (human, "hg38", "knight2016")):
        scores = cpgclock.score(path, sets, genome=genome)
        assert scores.dropna(subset="estimate")["clock"].tolist() == [name]


def test_a_clock_that_lacks_positions_says_so(tmp_path, recwarn):
    path = on_hg38("retroage_v2", tmp_path / "a.bismark.cov")
    with pytest.warns(CpgclockWarning, match=r"No position on hg38 .*retroage_v2 \(819 of 1,378"):
        cpgclock.score(path, "retroage_v2")
    with pytest.raises(InputError, match="The clock has no positions, and manifest"):
        cpgclock.score(path, "altumage")
    recwarn.clear()
    cpgclock.score(on_hg38("hannum2013", path), "hannum2013")
    assert not recwarn.list


def test_weidner_is_cross_platform_until_it_is_calibrated(tmp_path):
    clock = cpgclock.load_clock("weidner2014")
    ages = pd.Series(np.linspace(20, 70, 30)).add_prefix("s")
    noise = np.random.default_rng(0).normal(0, 0.01, (30, 3))
    betas = clock.spec.fills + np.outer(ages - 45, [-0.003, -0.003, 0.004]) + noise
    array = pd.DataFrame(betas, ages.index, clock.sites)
    for data in (array, on_hg38("weidner2014", tmp_path / "a.bismark.cov")):
        with pytest.warns(CpgclockWarning, match="fitted to pyrosequencing"):
            assert set(cpgclock.score(data, clock)["status"]) == {"unchecked+cross_platform"}
    graph = onnxruntime.InferenceSession(clock.to_onnx())
    assert set(graph.run(["status"], {"betas": betas})[0]) == {16 + 128}
    calibrated = cpgclock.calibrate(array, clock, target=ages)
    assert "ok" in set(cpgclock.score(array, calibrated)["status"])


def test_the_mammalian_clocks_impute_their_species_medians_and_take_only_mammals():
    for number in (1, 2, 3):
        assert not np.isnan(cpgclock.load_clock(f"mammal_universal{number}").spec.fills).any()
    human, dog, mouse = (
        cpgclock.load_clock("mammal_universal2", species=name).spec.fills
        for name in ("human", "dog", "mouse")
    )
    assert (human == dog).all()
    assert (human != mouse).mean() > 0.9
    for name in ("Xenopus laevis", "Sula leucogaster", "Boa constrictor"):
        with pytest.raises(InputError, match="a mammal's Latin name"):
            cpgclock.load_clock("mammal_universal2", species=name)


def test_mice_are_validated_by_their_set_with_the_cohort_as_its_own_reference(tmp_path):
    spec, rng = cpgclock.load_clock(MOUSE).spec, np.random.default_rng(0)
    for at in range(3):
        sites = spec.sites[at:]
        coverage_file(tmp_path / f"m{at}.bismark.cov", sites, rng.random(len(sites)))
    sheet = pd.DataFrame({"sample": ["m0", "m1", "m2"], "age_months": [3, 12, 24]})
    options = {"samples": sheet, "genome": "mm10", "reference": tmp_path}
    results = cpgclock.validate(tmp_path, "mouse-set", **options).results
    assert results[["clock", "n_samples"]].to_numpy().tolist() == [[MOUSE, 3]]


def test_quality_control_of_mice_does_without_the_human_references(mouse):
    [row] = cpgclock.qc(mouse[0], genome="mm10").results.itertuples()
    assert (row.sample, row.tissue) == ("m", "undetermined")
