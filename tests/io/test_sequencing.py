"""Read counts in every format. The reads are simulated, and give the right values."""

import gzip
import pickle

import numpy as np
import onnxruntime
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

HANNUM = cpgclock.load_clock("hannum2013")


def cytosines(build="hg19", seed=0):
    """A row for each strand of Hannum's sites, of a CpG right after each, and of one far off."""
    random, rows = np.random.default_rng(seed), []
    for site in HANNUM.spec.rows:
        chromosome, start = (site.position if build == "hg19" else site.hg38).split(":")
        for shift, beta in ((0, site.fill), (2, 0.9), (5000, 0.1)):
            for minus in (0, 1):
                depth = random.integers(6, 40)
                place = chromosome, int(start) + shift + minus, "+-"[minus]
                rows.append(
                    (site.id if not shift else "", *place, random.binomial(depth, beta), depth)
                )
    table = pd.DataFrame(rows, columns=["cpg", "chr", "pos", "strand", "m", "n"])
    return table.assign(u=table["n"] - table["m"], pct=100 * table["m"] / table["n"])


def merged(table):
    sums = table.groupby(np.arange(len(table)) // 2)[["m", "n", "u"]].sum()
    own = table[::2].reset_index(drop=True).assign(**sums)
    return own.assign(pct=100 * own["m"] / own["n"], strand=".")


def expected(table):
    own = merged(table).query("cpg != ''").set_index("cpg")
    return HANNUM.spec.coefficients @ (own["m"] / own["n"])[HANNUM.sites]


def lines(table, template, header=""):
    rows = table.assign(before=table["pos"] - 1, after=table["pos"] + 1, rest=100 - table["pct"])
    rows["bare"], rows["fr"] = rows["chr"].str[3:], rows["strand"].map({"+": "F", "-": "R"})
    return (
        header + "".join(template.format(**row) + "\n" for row in rows.to_dict("records"))
    ).replace("|", "\t")


COVERAGE = "{chr}|{pos}|{pos}|{pct}|{m}|{u}"
MODKIT = (
    "{chr}|{before}|{pos}|m|{n}|{strand}|{before}|{pos}|255,0,0|{n} {pct:.2f} {m} {u} 0 0 0 0 0"
)
FORMATS = {
    "A.bismark.cov.gz": lambda t: lines(t, COVERAGE),
    "A_bismark_bt2_pe.deduplicated.bismark.cov": lambda t: lines(
        t, COVERAGE.replace("{chr}", "{bare}")
    ).replace("\n", "\r\n"),
    "A.bismark.zero.cov": lambda t: lines(t, "{chr}|{before}|{pos}|{pct}|{m}|{u}"),
    "A.CpG_report.merged_CpG_evidence.cov": lambda t: lines(
        merged(t), "{chr}|{pos}|{after}|{pct}|{m}|{u}"
    ),
    "A_CpG.bedGraph": lambda t: lines(
        merged(t), "{chr}|{before}|{after}|{pct:.0f}|{m}|{u}", 'track type="bedGraph"\n'
    ),
    "A.CX_report.txt": lambda t: lines(
        t, "{chr}|{pos}|{strand}|{m}|{u}|CG|CGA\n{chr}|{pos}|{strand}|0|99|CHH|CAT"
    ),
    "A.bed": lambda t: lines(t, MODKIT + "\n" + MODKIT.replace("|m|", "|a|")),
    "A.pileup.bed": lambda t: lines(
        merged(t), MODKIT.replace("{pct:.2f} {m}", "0.00 0") + "\n" + MODKIT.replace("|m|", "|h|")
    ),
    "A.bedmethyl": lambda t: lines(
        t, "{chr}|{before}|{pos}|.|{n}|{strand}|{before}|{pos}|0,255,0|{n}|{pct:.0f}"
    ),
    "A.myCpG.txt": lambda t: lines(
        t,
        "{chr}.{pos}|{chr}|{pos}|{fr}|{n}|{pct:.2f}|{rest:.2f}",
        "chrBase|chr|base|strand|coverage|freqC|freqT\n",
    ),
    "A.cov.csv": lambda t: lines(t, COVERAGE.replace("|", ";"), "My run\n\n").replace(".", ","),
    "A.tsv": lambda t: lines(
        t, "{chr}|{pos}|{strand}|{m}|{n}", "chr|pos|strand|methylated|coverage\n"
    ),
    "wide.csv": lambda t: lines(
        t, "{chr},{before},{pos},{m},{u}", "chrom,start,end,A_methylated,A_unmethylated\n"
    ),
    "long.csv": lambda t: lines(merged(t), "A,{chr}:{pos},{n},{pct}", "sample,site,depth,pct\n"),
    "named.csv": lambda t: lines(merged(t), "{bare}:{pos},{pct}%", "position,A\n"),
    "ranges.tsv": lambda t: lines(merged(t), "{chr}|{before}|{after}|{pct}%", "chr|start|end|A\n"),
    "joined.csv": lambda t: lines(merged(t), "{chr}_{pos}_{after},{pct}%", ",A\n"),
}


def save(folder, name, text):
    (folder / name).write_bytes(
        gzip.compress(text.encode()) if name.endswith(".gz") else text.encode()
    )
    return folder / name


@pytest.mark.parametrize("build", ["hg19", "hg38"])
@pytest.mark.parametrize("name", FORMATS)
def test_one_sample_gives_one_age_in_every_format(name, build, tmp_path):
    table = cytosines(build)
    [row] = cpgclock.score(save(tmp_path, name, FORMATS[name](table)), HANNUM).to_dict("records")
    assert (row["sample"], row["coverage"]) == ("A", 1)
    assert row["estimate"] == pytest.approx(expected(table), abs=1e-9)
    assert "cross_platform" in row["status"]


@pytest.mark.outside
def test_bsseq_and_methylkit_objects(rscript, tmp_path):
    """With the slots of those packages' classes, which are not installed."""
    (table := cytosines()).to_csv(tmp_path / "t.csv")
    code = """suppressMessages(library(SummarizedExperiment)); t <- read.csv("t.csv")
    ranges <- GRanges(t$chr, IRanges(t$pos, width = 1), t$strand); genome(ranges) <- "hg19"
    saveRDS(SummarizedExperiment(list(M = cbind(A = t$m), Cov = cbind(A = t$n)), ranges), "bs.rds")
    common <- c(assembly = "character", context = "character", resolution = "character")
    raw <- setClass("methylRaw", contains = "data.frame",
      slots = c(sample.id = "character", common))
    base <- setClass("methylBase", contains = "data.frame",
      slots = c(sample.ids = "character", treatment = "numeric", common))
    several <- setClass("methylRawList", contains = "list", slots = c(treatment = "numeric"))
    make <- function(class, x, ...) class(x, ...,
      assembly = "hg19", context = "CpG", resolution = "base")
    x <- with(t, data.frame(chr = factor(chr), start = pos, end = pos, strand,
      coverage = n, numCs = m, numTs = u))
    saveRDS(a <- make(raw, x, sample.id = "A"), "raw.rds")
    saveRDS(several(list(make(raw, x[20:1, ], sample.id = "B"), a), treatment = 0:1), "list.rds")
    both <- setNames(cbind(x, x[5:7]), c(names(x)[1:4], paste0(names(x)[5:7], rep(1:2, each = 3))))
    saveRDS(both <- make(base, both, sample.ids = c("B", "A"), treatment = 0:1), "base.rds")
    cat(cpgclock::score_clocks(both, "hannum2013")$estimate[[2]])"""
    assert float(rscript(code, cwd=tmp_path)) == pytest.approx(expected(table), abs=1e-4)
    for name in ("bs", "raw", "list", "base"):
        found = cpgclock.score(tmp_path / f"{name}.rds", HANNUM).set_index("sample")
        assert found["estimate"]["A"] == pytest.approx(expected(table))
    with pytest.raises(InputError, match="is on hg19"):
        cpgclock.score(tmp_path / "bs.rds", HANNUM, genome="hg38")


def test_the_build_is_stated_or_proven(tmp_path):
    path = save(tmp_path, "A.cov", lines(cytosines(), COVERAGE))
    assert cpgclock.score(path, HANNUM, genome="GRCh37")["estimate"].notna().all()
    with pytest.raises(InputError, match="said to be on hg38"):
        cpgclock.score(path, HANNUM, genome="hg38")
    with pytest.raises(InputError, match="is on mm10"):
        cpgclock.score(path, HANNUM, genome="mm10")
    for table in (pd.concat([cytosines(), cytosines("hg38")]), cytosines()[:12]):
        with pytest.raises(InputError, match="do not prove a genome build"):
            cpgclock.score(save(tmp_path, "B.cov", lines(table, COVERAGE)), HANNUM)


def test_arrays_and_reads_in_one_run_and_shallow_values(tmp_path):
    table = cytosines()
    array = pd.DataFrame({"B": HANNUM.spec.fills}, HANNUM.sites)
    path = save(tmp_path, "A.cov", lines(table, COVERAGE))
    found = cpgclock.score([path, array], HANNUM)
    assert (found["estimate"][0], found["status"][1]) == (pytest.approx(expected(table)), "ok")
    shallow = merged(table).query("cpg != '' and n < 25")["cpg"]
    weights = pd.Series(HANNUM.spec.weights, HANNUM.sites)
    coverage = cpgclock.score(path, HANNUM, min_depth=25)["coverage"][0]
    assert coverage == pytest.approx(1 - weights[shallow].sum() / weights.sum())
    with pytest.raises(InputError, match="has no read counts"):
        cpgclock.score(array, HANNUM, min_depth=25)
    with pytest.raises(InputError, match="would lose the read depths"):
        cpgclock.convert(path, tmp_path / "store")


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("chr1\t500\t500\t50", "line 427"),
        ("chr1\t5x0\t500\t50\t1\t1", "line 427"),
        ("chr1\t500\t500\t50\t-1\t3", "line 427"),
    ],
)
def test_a_damaged_file_is_refused_by_line(ending, message, tmp_path):
    with pytest.raises(InputError, match=message):
        cpgclock.score(save(tmp_path, "A.cov", lines(cytosines(), COVERAGE) + ending), HANNUM)


