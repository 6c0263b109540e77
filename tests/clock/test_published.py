"""Published clocks against other people's outputs, from their YAML and from their ONNX graphs."""

import numpy as np
import onnxruntime
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.clock.building import rebuild
from cpgclock.clock.catalogue import published
from cpgclock.clock.remote import REMOTE
from cpgclock.keywords import checked_options
from cpgclock.options import Reading
from cpgclock.scoring.run import run_scoring

DNAMETHYAGE = {
    "hannum2013": "HannumG2013", "phenoage2018": "LevineM2018", "zhang2019": "ZhangQ2019",
    "cortical2020": "ShirebyG2020", "epitoc1": "YangZ2016", "zhang2017_mortality": "ZhangY2017",
    "dnamtl2019": "LuA2019", "skinblood2018": "HorvathS2018", "pedbe2020": "McEwenL2019",
    "epitoc2": "epiTOC2", "intrinsic_capacity": "FuentealbaM2025",
}  # fmt: skip


def read(path):
    return pd.read_csv(path, index_col=0, float_precision="round_trip")


@pytest.fixture(scope="module")
def more(shared):
    return shared / "clocks/more"


@pytest.fixture(scope="module")
def whole(shared):
    return read(shared / "data/whole-450k/betas.csv.gz")


@pytest.fixture(scope="module")
def peer(shared, whole):
    table = pd.read_csv(shared / "data/whole-450k/dnamethyage.csv")
    return table.pivot(index="sample", columns="clock", values="value").loc[whole.columns]


@pytest.fixture(scope="module")
def profiles(shared):
    """As Zhang's script has them: a missing value is the site's mean, and controls are sites."""
    table = read(shared / "annotation/reference-means/whole_array_450k.csv.gz")
    table = table.rename(lambda name: name.replace("ctl_", "cg9"))
    return table.mask(table.isna(), table.mean(axis=1), axis=0)


def assert_gives(clock, betas, expected, tolerance=1e-6, **options):
    """The graph takes what the YAML's normalisation makes of the betas."""
    clock = cpgclock.load_clock(clock)
    [scored] = run_scoring(betas, clock, checked_options(Reading, {}), options).scored
    np.testing.assert_allclose(scored.outputs.estimate, expected, 1e-9, tolerance, err_msg=clock.id)
    values = np.ascontiguousarray(scored.measured.values)
    graph = onnxruntime.InferenceSession(clock.to_onnx()).run(None, {"betas": values})[0]
    np.testing.assert_allclose(graph, expected, 1e-9, tolerance, err_msg=clock.id)


def assert_arithmetic(name, inputs, expected, tolerance):
    """For inputs that are no betas, which a copy of the clock with no checks takes."""
    plain = {"scale": "raw", "checks": [], "normalise": None, "reference": None}
    clock = cpgclock.Clock(rebuild(cpgclock.load_clock(name).spec, **plain))
    x = np.ascontiguousarray(inputs.reindex(clock.sites, fill_value=0.0).T, float)
    graph = onnxruntime.InferenceSession(clock.to_onnx()).run(None, {"betas": x})[0]
    for found in (clock.evaluate(x).estimate, graph):
        np.testing.assert_allclose(found, expected, 0, tolerance, err_msg=name)


def test_horvath_by_default_is_his_calculator(shared):
    expected = read(shared / "clocks/golden/horvath_example55/online_calculator_output.csv")
    betas = read(shared / "data/brain-27k/betas.csv.gz")[expected.index]
    assert_gives("horvath2013", betas, expected["DNAmAge"], 0.15)
    together = cpgclock.score(betas, "horvath2013")
    assert set(together["status"]) <= {"ok", "filled"}
    alone = cpgclock.score(betas.iloc[::-1, [5]], ["knight2016", "horvath2013"])
    assert alone["estimate"][1] == pytest.approx(together["estimate"][5], abs=1e-9)


def test_knight_by_default_is_her_script(shared):
    golden = pd.read_csv(shared / "clocks/golden/expected.csv")
    rows = golden.query("clock == 'knight2016' and input_file == 'betas_bmiq.csv'")
    path = shared / "clocks/golden/knight_test/betas_raw_21k.parquet"
    betas = cpgclock.read(path).to_frame().T[rows["sample"]]
    assert_gives("knight2016", betas, rows["expected"], 0.05)


