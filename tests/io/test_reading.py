"""Matrices as people really save them."""

import gzip
import io
import re
from pathlib import Path

import anndata
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cpgclock
from cpgclock import InputError
from cpgclock.data import training_matrix
from cpgclock.io.text import lines, opening

BETAS = pd.DataFrame(
    [[0.125, 0.5, 0.00001], [0.75, np.nan, 1.0], [0.3, 0.25, 0.6], [0.9, 0.05, 0.0]],
    pd.Index(["cg00000029", "cg00000108", "cg00000165", "ch.2.1116759R"], name="cpg"),
    ["9370847096_R05C02", "007", "Müller b"],
)
CLEAN = BETAS.to_csv(lineterminator="\n")
ACROSS = BETAS.T.to_csv(index_label="sample", lineterminator="\n")


@pytest.fixture(autouse=True, params=["general", "compiled"])
def both_parsers(request, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    if request.param == "compiled":
        monkeypatch.setattr(lines, "FAST_PATH_FROM", 0)
        monkeypatch.setattr(opening, "CHUNK", 64)


def write(content, name="betas.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def assert_reads(source, expected=BETAS, **options):
    """Both as scoring reads it and as training does."""
    cohort = cpgclock.read(source, **options)
    assert cohort.samples == list(expected.columns)
    np.testing.assert_allclose(cohort.take(list(expected.index))[0], expected.T, rtol=1e-12)
    whole = cohort.to_frame()
    assert sorted(whole.columns) == sorted(expected.index)
    np.testing.assert_allclose(whole[expected.index], expected.T, rtol=1e-6)


def interleaved(**columns):
    parts = {f"{s}{suffix}": values[s] for s in BETAS for suffix, values in columns.items()}
    return pd.DataFrame(parts).to_csv(sep="\t", index_label="ID_REF")


FORMS = {
    "clean": lambda text: text,
    "tabs": lambda text: text.replace(",", "\t"),
    "bars": lambda text: text.replace(",", "|"),
    "decimal commas": lambda text: re.sub(r"(?<=;\d)\.", ",", text.replace(",", ";")),
    "quoted decimal commas": lambda text: re.sub(r"(?<=,)(\d)\.(\d+)", r'"\1,\2"', text),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "no last line end": lambda text: text.rstrip("\n"),
    "title": lambda text: "Methylation, run 7\n\nExported 1.2.2026\n" + text,
    "padded title": lambda text: "Methylation,,,\n,,,\n" + text,
    "comments": lambda text: "# made by R\n# on Monday, late\n" + text,
    "separator hint": lambda text: "sep=,\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n\n", 2) + ",,,\n\n",
    "spaces": lambda text: text.replace(",", " , "),
    "upper case": lambda text: re.sub(r"c[gh][\w.]+", lambda name: name[0].upper(), text),
    "quoted": lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text),
    "trailing separator": lambda text: text.replace("\n", ",\n"),
    "short header": lambda text: text.partition(",")[2],
    "blank corner": lambda text: "," + text.partition(",")[2],
    "index columns": lambda text: (
        pd.read_csv(io.StringIO(text), dtype=str).rename_axis("Unnamed: 0").reset_index().to_csv()
    ),
    "EPICv2": lambda text: re.sub(r"(cg\d+)", r"\1_BC21", text),
    **{
        f"missing as {gap}": lambda text, gap=gap: text.replace(",,", f",{gap},")
        for gap in ("NA", "NaN", "#N/A", "null", "n.d.", "-")
    },
}