@pytest.fixture(scope="module")
def folder(simulated, tmp_path_factory):
    """Bismark files in which each sample also has sites of its own, and a log beside them."""
    folder, random = tmp_path_factory.mktemp("bismark"), np.random.default_rng(0)
    betas = simulated[0].fillna(0.5).iloc[:60, :40]
    for at, (sample, row) in enumerate(betas.iterrows()):
        starts = np.r_[1000 + 2 * np.arange(40), 9000 + 100 * at + 2 * np.arange(9)]
        table = pd.DataFrame(
            {"chr": "chr2", "pos": np.add.outer(starts, [0, 1]).ravel(), "strand": "+", "n": 100}
        )
        table["m"] = random.binomial(100, np.repeat(np.r_[row, [0.5] * 9], 2))
        save(
            folder,
            f"{sample}.bismark.cov.gz",
            lines(table.assign(u=100 - table["m"], pct=table["m"]), COVERAGE),
        )
    save(folder, "run.M-bias.txt", "CpG context\n===========\nposition\tcount methylated\n1\t5\n")
    return folder


def test_a_folder_trains_a_clock_that_scores_reads_and_arrays(folder, simulated, tmp_path):
    sheet, paths = simulated[1].to_frame(), sorted(folder.glob("*.gz"))
    frame = cpgclock.read(folder).to_frame()
    assert list(frame) == [f"chr2:{start}" for start in range(1000, 1080, 2)]
    assert (
        np.abs(frame.to_numpy() - simulated[0].fillna(0.5).iloc[:60, :40].to_numpy()).mean() < 0.03
    )
    clock = cpgclock.train(folder, samples=sheet, max_cpgs=5, folds=3, genome="GRCh38").clock
    assert (clock.spec.genome, clock.spec.depth) == ("hg38", 200)
    again = cpgclock.train(paths[::-1], samples=sheet, max_cpgs=5, folds=3, genome="hg38").clock
    assert again.spec.checksum == clock.spec.checksum
    scores = clock.score(folder)
    assert (scores["status"] == "ok").mean() > 0.85
    pd.testing.assert_frame_equal(
        clock.score(pickle.loads(pickle.dumps(cpgclock.read(folder)))), scores, atol=1e-4
    )
    with pytest.raises(InputError, match="is on hg38"):
        clock.score(folder, genome="hg19")

    probes = [f"cg9{at:07}" for at in range(40)]
    manifest = pd.DataFrame(
        {"probe": probes, "chr": 2, "pos": range(1000, 1080, 2), "genome": "hg38"}
    )
    manifest.to_csv(tmp_path / "m.csv", index=False)
    on_array = clock.score(frame.set_axis(probes, axis=1), manifest=tmp_path / "m.csv")
    np.testing.assert_allclose(on_array["estimate"], scores["estimate"], atol=1e-3)
    assert on_array["status"].str.contains("cross_platform").all()
    manifest.assign(genome="hg19").to_csv(tmp_path / "m.csv", index=False)
    with pytest.raises(InputError, match="have to state the same"):
        clock.score(frame.set_axis(probes, axis=1), manifest=tmp_path / "m.csv")


