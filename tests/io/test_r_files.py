"""R's files, which are read without R and run no code."""

import contextlib
import gzip
import io
import random
import shutil
import struct
import sys
import tracemalloc

import h5py
import numpy as np
import pandas as pd
import pytest
import rdata

import cpgclock
from conftest import run
from cpgclock import InputError
from cpgclock.io.r import parser
from cpgclock.io.r.files import SavedValue
from cpgclock.io.r.text import texts
from cpgclock.io.sheets import read_sheet

SITES = ["cg02228185", "cg25809905", "cg17861230"]
BETAS = pd.DataFrame({"a": [0.5, 0.75, 0.25], "b": [0.125, np.nan, 0.375]}, SITES)

HEADER = b"X\n" + struct.pack(">3i", 2, 0x40200, 0x20300)
NULL = struct.pack(">i", 254)

MAKE = r"""
suppressMessages({library(SummarizedExperiment); library(HDF5Array)})
x <- cbind(a = c(cg02228185 = .5, cg25809905 = .75, cg17861230 = .25), b = c(.125, NA, .375))
facts <- DataFrame(age = c(30, 80), sex = factor(c("F", "M")), row.names = colnames(x))
ranges <- GRanges(c("chr1", "chr1", "chr2"), IRanges(11:13, width = 1), gene = c("A", "B", NA))
names(ranges) <- rownames(x)
genome(ranges) <- "hg19"
experiment <- function(...) SummarizedExperiment(list(...), ranges, colData = facts)
counts <- function(y) array(as.integer(y * 8), dim(y), dimnames(y))
table <- data.frame(cpg = rownames(x), x, row.names = NULL)
larger <- experiment(Beta = x)[c(3, 1, 2, 1), 2:1]
objects <- list(
  matrix = x, transposed = t(x), frame = as.data.frame(x), tibble = tibble::as_tibble(table),
  data_table = data.table::as.data.table(table), vector = x[, "a"],
  experiment = experiment(Beta = x), unnamed = experiment(x),
  integers = experiment(Meth = counts(x), Unmeth = counts(1 - x)),
  frame_assay = experiment(Beta = as.data.frame(x)),
  delayed = DelayedArray(x[3:1, ])[3:1, ],
  other_pending = experiment(CN = DelayedArray(x) + 1, Beta = x),
  eset = Biobase::ExpressionSet(x, Biobase::AnnotatedDataFrame(as.data.frame(facts))),
  pending = experiment(Beta = DelayedArray(x * 2) / 2), facts = facts, closure = function() 1,
  off_the_map = SummarizedExperiment(list(M = counts(x), Cov = counts(x)), shift(ranges, -20)),
  bsseq = SummarizedExperiment(list(M = counts(x), Cov = counts(x * 0 + 1)), ranges)
)
for (name in names(objects)) saveRDS(objects[[name]], paste0(name, ".rds"), compress = FALSE)
for (kind in c("gzip", "bzip2", "xz")) saveRDS(x, paste0(kind, ".rds"), compress = kind)
saveRDS(objects$experiment, "version2.rds", version = 2)
writeBin(serialize(x, NULL, xdr = FALSE), "native.rds")
invisible(saveHDF5SummarizedExperiment(objects$integers, "hdf5", chunkdim = c(2, 1)))
on_disk <- saveHDF5SummarizedExperiment(larger, "subset")
quickResaveHDF5SummarizedExperiment(on_disk[c(2, 3, 1), 2:1])

# What a working session leaves beside its data.
compiled <- compiler::cmpfun(function(n) { for (i in 1:n) if (i > 2) n <- (function() n)(); n })
long <- as.formula(paste("age ~", paste0("cg", 1:1000, collapse = " + ")))
circle <- new.env(parent = as.environment("package:stats"))
circle$self <- circle
makeActiveBinding("active", function() file.create("ran"), circle)
others <- list(as.raw(0:255), 1i, sum, `if`, lapply, sd, quote(a), expression(1), .BaseNamespaceEnv,
  rlang::new_weakref(circle), lm(dist ~ speed, cars), getClass("GRanges"), tools::Rd_db)
for (at in 1:2000) assign(paste0("v", at), at)
delayedAssign("promise", { file.create("ran"); x })
beside <- c("compiled", "circle", "promise", "x")
everything <- c("long", "others", paste0("v", 1:2000), beside)
suppressWarnings({
  save(list = everything, file = "session.RData", eval.promises = FALSE)
  save(list = everything, file = "ascii.rda", eval.promises = FALSE, ascii = TRUE)
  save(list = beside, file = "small.RData", eval.promises = FALSE, compress = FALSE)
})
y <- x
save(x, y, facts, file = "two.RData")
delayedAssign("evaluated", x)
invisible(evaluated)
save(evaluated, file = "evaluated.RData", eval.promises = FALSE)
held <- objects$eset
store <- new.env()
delayedAssign("exprs", { file.create("ran"); x }, assign.env = store)
makeActiveBinding("Beta", function() { file.create("ran"); x }, store)
attr(held, "assayData") <- store
saveRDS(held, "code_as_assay.rds")
stopifnot(!file.exists("ran"))

sheet <- data.frame(
  id = 1:4, deferred = as.character(c(1e5, 0.1 + 0.2, 123456.7, NA)),
  counted = as.character(99999:100002), sorted = sort(c(4L, 2L, 1L, 3L)),
  whole = c(1L, NA, -5L, 100000L), flag = c(TRUE, FALSE, NA, TRUE),
  text = c(iconv("\u00c5sa", "UTF-8", "latin1"), "\u4e2d", NA, "NA"),
  level = factor(c("b", NA, "a", "b")), day = as.Date(c("2020-02-29", NA, "1950-01-01", NA)),
  time = as.POSIXct(c("2020-07-01 12:30:00", NA, NA, "1969-12-31 23:00:00"), tz = "Europe/Oslo"),
  span = as.difftime(c(1e-5, 2e5, NA, -Inf), units = "days")
)
saveRDS(sheet, "sheet.rds")
spelt <- lapply(sheet, function(cells) enc2utf8(replace(as.character(cells), is.na(cells), "")))
writeLines(vapply(spelt, paste, "", collapse = "|"), "sheet.txt", useBytes = TRUE)
"""


