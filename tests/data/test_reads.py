"""Which CpGs lines of reads are taken for, when they are scored and when they are trained on."""

import numpy as np
import pytest

import cpgclock
from cpgclock import InputError


def coverage(folder, rows, name="A.cov"):
    """`rows` has each line's position, methylated reads and depth."""
    lines = (f"chr1\t{at}\t{at}\t{100 * m / n}\t{m}\t{n - m}\n" for at, m, n in rows)
    (folder / name).write_text("".join(lines))
    return folder / name


def genome_reads(depth, gc, strands="CG", every_cytosine=True):
    """Simulate a genome whose CpGs are high, low or between, with 1% of the rest unconverted."""
    random = np.random.default_rng(0)
    bases = random.choice(list("CGAT"), 20_000, p=[gc / 2] * 2 + [(1 - gc) / 2] * 2)
    cpgs = np.flatnonzero((bases[:-1] == "C") & (bases[1:] == "G"))
    betas = np.full(len(bases), 0.01 if every_cytosine else np.nan)
    betas[cpgs] = betas[cpgs + 1] = random.choice([0.9, 0.9, 0.02, 0.5, 0.2], len(cpgs))
    at = np.flatnonzero(np.isin(bases, list(strands)) & ~np.isnan(betas))
    depths = 1 + random.poisson(depth - 1, len(at))
    return zip(at + 1, random.binomial(depths, betas[at]), depths, strict=True)


@pytest.mark.parametrize("strands", ["CG", "C"])
@pytest.mark.parametrize("gc", [0.41, 0.65])
@pytest.mark.parametrize("depth", [1, 3, 12, 200])
def test_every_cytosine_is_not_trained_on_and_cpgs_are(depth, gc, strands, tmp_path):
    path = coverage(tmp_path, genome_reads(depth, gc, strands, every_cytosine=False))
    assert cpgclock.read(path, min_depth=1).to_frame().size > 700
    path = coverage(tmp_path, genome_reads(depth, gc, strands))
    with pytest.raises(InputError, match=r"A\.cov has cytosines outside CpGs"):
        cpgclock.read(path).to_frame()


def test_a_file_is_judged_on_more_than_its_first_lines(tmp_path):
    rows = [(10 * at + x, 9 * (at % 400 == 0), 10) for at in range(1, 40_000) for x in (0, 1)]
    rows += [(10 * at + x, 9 * x, 10) for at in range(40_000, 41_000) for x in (0, 1)]
    with pytest.raises(InputError, match="outside CpGs"):
        cpgclock.read(coverage(tmp_path, rows)).to_frame()


def test_one_cpg_among_other_cytosines_is_scored_but_not_trained_on(tmp_path):
    rows = [(999, 1, 200), (1000, 150, 200), (1001, 146, 200), (1002, 1, 200)]
    coverage(tmp_path, rows[1:3], "B.cov")
    assert cpgclock.read(coverage(tmp_path, rows)).take(["chr1:1000"])[0] == pytest.approx(0.74)
    with pytest.raises(InputError, match=r"A\.cov has cytosines outside CpGs"):
        cpgclock.read(tmp_path).to_frame()


@pytest.mark.parametrize(
    "strands",
    [
        [(80, 0, 100)],  # one variant
        [(80, 0, 100)] * 2 + [(80, 80, 100)] * 12,  # a few, among many CpGs
        [(80, 20, 100)] * 9,  # a bias of one strand
        [(20, 4, 100)] * 9,  # low values
        [(2, 0, 4)] * 9,  # chance, at few reads
    ],
)
def test_strands_that_differ_are_still_cpgs(strands, tmp_path):
    rows = [(50 * at + x, both[x], both[2]) for at, both in enumerate(strands, 1) for x in (0, 1)]
    assert cpgclock.read(coverage(tmp_path, rows), min_depth=1).to_frame().size == len(strands)


