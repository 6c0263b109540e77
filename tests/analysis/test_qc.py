"""Quality control on real cohorts with faults planted in them."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.analysis.cell_fractions import shipped


@pytest.fixture(scope="module")
def tables(shared):
    def read(name):
        betas = pd.read_csv(shared / "data" / name / "betas.csv.gz", index_col=0)
        return betas, pd.read_csv(shared / "data" / name / "samples.csv", index_col=0)

    return read


@pytest.fixture(scope="module")
def profiles(shared):
    return pd.read_csv(shared / "annotation/reference-means/whole_array_450k.csv.gz", index_col=0)


def qc(betas, sheet=None, **options):
    return cpgclock.qc(betas, samples=sheet, **options).results.set_index("sample")


@pytest.mark.parametrize(("name", "tissue"), [("brain-27k", "cortex"), ("placenta", "placenta")])
def test_sex_is_called_rightly_and_a_wrong_sheet_is_noticed(tables, name, tissue):
    betas, sheet = tables(name)
    truth = sheet["sex"].str[0].map({"F": "female", "M": "male"})
    first = sheet.index[0]
    sheet.loc[first, "sex"] = "f" if truth[first] == "male" else "m"
    found = qc(betas, sheet)
    assert found["sex"].to_dict() == truth.to_dict()
    assert list(found.index[found["sex_mismatch"]]) == [first]
    assert set(found["tissue"]) == {tissue}
    assert qc(betas[[first]])["sex"].iloc[0] == truth[first]


@pytest.mark.outside
def test_sex_in_the_course_object(shared, rscript):
    found = qc(shared / "minfi/course_GenomicRatioSet.rds")
    assert list(found["sex"]) == list(found["stated_sex"])


def test_sex_is_never_a_guess(tables, shared):
    betas, sheet = tables("placenta")
    chromosome = pd.read_parquet(shared / "annotation/platforms.parquet").set_index("probe")["chr"]
    on_x, on_y = (chromosome.reindex(betas.index) == name for name in ("chrX", "chrY"))
    truth, random = sheet["sex"].str.lower()[betas.columns], np.random.default_rng(0)
    male, female = (truth.index[truth == sex][0] for sex in ("male", "female"))
    assert set(qc(betas[~on_x])["sex"]) == {"undetermined"}
    for share in (0.1, 0.3, 0.6, 1):
        for kept in (~on_y, on_y | ~on_y):
            found = qc(betas[kept & (random.random(len(betas)) < share)])["sex"]
            assert ((found == truth) | (found == "undetermined")).all()
    odd = {
        "xxy": betas[female].mask(on_y, betas[male]),
        "blank": random.uniform(0, 0.02, len(betas)),
        "half": random.normal(0.5, 0.05, len(betas)),
        "masked_y": betas[female].mask(on_y),
    }
    found = qc(betas.assign(**odd), keep=list(odd))["sex"]
    assert list(found[list(odd)]) == ["undetermined"] * 3 + ["female"]
    with pytest.warns(CpgclockWarning, match="Sex is not checked"):
        assert qc(betas, sheet.assign(sex=[1, 2] * 12))["sex_mismatch"].isna().all()


@pytest.mark.parametrize("seed", range(3))
def test_a_planted_duplicate_and_a_planted_swap_are_named(tables, seed):
    betas, sheet = tables("hannum")
    random = np.random.default_rng(seed)
    young = random.choice(sheet.index[sheet["age"].between(35, 55)])
    old = random.choice(sheet.index[sheet["age"] == sheet["age"][young] + 30])
    one, other = random.choice(sheet.index.difference([young, old]), 2, replace=False)
    sheet.loc[[young, old], "age"] = sheet["age"][[old, young]].to_numpy()
    betas[other] = (betas[one] + random.normal(0, 0.015, len(betas))).clip(0, 1)
    found = qc(betas, sheet)
    assert found["duplicate_of"][found["duplicate_of"] != ""].to_dict() == {one: other, other: one}
    assert old in found["likely_swap"][young]
    assert young in found["likely_swap"][old]
    assert found["age_outlier"][[young, old]].all()
    assert found["age_outlier"].drop([young, old, other]).mean() < 0.02


def test_real_replicates_are_found_and_known_to_the_sheet(tables):
    betas, sheet = tables("replicates")
    found = qc(betas)
    assert (
        sheet["subject"][found["duplicate_of"]].to_numpy() == sheet["subject"][found.index]
    ).all()
    assert not found["duplicate_on_sheet"].any()
    assert qc(betas, sheet)["duplicate_on_sheet"].all()


def test_snp_probes_tell_a_person_in_another_tissue_and_not_a_sibling():
    """On simulated genotypes."""
    random = np.random.default_rng(0)
    parents = random.integers(0, 2, (65, 200, 2))
    children = np.take_along_axis(parents, random.integers(0, 2, (2, 65, 200, 1))[0], 2)[..., 0]
    others = np.take_along_axis(parents, random.integers(0, 2, (65, 200, 1)), 2)[..., 0]
    genotypes = np.hstack([own.reshape(65, 100, 2).sum(axis=2) for own in (children, others)])
    genotypes[:, -1] = genotypes[:, 0]
    snps = pd.DataFrame(0.05 + 0.45 * genotypes, [f"rs{1000 + at}" for at in range(65)])
    sites = pd.DataFrame(random.random((300, 200)), [f"cg9{at:07}" for at in range(300)])
    betas = (pd.concat([sites, snps]) + random.normal(0, 0.02, (365, 200))).clip(0, 1)
    checked = cpgclock.qc(betas.add_prefix("s"))
    assert set(checked.results["duplicate_of"]) == {"", "s0", "s199"}
    assert "65 SNP probes." in checked.methods


@pytest.mark.parametrize(
    "name",
    ["ewastools_hrs", "ewastools_reinius", "ewastools_salas", "ewastools_saliva", "idol_450k"],
)
def test_cell_fractions_are_their_packages(shared, profiles, name):
    folder = shared / "annotation/cell-references"
    expected = pd.read_csv(folder / "expected.csv").query("reference == @name")
    expected = expected.pivot(index=expected.columns[3], columns="cell", values="fraction")
    path = folder / f"{name}.csv"
    betas = profiles[profiles.index.isin(pd.read_csv(path)["cpg"])][expected.index]
    for reference in [path, *[name.partition("_")[2]] * name.startswith("ewastools")]:
        found = cpgclock.qc(betas, cell_reference=reference, keep=list(betas)).cells.set_index(
            "sample"
        )
        np.testing.assert_allclose(found[expected.columns], expected, atol=1e-3)


def test_the_default_reference_follows_the_sheet_and_is_for_blood_alone(profiles):
    betas = profiles[::3].combine_first(profiles.reindex(shipped("salas").sites))
    checked = cpgclock.qc(betas)
    assert list(checked.results["tissue"]) == ["blood"] * 3 + ["cortex"]
    assert checked.cells["GR"].isna().tolist() == [False] * 3 + [True]
    for column, value, cell in (("tissue", "Saliva", "Leukocytes"), ("age", 0, "nRBC")):
        sheet = pd.DataFrame({column: value}, profiles.columns)
        assert cell in cpgclock.qc(betas, samples=sheet).cells
    with pytest.raises(InputError, match="Did you mean 'blood'"):
        cpgclock.qc(betas, cell_reference="blod")
    with pytest.raises(InputError, match="two or more distinct"):
        cpgclock.qc(betas, cell_reference=100 * shipped("salas").means)


def test_missing_values_a_wrong_scale_and_the_command(blood, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    betas, sheet = blood[0].iloc[:, :30].copy(), blood[1]
    betas.iloc[::4, 2], betas.iloc[7, 3] = np.nan, 55
    betas.to_csv("betas.csv")
    sheet.to_csv("sheet.csv")
    assert "missing: 's2'" in cli("qc betas.csv --samples sheet.csv --out qc").err
    found = pd.read_csv("qc/qc.csv")
    np.testing.assert_allclose(found["missing"][1:4], [0, 0.25, 1 / len(betas)], atol=1e-3)
    assert found["sex_mismatch"].isna().all()
    assert not found["age_outlier"].drop(2).any()
    assert pd.read_csv("qc/cells.csv", index_col=0).sum(axis=1).between(0.9, 1.1).all()
    with pytest.raises(InputError, match="percent"):
        cpgclock.qc(100 * blood[0])