@pytest.mark.parametrize("text", [CLEAN, ACROSS], ids=["sites in rows", "sites in columns"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_values(form, text):
    if form == "old mac" and opening.CHUNK == 64:
        opening.CHUNK = 1 << 20
    assert_reads(write(FORMS[form](text)))


@pytest.mark.parametrize(
    "frame", [BETAS, BETAS.T, BETAS.reset_index(), BETAS.T.assign(age=[1, 2, 3])]
)
def test_other_containers(frame):
    assert_reads(frame)
    assert_reads(write(gzip.compress(frame.to_csv().encode()), "betas.csv.gz"))
    frame.to_parquet("betas.parquet")
    assert_reads("betas.parquet")
    frame.to_excel("betas.xlsx", startrow=2)
    assert_reads("betas.xlsx")


def test_anndata():
    data = anndata.AnnData(
        BETAS.T.to_numpy(), obs=pd.DataFrame({"Age": [3, 4, 5]}, BETAS.columns), var=BETAS[[]]
    )
    data.write_h5ad("betas.h5ad")
    for source in (data, "betas.h5ad", data.T):
        assert_reads(source)
        assert list(cpgclock.read(source).target().values) == [3, 4, 5]


def test_semicolons_in_an_annotation_column_are_not_the_separator():
    assert_reads(write(BETAS.assign(UCSC_RefGene_Name="RBL2;RBL2").to_csv()))


@pytest.mark.parametrize(
    "names", [["islet_beta", "a", "b"], ["100% methylated", "unmethylated", "b"], ["1", "2", "3"]]
)
def test_samples_named_like_roles_or_row_numbers_are_samples(names):
    betas = BETAS.set_axis(names, axis=1)
    assert_reads(write(betas.to_csv()), betas)
    assert_reads(write(betas.assign(cpg=betas.index).to_csv(index=False)), betas)


def test_replicate_probes_are_averaged():
    text = CLEAN + "cg00000108_TC11,0.25,0.4,\ncg00000108,0.5,,\n"
    expected = BETAS.copy()
    expected.loc["cg00000108"] = [0.5, 0.4, 1.0]
    assert_reads(write(text), expected)


@pytest.mark.parametrize(
    "names", [("", " Detection Pval"), (".AVG_Beta", ".Detection Pval"), ("", "_pval")]
)
def test_detection_p_values_mask_and_are_not_samples(names):
    p = pd.DataFrame("<1E-16", BETAS.index, BETAS.columns)
    p.iloc[0, 2] = "0.2"
    text = interleaved(**dict(zip(names, (BETAS, p), strict=True)))
    assert_reads(write(text), BETAS.mask(p == "0.2"))
    assert_reads(write(text), detection_p=0.5)
    assert_reads(write(re.sub(r"[^\t]* Detection", "Detection", text)), BETAS.mask(p == "0.2"))


@pytest.mark.parametrize(
    "names", [(" Unmethylated Signal", " Methylated Signal"), (".Signal_A", ".Signal_B")]
)
def test_signals_become_betas(names):
    assert_reads(
        write(interleaved(**dict(zip(names, (4000 * (1 - BETAS), 4000 * BETAS), strict=True))))
    )


def test_a_lab_sheet_of_loci_and_percentages():
    loci = BETAS.set_axis(["ELOVL2_6", "FHL2", "KLF14", "TRIM59"])
    sheet = (
        (100 * loci.T)
        .map(lambda x: "" if np.isnan(x) else f"{x:g}%")
        .assign(Age=[20, 30, 40], Sex="F", Plate=1)
    )
    assert_reads(write(sheet.to_csv(index_label="Case")), loci, scale="percent")
    assert_reads(write(sheet.T.to_csv(index_label="Locus")), loci, scale="percent")
    assert list(cpgclock.read("betas.csv").target().values) == [20, 30, 40]
    with pytest.raises(InputError, match="sites_in="):
        cpgclock.read(write(loci.to_csv()))
    assert_reads("betas.csv", loci, sites_in="rows")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("0.3,0.25", "0.3"), "line 4: 3 fields where the header has 4"),
        (CLEAN.replace("0.3,0.25", "0.3,0.2,0.25"), "line 4: 5 fields"),
        (CLEAN[:-10], "line 5.*cut short"),
        (ACROSS[:-9], "line 4.*cut short"),
        (CLEAN.replace("0.25", "0.2x"), "line 4, column '007': '0.2x' is not a number"),
        (CLEAN.replace("0.25", "1_0"), "not a number"),
        (CLEAN.replace("0.25", "25"), "cg00000165 of sample '007'.*1 of 3 samples.*it is 25"),
        (CLEAN.replace("Müller b", "007"), "'007' are repeated"),
        (CLEAN.replace(",007", ","), "column 3 has values but no name"),
        (CLEAN.replace(",007", ""), "lacks a column's name"),
        (CLEAN.replace("cg00000165", ""), "line 4: the row has values but no name"),
        (CLEAN.partition("\n")[2], "no header"),
        (CLEAN.partition("\n")[0], "not a matrix"),
        ("", "empty"),
        ("Dear colleague,\nhere is the file.\n", "not a matrix|named like CpGs"),
        (CLEAN.encode("utf-16-le"), "not a table in text"),
        ("ID_REF\ta Methylated signal\ta Unmethylated signal\ncg1\t1,234\t900\n", "thousands"),
        ("ID_REF\ta Methylated signal\ncg1\t1234\n", "lack one of the two"),
        (f"!series_matrix_table_begin\n{CLEAN}", "cut short.*table_end"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) and "\n" not in value else "",
)
def test_bad_files_are_refused_with_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        cpgclock.read(write(content)).matrix()