@pytest.fixture(scope="module")
def saved(rscript, tmp_path_factory):
    """A folder of files that R saved."""
    folder = tmp_path_factory.mktemp("saved")
    (folder / "make.R").write_text(MAKE)
    rscript("source('make.R')", cwd=folder)
    return folder


def betas_in(path, **options):
    return cpgclock.read(path, **options).to_frame().T.astype(float)


def without_r(*arguments):
    """The command line's output where R is not on the path and rpy2 can't be imported."""
    code = "import sys; sys.modules['rpy2'] = None; from cpgclock.cli import main; main()"
    return run(sys.executable, "-c", code, *arguments, env={"PATH": "", "R_HOME": ""})


def test_neither_r_nor_rpy2_is_needed(tmp_path):
    betas = BETAS.set_axis(BETAS.index.astype(object))  # rdata can't write pandas 3's strings
    rdata.write_rds(tmp_path / "betas.rds", betas)
    rdata.write_rda(tmp_path / "betas.rda", {"betas": betas, "note": "blood"})
    for name in ("betas.rds", "betas.rda"):
        scores = pd.read_csv(
            io.StringIO(without_r("score", tmp_path / name, "--clock=weidner2014"))
        )
        assert scores["estimate"][0] == pytest.approx(38 - 26.4 / 2 - 23.7 * 0.75 + 164.7 / 4)


def test_minfi_objects_give_minfis_betas(shared, monkeypatch):
    monkeypatch.setitem(sys.modules, "rpy2", None)
    folder = shared / "minfi"
    names = {path.name: path.stem for path in folder.glob("[GM]*.rds")}
    names |= {"RatioSet.rds": "RatioSet", "workspace.RData": "workspace"}
    for file, name in (names | {"GenomicRatioSet_hdf5": "GenomicRatioSet_beta"}).items():
        expected = pd.read_csv(folder / f"{name}.getBeta.csv", index_col=0)
        betas = betas_in(folder / file)
        assert (set(betas.index), list(betas)) == (set(expected.index), list(expected))
        np.testing.assert_allclose(betas.loc[expected.index], expected, atol=1e-7)