def test_a_site_that_is_named_by_its_g_is_found_in_stranded_lines(tmp_path):
    reverse = cpgclock.read(coverage(tmp_path, [(1001, 15, 20), (1003, 5, 20)])).to_frame()
    assert list(reverse) == ["chr1:1001", "chr1:1003"]
    report = "1|1000|+|0|0|CG\n1|1001|-|15|5|CG\n1|1002|+|0|0|CG\n1|1003|-|5|15|CG\n"
    merged = "1|999|1001|75|15|5\n1|1001|1003|25|5|15\n"
    for text in (report, merged):
        (tmp_path / "B.txt").write_text(text.replace("|", "\t"))
        assert cpgclock.read(tmp_path / "B.txt").take(list(reverse))[0].tolist() == [[0.75, 0.25]]


def test_the_cytosine_before_a_cpg_is_not_added_to_it(tmp_path):
    (tmp_path / "A.txt").write_text("1\t999\t999\t+\t20\t0\t20\n1\t1000\t1000\t+\t20\t15\t5\n")
    assert cpgclock.read(tmp_path / "A.txt").take(["chr1:1000"])[0] == 0.75


def test_a_cpg_is_trained_on_if_half_of_the_samples_are_deep_enough(tmp_path):
    for at in range(10):
        rows = [(100, 5, 10 if at < 5 else 9), (200, 5, 10 if at < 4 else 9)]
        coverage(tmp_path, rows, f"S{at}.cov")
    assert list(cpgclock.read(tmp_path).to_frame()) == ["chr1:100"]


def shallow_cohort(folder, n_samples, starts, betas, mean_depth):
    """Write files with Poisson depths at these starts, and return the counts [lines, samples]."""
    random = np.random.default_rng(1)
    depth = random.poisson(np.broadcast_to(mean_depth, (n_samples, len(starts))).T)
    methylated = random.binomial(depth, betas[:, None])
    for at in range(n_samples):
        rows = np.column_stack([starts, methylated[:, at], depth[:, at]])
        coverage(folder, random.permutation(rows[rows[:, 2] > 0]).tolist(), f"S{at:02}.cov")
    return methylated, depth


@pytest.mark.parametrize("mean_depth", [0.15, 12, 200])
def test_counts_hold_every_read_of_each_cpg_that_two_samples_cover(mean_depth, tmp_path):
    cpgs = 10 * np.arange(1, 2001)
    depths = np.where(np.arange(4000) % 500 == 0, 70_000, mean_depth)  # with pile-ups
    lines = shallow_cohort(
        tmp_path, 6, np.add.outer(cpgs, [0, 1]).ravel(), np.full(4000, 0.6), depths
    )
    (tmp_path / "S02b.cov").write_text("")
    methylated, depth = (np.insert(x[::2] + x[1::2], 3, 0, axis=1) for x in lines)
    kept = (depth > 0).sum(axis=1) >= 2
    starts = cpgs + ~lines[1][::2].any(axis=1)  # a CpG that is only read at its G is named by that
    counts = cpgclock.read(sorted(tmp_path.iterdir())).source.reads.counts
    assert counts.names(slice(None)) == [f"chr1:{start}" for start in starts[kept]]
    for rows in (slice(None), slice(3, 700, 2), np.array([250, 0, 7, 0, len(counts) - 1])):
        np.testing.assert_array_equal(counts.at(rows), [methylated[kept][rows], depth[kept][rows]])
    assert counts.at(slice(0, 0))[0].shape == (0, 7)
    assert counts.at(slice(1))[0].dtype == np.float32


def test_counts_by_name_are_in_the_order_of_the_names(tmp_path):
    text = "sample,site,methylated,depth\nA,TRIM59,1,2\nA,ELOVL2,0,0\nB,TRIM59,900,4000\n"
    (tmp_path / "counts.csv").write_text(text + "B,ELOVL2,0,1\n")
    counts = cpgclock.read(tmp_path / "counts.csv").source.reads.counts
    assert counts.names(np.arange(len(counts))) == ["ELOVL2", "TRIM59"]
    np.testing.assert_array_equal(counts.at(slice(None)), [[[0, 0], [1, 900]], [[0, 1], [2, 4000]]])