def test_the_golden_outputs(shared):
    golden = pd.read_csv(shared / "clocks/golden/expected.csv").fillna("")
    assert len(golden) > 90
    for (folder, file, name, tolerance, note), rows in golden.groupby(
        ["dataset", "input_file", "clock", "abs_tolerance", "note"]
    ):
        betas = read(shared / "clocks/golden" / folder / file)[rows["sample"]]
        if folder == "pyaging_synthetic":
            with pytest.raises(InputError, match="scale="):
                cpgclock.score(betas, name)
            assert_arithmetic(name, betas, rows["expected"], tolerance)
        else:
            betas = betas.fillna(0) if "filling it with 0" in note else betas
            assert_gives(name, betas, rows["expected"], tolerance)


def test_pyagings_outputs_of_the_linear_clocks(more):
    listed = read(more / "linear-clocks/clocks.csv").dropna(subset="expected")
    assert len(listed) == 19
    for name, expected in listed["expected"].items():
        inputs = read(more / f"linear-clocks/inputs/{name}.csv")
        inputs = inputs / 100 if name == "mouse_meer2018" else inputs
        assert_arithmetic(name, inputs, [expected], 1e-4)


def pyagings_input(name):
    """Its recipe: random values at the first two thirds of a clock's sites."""
    sites = cpgclock.load_clock(name).sites
    given = sites[: len(sites) * 2 // 3]
    return pd.DataFrame(abs(np.random.RandomState(42).normal(0.5, 1, len(given))), given)


def test_thompson_gives_pyagings_value():
    name = "mouse_thompson2018"
    assert_arithmetic(name, pyagings_input(name), [164.57995856], 1e-5)


def test_altumage_gives_pyagings_value():
    spec = cpgclock.load_clock("altumage").spec
    inputs = pyagings_input("altumage")[0].combine_first(pd.Series(spec.fills, spec.sites))
    assert_arithmetic("altumage", inputs.to_frame(), [91.64974763], 1e-4)


def test_altumage_gives_what_its_unfolded_layers_do(more):
    expected = read(more / "altumage/expected.csv")["altumage"]
    betas = read(more / "altumage/example_betas.csv.gz")[expected.index]
    assert_gives("altumage", betas, expected, 1e-3, no_normalise=True)


def test_a_networks_weights_travel_with_it_and_are_hashed(tmp_path):
    cpgclock.load_clock("altumage").save(tmp_path / "copy.yaml")
    [weights] = tmp_path.glob("*.f32")
    assert b"\r\n" in weights.read_bytes()  # which only a table may lose
    assert cpgclock.load_clock(tmp_path / "copy.yaml").id == "altumage"
    weights.write_bytes(weights.read_bytes()[:-4])
    with pytest.raises(InputError, match="is not the file that this clock names"):
        cpgclock.load_clock(tmp_path / "copy.yaml")


def test_stubbs_follows_the_authors_script(more, tmp_path):
    sites = read(more / "mouse-rrbs/stubbs.csv.gz")
    target = read(more / "mouse-rrbs/stubbs_quantiles.csv.gz")["sorted_target"]
    rng = np.random.default_rng(0)
    means = pd.Series(rng.permutation(target), target.index)
    means[sites.index] = sites["mean"]
    places = means.index.str.split(":", expand=True).to_frame(False).astype(int)
    # Neighbours are one CpG, whose strands the authors keep apart. Here they agree.
    next_base = pd.Index([f"{chromosome}:{start + 1}" for chromosome, start in places.to_numpy()])
    means[next_base.isin(means.index) | means.index.isin(next_base)] = 0.5
    methylated = (means * 40).round().astype(int).to_numpy()
    lines = places.assign(end=places[1], share=methylated * 2.5, m=methylated, u=40 - methylated)
    lines.to_csv(tmp_path / "whole.cov", sep="\t", header=False, index=False)
    lines[1:].to_csv(tmp_path / "short.cov", sep="\t", header=False, index=False)

    betas = pd.Series(methylated / 40, means.index)
    normalised = pd.Series(np.interp(betas.rank() - 1, range(len(target)), target), means.index)
    x = np.array(
        [
            ((v - sites["mean"]) / sites["sd"] * sites["coefficient"]).sum()
            for v in (normalised, betas)
        ]
    )
    files = [tmp_path / "whole.cov", tmp_path / "short.cov"]
    with pytest.warns(cpgclock.errors.CpgclockWarning, match="a value at each of those"):
        scores = cpgclock.score(files, "mouse_stubbs2017", genome="GRCm38")
    weeks = np.exp(0.1207 * x**2 + 1.2424 * x + 2.5440) - 3
    np.testing.assert_allclose(scores["estimate"], weeks, atol=1e-3)
    assert scores["status"].tolist() == ["unchecked", "unchecked+unnormalised"]


def test_methylciphers_outputs(shared, more):
    golden = pd.read_csv(more / "gse55763-golden/expected.csv")
    betas = read(shared / "data/replicates/betas.csv.gz")
    for name, rows in golden[golden["clock"] != "weidner3_array"].groupby("clock"):
        own, expected = betas[rows["sample_id"]], rows["expected"]
        if name == "mean_of_hypoclock_sites":
            assert_gives("hypoclock", own, 1 - expected, 1e-5)
        else:  # it counts a missing value as 0, but for the mitotic clocks
            assert_gives(name, own if name == "epitoc1" else own.fillna(0), expected, 1e-5)
    for name, expected in read(more / "ying-real-golden/expected.csv").items():
        inputs = read(more / "ying-real-golden/betas.csv.gz")[expected.index].fillna(0)
        assert_arithmetic(name, inputs, expected, 1e-9)


def test_dnamethyages_outputs(whole, peer):
    for name, column in DNAMETHYAGE.items():
        assert_gives(name, whole, peer[column], 1e-5)
    assert_gives("horvath2013", whole, peer["HorvathS2013"], 0.1)


def test_the_mitotic_clocks_authors_outputs(more):
    expected = read(more / "mitotic/expected.csv").rename(columns=lambda x: x.removesuffix("_tnsc"))
    betas = read(more / "mitotic/betas.csv.gz")[expected.index]
    assert_arithmetic("replitali", betas, expected.pop("replitali"), 1e-9)
    for name, values in expected.items():
        assert_gives(name, betas, values)


def test_the_authors_outputs_of_cage_zhang_and_poam(shared, more, profiles):
    def expected(folder, given, column):
        return read(more / folder / "expected.csv").loc[[given]].set_index("sample_id")[column]

    assert_gives("zhang2019", profiles, expected("zhang2019", "profiles", "en"), 1e-3)
    assert_gives("cage2023", profiles, expected("cage2023", "profiles", "cage"))
    poam = expected("dunedinpoam38", "profiles_complete", "dunedinpoam38")
    assert_gives("dunedinpoam38", profiles[poam.index], poam)
    lenient = cpgclock.Clock(
        rebuild(cpgclock.load_clock("cage2023").spec, min_coverage=0, checks=[])
    )
    for cohort in ("brain-27k", "placenta"):
        ages = expected("cage2023", cohort, "cage")
        betas = read(shared / "data" / cohort / "betas.csv.gz")[ages.index].clip(0, 1)
        assert_gives(lenient, betas.mask(betas.isna(), betas.mean(axis=1), axis=0), ages, 1e-3)


def test_cage_takes_its_second_model_under_20(more, whole):
    def model(file):
        rows = read(more / "cage2023" / file)
        terms = whole.loc[rows.index[1:]].pow(rows["power"][1:].to_numpy(), axis=0)
        return rows["coefficient"].iloc[0] + rows["coefficient"][1:].to_numpy() @ terms.to_numpy()

    adult = model("linear.csv")
    assert (adult < 20).tolist() == [False, False, True]
    assert_gives("cage2023", whole, np.where(adult < 20, np.exp(model("log.csv")), adult))


@pytest.mark.parametrize(
    ("species", "latin", "stretch"),
    [("mouse", "Mus musculus", 1), ("BOS_TAURUS", "Bos taurus", 1.3)],
)
def test_the_mammalian_clocks_follow_the_papers_formulas(more, species, latin, stretch):
    gestation, maturity, lifespan = read(more / "mammal-universal/species.csv").loc[latin]
    for number in (2, 3):
        weights = read(more / f"mammal-universal/clock{number}.csv")["coefficient"]
        betas = pd.DataFrame(
            np.random.default_rng(0).random((len(weights) - 1, 9)), weights.index[1:]
        )
        fills = cpgclock.load_clock(name := f"mammal_universal{number}").spec.fills[:, None]
        betas = betas.where(np.isnan(fills + betas), fills + 0 * betas).add_prefix("animal")
        s = weights.iloc[0] + weights[1:] @ betas
        relative = 5 * (gestation / maturity) ** 0.38 * np.where(s < 0, np.exp(s), s + 1)
        ages = {
            2: np.exp(-np.exp(-s)) * (stretch * lifespan + gestation) - gestation,
            3: relative * (maturity + gestation) - gestation,
        }
        assert_gives(cpgclock.load_clock(name, species=species), betas, ages[number])
        by_option = cpgclock.score(betas, name, species=species)["estimate"]
        np.testing.assert_allclose(by_option, ages[number], atol=1e-6)
        with pytest.raises(InputError, match="needs a species"):
            cpgclock.score(betas, name)
        statuses = cpgclock.score(betas, "all", wide=True, min_coverage=0.1, reference=betas)
        assert set(statuses[f"{name}_status"]) == {"no_species"}


@pytest.mark.parametrize("array", ["hm27", "hm450", "epicv1", "epicv2", "msa"])
def test_no_clock_lacks_a_fill_on_any_array(shared, whole, array):
    probes = pd.read_parquet(shared / "annotation/platforms.parquet").query(array)["probe"]
    scores = cpgclock.score(whole[whole.index.isin(probes)], "all")
    assert scores["clock"].nunique() == len(published()) >= 50
    assert "no_fill" not in set(scores["status"])
    if array in ("epicv1", "epicv2"):
        assert (
            scores.query("clock in ['pedbe2020', 'wu2019', 'mayne2017']")["estimate"].notna().all()
        )


def test_fetched_clocks_give_their_authors_outputs(geo, more, whole, peer, profiles, cli):
    for url, file in pd.read_csv(more / "originals/files.csv")[["url", "file"]].to_numpy():
        served = geo.site / url.removeprefix("https://raw.githubusercontent.com/")
        served.parent.mkdir(parents=True, exist_ok=True)
        served.symlink_to(more / "originals" / file)
    assert "not for commercial use" in cli("fetch dunedinpace", status=2).err
    assert not geo.requests
    cli("fetch --accept-terms", *REMOTE)
    assert len(geo.requests) == 4
    assert set(cpgclock.list_clocks()["id"]) >= set(REMOTE)

    for name, source in REMOTE.items():
        if name.startswith("pc_"):
            assert_gives(name, whole, peer[source.column], 1e-5)
    blup = read(more / "zhang2019/expected.csv").loc["profiles", "blup"]
    assert_gives("zhang2019_blup", profiles, blup, 1e-3)
    pace = read(more / "dunedinpace/expected.csv").set_index("sample_id", append=True)[
        "dunedinpace"
    ]
    example = read(more / "dunedinpace/example_betas.csv.gz")[pace["example_betas"].index]
    assert_gives("dunedinpace", example, pace["example_betas"], 1e-3)
    assert_gives(
        "dunedinpace", profiles[pace["profiles_complete"].index], pace["profiles_complete"]
    )
    assert_gives("dunedinpace", whole, peer["DunedinPACE"])

    next((geo.cache / "clocks").glob("pace-*.csv")).write_text("damaged")
    assert "is not the file" in cli("check dunedinpace", status=2).err
    cli("fetch dunedinpace --accept-terms")
    assert cpgclock.score(whole, "all")["clock"].nunique() == len(published()) + len(REMOTE)


def test_a_download_with_another_hash_is_refused(geo):
    served = geo.site / REMOTE["pc_hannum2013"].original.place
    served.parent.mkdir(parents=True)
    served.write_bytes(b"something else")
    with pytest.raises(InputError, match="publisher's hash"):
        cpgclock.fetch("pc_hannum2013")
    assert not [path for path in geo.cache.rglob("*") if path.is_file()]


def test_the_stated_coverage_is_what_an_array_gives(shared, whole):
    probes = pd.read_parquet(shared / "annotation/platforms.parquet").query("epicv2")["probe"]
    listed = cpgclock.list_clocks(array="450k", tissue="BLOOD").set_index("id")
    assert "hannum2013" in listed.index
    assert not {"abec", "mayne2017"} & set(listed.index)
    scores = cpgclock.score(whole[whole.index.isin(probes)].iloc[:, :1], list(listed.index))
    np.testing.assert_allclose(scores["coverage"], listed["on_EPICv2"], atol=6e-4)