def counted(betas, depth, seed=0):
    table = betas.stack().rename_axis(["sample", "locus"]).reset_index(name="p")
    reads = np.random.default_rng(seed).binomial(depth, table.pop("p").clip(0, 1))
    return table.assign(methylated=reads, depth=depth)


def test_tables_of_counts_by_locus_lie_any_way(trained, unseen):
    long = counted(unseen[0][trained.clock.sites].dropna()[:5], 40)
    expected = trained.clock.score(long)
    across, down = (
        long.pivot(index=a, columns=b) for a, b in (("sample", "locus"), ("locus", "sample"))
    )
    for table in (across, down):
        table.columns = [f"{owner} {kind}" for kind, owner in table]
        pd.testing.assert_frame_equal(trained.clock.score(table), expected)
    shares = long.assign(percent=2.5 * long.pop("methylated"))
    pd.testing.assert_frame_equal(trained.clock.score(shares), expected)
    with pytest.raises(InputError, match="methylated 41, depth 40"):
        trained.clock.score(long.assign(methylated=41))
    with pytest.raises(InputError, match="fits several formats"):
        trained.clock.score(long.assign(methylated=20), scale="percent")


def test_few_reads_widen_the_interval_so_that_it_still_covers(real):
    cohort = real("forensic")
    betas, ages = cohort.to_frame().astype(float), pd.Series(cohort.target().values, cohort.samples)
    inside = {30: [], 100: [], 1000: []}
    for held_out in np.arange(len(ages)) % 3 == np.arange(3)[:, None]:
        clock = cpgclock.train(betas[~held_out], ages).clock
        for depth, seen in inside.items():
            found = clock.score(counted(betas[held_out], depth)).set_index("sample")
            seen += list(ages[found.index].between(found["lower"], found["upper"]))
    assert all(0.92 <= np.mean(seen) <= 0.98 for seen in inside.values())
    x = betas[clock.sites].to_numpy()[:4].copy()
    inputs = {"betas": x, "depth": 0 * x + [[30], [100], [np.nan], [np.inf]]}
    lower = onnxruntime.InferenceSession(clock.to_onnx(with_depth=True)).run(["lower"], inputs)[0]
    np.testing.assert_allclose(lower, clock.evaluate(x, depth=inputs["depth"]).lower)
    assert (lower < clock.evaluate(x).lower - 1e-9).tolist() == [True, True, False, False]


def test_the_whales_train_from_their_counts(shared, real):
    folder = shared / "data/false-killer-whale"
    found = cpgclock.train(folder / "counts.csv.gz", samples=folder / "samples.csv", max_cpgs=5)
    from_betas = cpgclock.train(real("false-killer-whale"), max_cpgs=5)
    assert found.metrics["mae"] == pytest.approx(from_betas.metrics["mae"], rel=0.1)
    assert found.clock.spec.depth > 100


@pytest.mark.parametrize("data", ["positions.csv", "A.bismark.cov --scale percent", "A.bed"])
def test_the_shared_case(shared, data, cli, monkeypatch):
    monkeypatch.chdir(shared / "cases/sequencing-by-position")
    assert cli(f"score {data} --clock weidner2014").table()["estimate"][0] == pytest.approx(30.005)