@pytest.mark.outside
def test_every_kind_of_file_and_object_gives_the_same_betas(saved):
    names = "matrix transposed frame tibble data_table experiment unnamed integers frame_assay"
    names += " delayed other_pending eset gzip bzip2 xz version2 native"
    others = ["hdf5", "subset", "session.RData", "ascii.rda", "evaluated.RData"]
    for file in [f"{name}.rds" for name in names.split()] + others:
        betas = betas_in(saved / file)
        pd.testing.assert_frame_equal(betas, BETAS, check_like=True, check_names=False, obj=file)
    assert dict(betas_in(saved / "vector.rds")["sample1"]) == dict(BETAS["a"])


@pytest.mark.outside
def test_sample_data_and_row_data_come_along(saved):
    for file in ("experiment.rds", "eset.rds", "hdf5"):
        sheet = cpgclock.read(saved / file).source.metadata()
        assert sheet.columns == {"age": ["30", "80"], "sex": ["F", "M"]}
        assert sheet.categories == {"sex"}
    assert cpgclock.read(saved / "experiment.rds").source.row_data() == {
        "ilmnid": SITES,
        "seqnames": ["chr1", "chr1", "chr2"],
        "start": ["11", "12", "13"],
        "genome": ["hg19"] * 3,
        "gene": ["A", "B", ""],
    }
    for file in ("facts.rds", "two.RData"):
        columns = {"index": ["a", "b"], "age": ["30", "80"], "sex": ["F", "M"]}
        assert read_sheet(saved / file).columns == columns


@pytest.mark.outside
def test_cells_are_spelt_as_r_spells_them(saved):
    _, *columns = read_sheet(saved / "sheet.rds").columns.values()
    lines = (saved / "sheet.txt").read_text(encoding="utf-8").splitlines()
    assert columns == [line.split("|") for line in lines]


