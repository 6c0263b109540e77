"""Folders, sheets and manifests of IDAT files, through each command."""

import gzip
import shutil
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from conftest import doc_code
from cpgclock import CpgclockWarning, InputError
from cpgclock.annotation.arrays import sex_probes
from cpgclock.files import file_hash
from cpgclock.io.intensities import manifests
from idat_files import Chip, idat, write_pair

SITES = [f"cg{at:08}" for at in range(300)]
CHIP, BETAS = Chip(SITES), np.random.default_rng(0).beta(0.6, 0.6, (3, 300))
NAMES = [f"200000000001_R0{at}C01" for at in (1, 2, 3)]
SCANS = [CHIP.scan(betas, seed) for seed, betas in enumerate(BETAS)]


@pytest.fixture
def idats(tmp_path, monkeypatch):
    """A working folder with the manifest m.tsv, and three samples in idats."""
    monkeypatch.chdir(tmp_path)
    CHIP.write_manifest("m.tsv")
    for name, scan in zip(NAMES, SCANS, strict=True):
        write_pair(Path("idats"), name, scan)
    return Path("idats")


def read(data="idats", **options):
    return cpgclock.read(data, **{"manifest": "m.tsv"} | options)


@pytest.fixture
def serve(geo, monkeypatch):
    """Puts a chip's manifest on the local server, as an array's."""

    def put(chip, name):
        array = manifests.ARRAYS[name]
        (geo.site / array.folder).mkdir(exist_ok=True)
        path = chip.write_manifest(geo.site / array.folder / f"{array.folder}.ordering.tsv.gz")
        monkeypatch.setitem(manifests.ARRAYS, name, array._replace(sha256=file_hash(path)))

    return put