def test_scoring_also_notices_a_ragged_row_that_it_does_not_need():
    with pytest.raises(InputError, match="line 4"):
        cpgclock.read(write(CLEAN.replace("0.3,0.25", "0.3"))).take(["cg00000029"])


@pytest.mark.parametrize("name", ["a.csv.gz", "a.parquet", "a.xlsx", "a.h5ad"])
def test_damaged_containers_are_refused(name):
    with pytest.raises(InputError, match=name):
        cpgclock.read(write(gzip.compress(CLEAN.encode())[:-12], name)).matrix()


def test_limits_are_refused(monkeypatch):
    monkeypatch.setattr(training_matrix, "MAX_SITES", 3)
    with pytest.raises(InputError, match="limit of 3 sites"):
        cpgclock.read(write(CLEAN)).matrix()
    monkeypatch.setattr(opening, "MAX_LINE", 1000)
    with pytest.raises(InputError, match="line over the limit"):
        cpgclock.read(write("x" * (2 << 20)))


def test_a_matrix_too_large_for_memory_reads_the_same():
    (names, values), _ = cpgclock.read(write(CLEAN)).matrix(budget=10)
    np.testing.assert_array_equal(values, BETAS.loc[names].astype(np.float32))


def test_cohorts_merge_on_common_sites():
    sheets = [
        pd.DataFrame({"id": BETAS.columns[:2], "Age": [30, 40]}),
        pd.DataFrame({"id": ["Müller b"], "age (months)": [18]}),
    ]
    merged = cpgclock.read([BETAS.iloc[:, :2], BETAS.iloc[:0:-1, 2:]], samples=sheets)
    np.testing.assert_allclose(merged.to_frame(), BETAS[1:].T, rtol=1e-6)
    np.testing.assert_array_equal(merged.take(["cg00000029"])[0][:, 0], [0.125, 0.5, np.nan])
    assert list(merged.target().values) == [30, 40, 1.5]


@given(
    st.lists(st.floats(-1e12, 1e12), min_size=2, max_size=2),
    st.sampled_from(["{!r}", "{:.3f}", "{:.17f}", "{:e}", "{:.0f}", "{:+.9G}"]),
)
def test_numbers_read_as_python_reads_them(values, form):
    cells = [form.format(value) for value in values]
    found = cpgclock.read(write(f"cpg,a,b\ncg1,{','.join(cells)}\n"), scale="raw").to_frame()
    np.testing.assert_array_equal(found["cg1"], np.array(cells, float).astype(np.float32))


@given(
    st.sampled_from([CLEAN, ACROSS]),
    st.lists(
        st.tuples(
            st.integers(0, 160),
            st.integers(0, 9),
            st.sampled_from([*',;\t\n\r" #!.e-\0', "cg1", "age", "[Data]"]) | st.text(max_size=3),
        ),
        max_size=4,
    ),
)
def test_any_damage_ends_in_values_or_our_error(text, edits):
    for at, length, noise in edits:
        text = text[:at] + noise + text[at + length :]
    try:
        cohort = cpgclock.read(write(text))
        whole = cohort.to_frame()
        np.testing.assert_allclose(cohort.take(list(whole))[0], whole, rtol=1e-6, atol=1e-30)
        cohort.target()
    except InputError:
        pass


@pytest.mark.parametrize("form", ["csv", "quoted", "parquet", "parquet by site"])
def test_a_few_sites_are_found_in_a_large_table(form, tmp_path):
    random = np.random.default_rng(0)
    values = (random.beta(0.5, 0.5, 6000) * random.uniform(0.9, 1, (7, 6000))).round(3)
    values[random.random(values.shape) < 0.02] = np.nan
    frame = pd.DataFrame(values, list("ABCDEFG"), [f"cg{10**7 + at}" for at in range(6000)])
    frame = frame.rename_axis("sample")
    path = tmp_path / ("t.parquet" if "parquet" in form else "t.csv")
    if "parquet" in form:
        (frame.T if "site" in form else frame).to_parquet(path, row_group_size=2500)
    else:
        frame.to_csv(path, quoting=int(form == "quoted"), lineterminator="\r\n")
    wanted = list(
        frame.columns[[5999, 0, 2047, 2048, *random.choice(range(3000, 5000), 40, False)]]
    )
    np.testing.assert_array_equal(cpgclock.read(path).take(wanted)[0], frame[wanted])
    np.testing.assert_allclose(cpgclock.read(path).to_frame(), frame, 1e-6)
