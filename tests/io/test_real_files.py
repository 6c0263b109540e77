"""Real files and published outputs, checked against pandas and against their authors."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.annotation.manifest import read_manifest


def test_the_catalogue_holds_the_sources_coefficients(shared):
    index = pd.read_csv(shared / "clocks/clocks.csv", index_col=0).drop(
        ["weidner3_array", "zhang2019_en"]
    )
    for source, row in index.iterrows():
        spec = cpgclock.load_clock(source.removesuffix("_pyro")).spec
        table = pd.read_csv(
            shared / f"clocks/{source}.csv", index_col=0, float_precision="round_trip"
        )
        assert {site.id: site.coefficient for site in spec.cpgs} == table["coefficient"].to_dict()
        assert (spec.intercept, spec.unit) == (pytest.approx(row["intercept"]), row["unit"])
    wu = cpgclock.load_clock("wu2019").spec.transform
    assert wu.to_estimate(np.array([0.0, 1.0])) == pytest.approx([48 / 12, 97 / 12])


def test_hannum_fills_the_sites_that_epicv2_lacks(shared, real):
    clock = cpgclock.load_clock("hannum2013")
    means = pd.read_csv(shared / "data/hannum/betas.csv.gz", index_col=0).mean(axis=1)[clock.sites]
    np.testing.assert_allclose([site.fill for site in clock.spec.cpgs], means, atol=0.003)
    lacking = (
        ~pd.read_parquet(shared / "annotation/platforms.parquet")
        .set_index("probe")["epicv2"][clock.sites]
        .to_numpy()
    )
    x = real("replicates").take(clock.sites)[0]
    whole, own, constant = (
        clock.evaluate(v).estimate
        for v in (x, np.where(lacking, np.nan, x), np.where(lacking, means, x))
    )
    assert np.abs(own - whole).mean() < 0.7 * np.abs(constant - whole).mean()


def assert_values(path, expected, **options):
    found = cpgclock.read(path, **options).to_frame()
    assert list(found.index) == list(expected.columns)
    assert len(found.columns) == len(expected)
    np.testing.assert_allclose(found[expected.index].T, expected, rtol=1e-6)


@pytest.mark.parametrize(
    ("name", "separator"),
    [
        ("GSE110554_signals_test.txt", "\t"),
        ("GSE116992_GPL21145_signals_test.csv", "\t"),
        ("GSE46573_test.txt", "\t"),
        ("GSE61653_test.txt", "\t"),
        ("GSE72354_test.csv.gz", ","),
    ],
)
def test_signal_tables(name, separator, shared):
    table = pd.read_csv(shared / "formats" / name, sep=separator, index_col="ID_REF").filter(
        regex="(?i)signal|pval"
    )
    unmethylated, methylated, p = (table.iloc[:, at::3].to_numpy() for at in range(3))
    with np.errstate(invalid="ignore"):
        betas = np.where(p > 0.01, np.nan, methylated / (methylated + unmethylated))
    samples = [head[: -len("Methylated signal") - 1] for head in table.columns[1::3]]
    assert_values(shared / "formats" / name, pd.DataFrame(betas, table.index, samples))


def test_beta_tables(shared):
    path = shared / "formats/GSE50660_matrix_processed_test.csv"
    assert_values(path, pd.read_csv(path, sep="\t", index_col=0))
    path = shared / "formats/GSE111165_test.csv"
    table = pd.read_csv(path, index_col="ID_REF")
    betas = table.filter(regex=r"C01$")
    assert_values(path, betas.mask(table[betas.columns + "_Detection_P_value"].to_numpy() > 0.01))
    for name in ("GSE158089", "GSE41169"):
        path = shared / f"formats/{name}_series_matrix_truncated.txt"
        assert_values(path, pd.read_csv(path, sep="\t", comment="!", index_col=0))
    assert list(cpgclock.read(path).target().values) == [32, 24, 65, 25, 32]


def test_annotation_columns_are_never_samples(shared):
    """Beside its SNP annotation this workbook has betas, which its own signals confirm."""
    table = pd.read_excel(path := shared / "formats/GSE122909_test.xlsx", index_col="TargetID")
    betas, a, b, p = (
        table.filter(regex=head).apply(pd.to_numeric, errors="coerce")
        for head in ("^SAMPLE", "Signal_A", "Signal_B", "Pval")
    )
    from_signals = b.to_numpy() / (a.to_numpy() + b.to_numpy() + 100)
    assert np.nanmax(np.abs(betas.iloc[:, :9] - from_signals)) < 1e-4
    assert_values(path, betas.mask(np.pad(p.to_numpy(), ((0, 0), (0, 10))) > 0.01))


def test_the_forensic_sheet(shared):
    table = pd.read_csv(path := shared / "formats/forensic_percent_train_rows.tsv", sep="\t")
    assert list(cpgclock.read(path).target().values) == list(table.pop("Age"))
    assert_values(
        path, table.set_axis([str(at + 1) for at in table.index]).T / 100, scale="percent"
    )


@pytest.mark.parametrize(
    ("cohort", "sheet", "cause"),
    [
        ("johansson", "GSE87571_series_matrix.txt", "supplementary"),
        ("hannum", "GSE40279_pData.tsv", "not a matrix|not betas"),
    ],
)
def test_sheets_give_ages_and_are_not_matrices(cohort, sheet, cause, shared, real):
    found = cpgclock.read(shared / f"data/{cohort}/betas.csv.gz", shared / "formats" / sheet)
    np.testing.assert_array_equal(found.target().values, real(cohort).target().values)
    with pytest.raises(InputError, match=cause):
        cpgclock.read(shared / "formats" / sheet).matrix()


def test_both_manifest_layouts_give_the_annotation(shared, real, tmp_path):
    known = pd.read_parquet(shared / "annotation/hm450.parquet").set_index("probe")
    known = (
        known.loc[real("johansson").to_frame().columns]
        .dropna(subset="pos_hg38")
        .fillna({"gene": ""})
    )
    illumina = pd.DataFrame(
        {
            "Name": known.index,
            "Genome_Build": 37,
            "CHR": known["chr_hg19"].str[3:],
            "MAPINFO": known["pos_hg19"],
            "UCSC_RefGene_Name": (known["gene"] + ";" + known["gene"]).str.strip(";"),
        }
    )
    text = "Illumina, Inc.\n[Heading]\nLoci Count ,9\n[Assay]\n" + illumina.to_csv(
        index_label="IlmnID"
    )
    (tmp_path / "illumina.csv").write_text(text + "[Controls],,\n27630314,STAINING,Red\n")
    zhou = pd.DataFrame(
        {
            "CpG_chrm": known["chr_hg38"],
            "CpG_beg": known["pos_hg38"] - 1,
            "Probe_ID": known.index + "_BC21",
            "genesUniq": known["gene"].replace("", "NA"),
        }
    )
    zhou.to_csv(tmp_path / "EPICv2.hg38.manifest.tsv.gz", sep="\t", index=False)
    for name, build in (("illumina.csv", "hg19"), ("EPICv2.hg38.manifest.tsv.gz", "hg38")):
        manifest = read_manifest(tmp_path / name)
        assert manifest.genome == build
        for site, row in known.iterrows():
            position = f"{row['chr_' + build]}:{row['pos_' + build]}"
            assert manifest.describe(site) == {"gene": row["gene"] or None, "position": position}
    spec = cpgclock.train(
        real("johansson"), max_cpgs=1, folds=2, manifest=tmp_path / "illumina.csv"
    ).clock.spec
    assert (spec.cpgs[0].gene, spec.cpgs[0].position, spec.genome) == (
        "ELOVL2",
        "chr6:11044877",
        "hg19",
    )


def test_manifests_restrict_sites(shared, real, tmp_path):
    platforms = pd.read_parquet(shared / "annotation/platforms.parquet").set_index("probe")
    own = platforms.loc[real("arthritis").to_frame().columns]
    own.to_csv(tmp_path / "all.csv", index_label="probe")
    for array in ("epicv2", "msa"):
        own[own[array]].to_csv(tmp_path / f"{array}.csv", index_label="probe")
    arrays = [tmp_path / "epicv2.csv", tmp_path / "msa.csv"]
    kept = cpgclock.select(
        real("arthritis"),
        select="none",
        only=arrays,
        manifest=tmp_path / "all.csv",
        no_sex_chromosomes=True,
    )
    assert set(kept["cpg"]) == set(
        own.query("epicv2 and msa and chr not in ('chrX', 'chrY')").index
    )


def test_every_shared_cohort_reads_whole(shared):
    for folder in (shared / "data").iterdir():
        expected = pd.read_csv(folder / "betas.csv.gz", index_col=0)
        sheet = folder / "samples.csv"
        cohort = cpgclock.read(folder / "betas.csv.gz", sheet if sheet.exists() else None)
        found = cohort.to_frame()
        assert (cohort.samples, set(found)) == (list(expected), set(expected.index)), folder
        np.testing.assert_allclose(found[expected.index].T, expected, rtol=1e-6)
        if sheet.exists():
            ages = pd.read_csv(sheet, index_col=0)["age"][cohort.samples]
            unit = "days" if folder.name == "mouse-amplicon" else None
            np.testing.assert_array_equal(cohort.target(unit=unit).values, ages)