def test_the_docs_examples_run(serve, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spec = cpgclock.load_clock("horvath2013").spec
    serve(chip := Chip(spec.sites), "450K")
    write_pair(Path("idats"), NAMES[0], chip.scan(spec.fills))
    Path("idats/SampleSheet.csv").write_text("Sentrix_ID,Sentrix_Position\n200000000001,R01C01\n")
    lines = doc_code("docs/idat.md", "sh").splitlines()
    outputs = [cli(line.partition(" #")[0].removeprefix("cpgclock ")) for line in lines]
    expected = cpgclock.score(pd.Series(spec.fills, spec.sites), "horvath2013")["estimate"]
    np.testing.assert_allclose(outputs[0].table()["estimate"], expected, atol=1)


def test_betas_are_near_the_truth_and_depend_on_their_own_sample_alone(idats):
    with warnings.catch_warnings(action="error"):
        frame = read().to_frame()
    assert list(frame.index) == NAMES
    assert np.abs(frame - BETAS).mean(axis=None) < 0.005
    assert np.abs(read(raw_betas=True).to_frame() - BETAS).mean(axis=None) > 0.02
    write_pair(Path("alone/chip"), "GSM7_other", SCANS[1], ".IDAT.gz")
    np.testing.assert_array_equal(read("alone").to_frame(), frame[1:2])
    np.testing.assert_array_equal(read(sorted(idats.glob("*R02*"))).to_frame(), frame[1:2])
    np.testing.assert_array_equal(read().take(SITES[5:9])[0].astype("f4"), frame[SITES[5:9]])


def test_many_samples_and_blocks_keep_their_order(idats, monkeypatch):
    expected = read().to_frame()
    monkeypatch.setattr("cpgclock.io.intensities.sources.BLOCK_VALUES", 100)
    monkeypatch.setattr("cpgclock.io.intensities.sources.AT_ONCE", 2)
    pd.testing.assert_frame_equal(read().to_frame(), expected)


def test_each_form_of_a_manifest_gives_the_same_betas(idats):
    expected, text = read().to_frame(), CHIP.illumina_text()
    Path("illumina.csv.gz").write_bytes(gzip.compress(text.encode()))
    Path("excel.csv").write_bytes(text.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"))
    minfi = CHIP.probes.set_axis(["Name", "AddressA", "AddressB", "Color"], axis=1)
    minfi.replace({"R": "Red", "G": "Grn", "2": ""})[::-1].to_csv("minfi.csv", quoting=1)
    head, _, body = text.partition("MAPINFO\n")
    Path("commas.csv").write_text(f"{head}MAPINFO\n" + body.replace("\n", ",,\n"))
    for manifest in ("illumina.csv.gz", "excel.csv", "minfi.csv", "commas.csv"):
        pd.testing.assert_frame_equal(read(manifest=manifest).to_frame(), expected)


def test_a_manifest_that_does_not_fit_is_refused_or_named(idats):
    Chip(SITES, first_address=90_000_000).write_manifest("other.tsv")
    with pytest.raises(InputError, match="its own array's manifest"):
        read(manifest="other.tsv")
    CHIP.probes.assign(col=np.random.default_rng(0).choice(["R", "G"], 300)).to_csv("reused.csv")
    with pytest.raises(InputError, match="is the manifest of another array"):
        read(manifest="reused.csv").to_frame()
    CHIP.probes[:60].to_csv("part.csv")
    with pytest.warns(CpgclockWarning, match="may differ from those with the whole manifest"):
        read(manifest="part.csv")
    gaps = CHIP.probes.astype(object)
    gaps.loc[0, "col"] = gaps.loc[1, "M"] = gaps.loc[2, "U"] = None
    gaps.to_csv("gaps.csv")
    inspection = cpgclock.inspect(idats, manifest="gaps.csv")
    assert (inspection.n_sites, list(inspection.left_out)) == (297, SITES[:3])
    Path("text.tsv").write_text(Path("m.tsv").read_text().replace("80000002", "eighty"))
    with pytest.raises(InputError, match="not a whole manifest"):
        read(manifest="text.tsv")


@pytest.mark.parametrize("option", [{"manifest": "m.tsv"}, {"raw_betas": True}])
def test_the_options_are_refused_for_a_matrix(option, idats):
    with pytest.raises(InputError, match=next(iter(option))):
        cpgclock.read(pd.DataFrame(BETAS, NAMES, SITES), **option)


def test_the_manifest_is_fetched_once_and_its_hash_is_checked(idats, geo, serve):
    served = CHIP.write_manifest(geo.site / "HM450/HM450.ordering.tsv.gz")
    with pytest.raises(InputError, match=r"publisher's hash.*manifest="):
        cpgclock.read(idats)
    serve(CHIP, "450K")
    geo.requests.clear()
    for manifest in (None, "450K"):
        pd.testing.assert_frame_equal(read(manifest=manifest).to_frame(), read().to_frame())
    assert geo.requests == ["/HM450/HM450.ordering.tsv.gz"]
    (geo.cache / served.name).write_bytes(b"changed")
    assert len(cpgclock.read(idats)) == 3
    assert len(geo.requests) == 2


def test_mixed_arrays_are_merged_and_each_keeps_its_betas(idats, serve):
    epic = Chip([f"{site}_TC21" for site in SITES[100:]] + ["cg00000100_BC11"], "EPIC", 90_000_000)
    serve(CHIP, "450K")
    serve(epic, "EPIC")
    alone = read().to_frame()
    write_pair(idats, "new", epic.scan([*BETAS[0, 100:], BETAS[0, 100]]))
    write_pair(idats, "fewer", SCANS[0].drop(80_000_598))  # as in another version of the chip
    cohort = cpgclock.read(idats)
    assert cohort.labels("cohort") == ["450K"] * 4 + ["EPIC"]
    frame = cohort.to_frame()
    pd.testing.assert_frame_equal(frame[:3], alone[SITES[100:]])
    np.testing.assert_allclose(frame.loc["new"], BETAS[0, 100:], atol=0.03)
    assert list(frame.columns[frame.loc["fewer"].isna()]) == SITES[-1:]
    with pytest.raises(InputError, match=r"\(EPIC\).*its own array's manifest"):
        read()


def test_sheets_join(idats):
    rows = [f"s{at},200000000001,R0{at}C01,{10 * at}\n" for at in (3, 1, 2)]
    illumina = "[Header]\nDate,\n\n[Data]\nSample_Name,Sentrix_ID,Sentrix_Position,Age\n"
    Path("illumina.csv").write_text(illumina + "".join(rows))
    assert list(read(samples="illumina.csv").target().values) == [10, 20, 30]
    Path("targets.csv").write_text(f"Basename,age\nidats/{NAMES[2]},3\nidats/{NAMES[0]},1\n")
    with pytest.warns(CpgclockWarning, match=r"R02C01_Red.idat' \(not in the sheet"):
        assert read("targets.csv").target().values.tolist() == [3, 1]

    for path in list(idats.iterdir()):
        path.rename(idats / f"GSM{path.name[15]}_{path.name}")
    assert read().samples[0] == f"GSM1_{NAMES[0]}"
    by_accession = pd.DataFrame({"age": [5, 6, 7]}, ["GSM3", "GSM2", "GSM1"])
    assert list(read(samples=by_accession).target().values) == [7, 6, 5]
    shutil.copy("illumina.csv", idats)
    with warnings.catch_warnings(action="error"):
        assert list(read().target().values) == [10, 20, 30]
        assert list(read(idats / "illumina.csv").target().values) == [30, 10, 20]
    Path("illumina.csv").write_text(illumina + "s4,200000000001,R04C01,40\n")
    with pytest.raises(InputError, match="R04C01', whose IDAT files are not there"):
        read("illumina.csv")


def test_a_table_of_betas_beside_idat_files_stays_a_table(idats):
    table = pd.DataFrame(BETAS[:, :5], columns=SITES[:5]).assign(Basename=NAMES)
    table.to_csv(idats / "betas.csv", index=False)
    np.testing.assert_allclose(cpgclock.read(idats / "betas.csv").to_frame(), BETAS[:, :5], 1e-6)


def test_other_files_are_named(idats):
    (idats / "notes.txt").write_text("notes")
    write_pair(idats, NAMES[0], SCANS[0], ".idat.gz")
    with pytest.warns(CpgclockWarning) as caught:
        assert len(read()) == 3
    said = " ".join(str(warning.message) for warning in caught)
    assert "'notes.txt'" in said
    assert f"'{NAMES[0]}_Red.idat.gz'" in said


def swap(green, red):
    first, second = green.read_bytes(), red.read_bytes()
    green.write_bytes(second)
    red.write_bytes(first)


def shorter(green, red):
    red.write_bytes(idat(SCANS[1].index[1:], SCANS[1]["Red"][1:], NAMES[1]))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda green, red: red.unlink(), "other channel is missing for '.*R02C01_Grn.idat'"),
        (lambda green, red: red.write_bytes(red.read_bytes()[:-9]), "R02C01_Red.idat is not a who"),
        (lambda green, red: shutil.copy(green, red), "hold the same channel"),
        (lambda green, red: shutil.copy(str(red).replace("R02", "R01"), red), "from two arrays"),
        (lambda green, red: red.rename(red.with_name("x.idat")), "ends in _Grn.idat or _Red"),
        (lambda green, red: write_pair(red.parent / "again", NAMES[1], SCANS[0]), "of one sample"),
        (shorter, "different addresses"),
        (swap, "R02C01' has only 0% .* channels are swapped"),
    ],
)
def test_a_spoilt_pair_is_refused(spoil, message, idats):
    spoil(*(idats / f"{NAMES[1]}_{channel}.idat" for channel in ("Grn", "Red")))
    with pytest.raises(InputError, match=message):
        read().to_frame()