@pytest.mark.outside
def test_no_code_runs(saved, rscript, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert betas_in(saved / "session.RData").shape == BETAS.shape
    with pytest.raises(InputError, match=r"yet to be evaluated.*load it in R yourself"):
        betas_in(saved / "session.RData", variable="promise")
    for assay in ("exprs", "Beta"):
        with pytest.raises(InputError):
            betas_in(saved / "code_as_assay.rds", assay=assay)
    assert not (tmp_path / "ran").exists()
    rscript("load(commandArgs(TRUE)); try(promise, silent = TRUE)", saved / "session.RData")
    assert (tmp_path / "ran").exists()  # so the file does hold code that R would run


@pytest.mark.outside
def test_refusals_say_what_to_do(saved, cli):
    for file, message in {
        "two.RData": "--variable: x, y",
        "closure.rds": "got a function",
        "off_the_map.rds": "below 1",
        "pending.rds": "load it in R yourself",
    }.items():
        assert message in cli("score --clock weidner2014", saved / file, status=2).err
    assert betas_in(saved / "two.RData", variable="y").shape == BETAS.shape
    with pytest.raises(InputError, match="A sample sheet is a data frame, but this is a matrix"):
        read_sheet(saved / "matrix.rds")


@pytest.mark.outside
def test_an_hdf5_folder_reads_only_its_own_file(saved, tmp_path):
    folder = shutil.copytree(saved / "hdf5", tmp_path / "moved")
    np.testing.assert_array_equal(betas_in(folder).loc[SITES], BETAS)
    with h5py.File(folder / "assays.h5", "r+") as file:
        del file["assay001"]
        file["assay001"] = h5py.ExternalLink(str(saved / "hdf5/assays.h5"), "assay001")
    with pytest.raises(InputError, match="does not itself hold"):
        betas_in(folder)
    (folder / "assays.h5").write_bytes((saved / "hdf5/assays.h5").read_bytes()[:1000])
    with pytest.raises(InputError, match="damaged"):
        betas_in(folder)
    (folder / "assays.h5").unlink()
    with pytest.raises(InputError, match="has to be in the same folder"):
        betas_in(folder)


def symbol(name):
    return struct.pack(">3i", 1, 9, len(name)) + name


def altrep(name, vector_type, state):
    """A compact vector of the given class."""
    link = struct.pack(">i", 2)
    parts = symbol(name), symbol(b"base"), struct.pack(">3i", 13, 1, vector_type)
    return struct.pack(">i", 238) + b"".join(link + x for x in parts) + NULL + state + NULL


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not from R"),
        (b"cpg,a\ncg1,0.5\n", "not from R"),
        (HEADER + struct.pack(">2i", 19, 1) * 100_000 + NULL, "nested too deeply"),
        (HEADER + struct.pack(">2i", 14, 2**24), "ends too early"),
        (HEADER + struct.pack(">4i", 14, -1, 2**20, 0), "too large"),
        (HEADER + struct.pack(">2i", 19, -5), "damaged"),
        (HEADER + struct.pack(">4i", 16, 1, 9, 3) + b"a\0b", "string is broken"),
        (HEADER + NULL + NULL, "after its end"),
        (gzip.compress(HEADER + NULL)[:-8] + bytes(8), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_r_object_is_refused(tmp_path, content, message):
    (tmp_path / "x.rds").write_bytes(content)
    limit = sys.getrecursionlimit()
    with pytest.raises(InputError, match=message):
        cpgclock.read(tmp_path / "x.rds")
    assert sys.getrecursionlimit() == limit


def test_compact_vectors_are_expanded_only_if_known_and_of_a_sane_length(tmp_path):
    def cells(content):
        path = tmp_path / "x.rds"
        path.write_bytes(HEADER + content)
        return texts(SavedValue(parser.parse(path)[0], path))

    def sequence(length):
        return altrep(b"compact_intseq", 13, struct.pack(">2i3d", 14, 3, length, 7, -1))

    assert cells(sequence(3)) == ["7", "6", "5"]
    with pytest.raises(InputError, match="too long"):
        cells(sequence(1e15))
    with pytest.raises(InputError, match="ALTREP class 'mmap_real'"):
        cells(altrep(b"mmap_real", 14, NULL))


def test_a_matrix_is_held_once(tmp_path):
    values = np.linspace(0, 1, 4_000_000)
    content = HEADER + struct.pack(">2i", 14, len(values)) + values.astype(">f8").tobytes()
    (tmp_path / "x.rds").write_bytes(gzip.compress(content, compresslevel=1))
    tracemalloc.start()
    tree, _ = parser.parse(tmp_path / "x.rds")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    np.testing.assert_array_equal(tree.value, values)
    assert peak < 1.3 * values.nbytes


def read_all_of(path):
    if path.stem in ("sheet", "facts"):
        read_sheet(path)
        return
    cohort = cpgclock.read(path)
    cohort.to_frame()
    if cohort.source.row_data:
        cohort.source.row_data()


@pytest.mark.outside
@pytest.mark.parametrize(
    "file",
    [
        *("matrix.rds", "tibble.rds", "experiment.rds", "eset.rds", "bsseq.rds", "delayed.rds"),
        *("sheet.rds", "facts.rds", "small.RData", "subset/se.rds", "xz.rds"),
    ],
)
def test_damage_gives_an_input_error_or_none(saved, tmp_path, file):
    content, path = (saved / file).read_bytes(), tmp_path / (saved / file).name
    content = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    shutil.copy(saved / "subset/assays.h5", tmp_path)
    chance = random.Random(file)
    for _ in range(10):
        path.write_bytes(content[: chance.randrange(len(content))])
        with pytest.raises(InputError, match="damaged"):
            read_all_of(path)
    for _ in range(150):
        changed = bytearray(content)
        for _ in range(chance.randint(1, 2)):
            byte = chance.choice([0, 1, 2, 10, 13, 14, 16, 19, 254, 255, chance.randrange(256)])
            changed[chance.randrange(len(changed))] = byte
        path.write_bytes(changed)
        with np.errstate(all="ignore"), contextlib.suppress(InputError):  # any bits may be values
            read_all_of(path)