@pytest.mark.parametrize("unread", [0, 3, 5])
def test_the_strands_of_cgcgcg_pair_off_when_one_is_never_read(unread, tmp_path):
    betas, depths = np.repeat([0.9, 0.3, 0.7], 2), 0.5 * (np.arange(6) != unread)
    _, depth = shallow_cohort(tmp_path, 80, 100 + np.arange(6), betas, depths)
    counts = cpgclock.read(tmp_path).source.reads.counts
    assert counts.names(slice(None)) == ["chr1:100", "chr1:102", "chr1:104"]
    np.testing.assert_array_equal(counts.at(slice(None))[1], depth[::2] + depth[1::2])


@pytest.mark.parametrize(("n_samples", "lines", "depth"), [(1, 9000, 0.3), (60, 500, 0.3)])
def test_shallow_files_of_every_cytosine_are_told_alone_or_together(
    n_samples, lines, depth, tmp_path
):
    for every_cytosine in (False, True):
        starts, methylated, depths = np.array(list(genome_reads(99, 0.5, "CG", every_cytosine))).T
        shallow_cohort(tmp_path, n_samples, starts[:lines], (methylated / depths)[:lines], depth)
        if not every_cytosine:
            assert len(cpgclock.read(tmp_path).source.reads.counts) > 50
    with pytest.raises(InputError, match="outside CpGs"):
        cpgclock.read(tmp_path).to_frame()


def test_the_order_of_counts_is_that_of_the_chromosomes_names(tmp_path):
    """A draft genome has so many scaffolds that a hash of their names would confuse some."""
    lines = [
        f"scaffold_{at}\t5\t5\t{100 * (at % 2)}\t{at % 2}\t{1 - at % 2}\n" for at in range(999)
    ]
    (tmp_path / "A.cov").write_text("".join(lines))
    (tmp_path / "B.cov").write_text("".join(lines[::-1]))
    a, b = (cpgclock.read(tmp_path / x).source.reads.counts for x in ("A.cov", "B.cov"))
    assert a.names(slice(None)) == b.names(slice(None))
    for counts in (a, b):
        odd = [int(name[-3]) % 2 for name in counts.names(slice(None))]
        assert counts.at(slice(None))[0][:, 0].tolist() == odd


@pytest.mark.parametrize("line", ["1|{0}|+|9|9|CG|CGA\n", "1|{0}|{0}|50|9|9\n1|{1}|{1}|50|9|9\n"])
def test_sites_that_were_named_from_a_zero_based_report_are_refused_on_other_files(line, tmp_path):
    def take(cpgs, sites):
        text = "".join(line.format(at, at + 1) for at in cpgs)
        (tmp_path / "A.txt").write_text(text.replace("|", "\t"))
        return cpgclock.read(tmp_path / "A.txt").take([f"1:{at}" for at in sites])[0]

    with pytest.raises(InputError, match=r"one base before.*bismark-report-zero"):
        take([98, 100, 200, 300], [99, 199, 299])
    assert (take([100, 102, 200, 202, 300, 302], [100, 200, 300]) == 0.5).all()  # in CGCG
    assert (take([100, 102, 200, 202, 302], [100, 200, 300])[0, :2] == 0.5).all()
    assert np.isnan(take([202, 302], [100, 201, 300 + 9])[0, 0])  # too few to tell


def test_sites_that_were_trained_on_are_gathered_without_the_files(tmp_path):
    shallow_cohort(tmp_path, 4, np.array([100, 101, 102, 103, 200, 301]), np.full(6, 0.5), 20)
    cohort, sites = cpgclock.read(tmp_path), ["chr1:301", "chr1:100", "chr1:102", "chr1:100"]
    from_files = cohort.gather(sites)
    cohort.matrix()
    for path in tmp_path.iterdir():
        path.unlink()
    np.testing.assert_equal(cohort.gather(sites), from_files)


@pytest.mark.parametrize("seconds", [[0] * 5, [0, 1] * 30], ids=["a few", "half"])
def test_neighbours_in_cgcg_that_differ_in_single_reads_are_still_cpgs(seconds, tmp_path):
    rows = [
        (50 * at + x, methylated, 1)
        for at, second in enumerate(seconds, 1)
        for x, methylated in enumerate([1, 1, second, second])
    ]
    assert len(cpgclock.read(coverage(tmp_path, rows)).source.reads.counts) == 2 * len(seconds)