def test_a_blank_array_has_no_values_and_spoils_no_other(idats):
    expected = read().to_frame()
    write_pair(idats, "water", CHIP.scan(BETAS[0], brightness=0))
    write_pair(idats, "zero", SCANS[0] * 0)
    with warnings.catch_warnings(action="error"):
        frame = read().to_frame()
    pd.testing.assert_frame_equal(frame[:3], expected)
    assert frame[3:].isna().mean(axis=None) > 0.99


def test_a_clock_and_a_store_record_the_preprocessing(idats, simulated, cli):
    betas, ages = simulated[0][:40].fillna(0.5), simulated[1][:40]
    chip = Chip(betas.columns)
    for seed, name in enumerate(betas.index):
        write_pair(Path("cohort"), name, chip.scan(betas.loc[name], seed))
    Path("illumina.csv").write_text(chip.illumina_text())
    chip.write_manifest("m.tsv")
    ages.to_csv("ages.csv", index_label="sample")
    recipe = "--samples ages.csv --select kbest:3 --model linear --folds 2"
    cli(f"train cohort --manifest illumina.csv {recipe} --out direct")
    clock = cpgclock.load_clock("direct/clock.yaml")
    assert clock.spec.preprocessing.startswith("single-sample noob")
    assert clock.spec.rows[0].position.startswith("chr7:1")
    assert clock.spec.preprocessing in Path("direct/report.html").read_text("utf-8")
    cli("convert cohort --manifest m.tsv --out store")
    pd.testing.assert_frame_equal(cpgclock.read("store").to_frame(), read("cohort").to_frame())
    assert cpgclock.read("store").source.about == {"preprocessing": clock.spec.preprocessing}
    assert cpgclock.calibrate(betas, clock, paired="cohort", manifest="m.tsv").sites == clock.sites
    scores = cli("score cohort --manifest m.tsv --clock direct/clock.yaml --report page.html")
    assert np.corrcoef(scores.table()["estimate"], ages)[0, 1] > 0.7
    assert "single-sample noob" in Path("page.html").read_text("utf-8")


def test_qc_judges_the_intensities(idats):
    x, y = ([site for site, on in sex_probes().items() if on == wanted][:60] for wanted in "XY")
    chip, random = Chip([*x, *y, *(f"cg9{at:07}" for at in range(480))]), np.random.default_rng(0)
    chip.write_manifest("m.tsv")
    male, female = random.beta(0.3, 0.3, (2, 600))
    female[:60], bright = 0.5, np.full(600, 8000)
    scans = {
        "female": chip.scan(female, 1, np.r_[bright[:60], [400] * 60, bright[120:]]),
        "male": chip.scan(male, 2),
        "patchy": chip.scan(random.random(600), 3, np.r_[bright[:510], [0] * 90]),
        "unconverted": chip.scan(random.random(600), 4),
        "weak": chip.scan(random.random(600), 5, 900),
    }
    scans["unconverted"].loc[chip.controls["conversion"], "Grn"] = 9000
    for name, scan in scans.items():
        write_pair(Path("checked"), name, scan)
    checked = cpgclock.qc("checked", manifest="m.tsv")
    results = checked.results.set_index("sample")
    assert list(results["sex"][:2]) == ["female", "male"]
    assert results.loc["female", "y_intensity"] < -2 < -0.5 < results.loc["male", "y_intensity"]
    assert results.loc["patchy", "failed_probes"] == pytest.approx(90 / 540)
    assert {
        "Over 10% of probes failed: 'patchy'.",
        "The signal is weak: 'weak'.",
        "Bisulfite conversion is poor: 'unconverted'.",
    } <= set(checked.findings)
    assert "Signal and failed probes" in checked.report
    assert checked.methods.startswith("Betas were preprocessed with single-sample noob")
