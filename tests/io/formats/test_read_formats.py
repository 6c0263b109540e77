"""One sample's reads, written as each format's maker writes them."""

import re
import warnings
from pathlib import Path

import numpy as np
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.io.formats.reads import READ_FORMATS

# Each CpG's C, and the methylated and all reads on its two strands. The first two make CGCG.
CPGS = {1000: [(12, 20), (9, 17)], 1002: [(2, 30), (3, 11)], 1050: [(25, 25), (7, 8)]}
SITES = [f"chr1:{start}" for start in CPGS]
BETAS, DEPTHS = [21 / 37, 5 / 41, 32 / 33], [37, 41, 33]


def line(template, position, methylated, depth, is_reverse=False):
    fields = {"one": position, "zero": position - 1, "next": position + 1, "n": depth}
    fields |= {"m": methylated, "u": depth - methylated, "f": methylated / depth, "all": depth + 6}
    fields |= {"p": 100 * fields["f"], "q": 100 - 100 * fields["f"], "cut": int(100 * fields["f"])}
    fields |= {"c": 100 * methylated / (depth + 6), "t": 100 * fields["u"] / (depth + 6)}
    fields |= {"s": "+-"[is_reverse], "fr": "FR"[is_reverse], "base": "CG"[is_reverse]}
    return template.format(**fields, score=1000 * depth // (depth + 6)).replace("|", "\t") + "\n"


def by_strand(template, header=""):
    return header.replace("|", "\t") + "".join(
        line(template, start + strand, *reads[strand], bool(strand))
        for start, reads in CPGS.items()
        for strand in (0, 1)
    )


def by_cpg(template, header=""):
    rows = (line(template, start, *np.sum(reads, axis=0)) for start, reads in CPGS.items())
    return header.replace("|", "\t") + "".join(rows)


REPORT = "chr1|{one}|{s}|{m}|{u}|CG|CGA"
GEMBS = 'chr1|{zero}|{one}|"A"|{n}|{s}|{zero}|{one}|0,255,0|{n}|{cut}|CG|CG|40'
MODKIT = "chr1|{zero}|{one}|m|{n}|{s}|{zero}|{one}|255,0,0|{n}|{p:.2f}|{m}|{u}|0|0|0|0|0"
MODKIT_HEADER = (
    "chrom|chromStart|chromEnd|name|score|strand|thickStart|thickEnd|color|valid_coverage|"
    "percent_modified|count_modified|count_canonical|count_other_mod|count_delete|count_fail|"
    "count_diff|count_nocall\n"
)
MODBAM = "chr1|{zero}|{one}|5mC|{score}|{s}|{zero}|{one}|0,0,0|{all}|{p:.2f}"
PACBIO = "chr1|{zero}|{one}|{p:.1f}|Total|{n}|{m}|{u}|"
PACBIO_HEADER = (
    '##cmdline="aligned_bam_to_cpg_scores --bam a.bam"\n'
    "#chrom|begin|end|mod_score|type|cov|est_mod_count|est_unmod_count|discretized_mod_score\n"
)
NANOPOLISH_HEADER = (
    "chromosome|start|end|num_motifs_in_group|called_sites|called_sites_methylated|"
    "methylated_frequency|group_sequence\n"
)
BSMAP_HEADER = (
    "chr|pos|strand|context|ratio|eff_CT_count|C_count|CT_count|rev_G_count|rev_GA_count|"
    "CI_lower|CI_upper\n"
)
BSMAP = "chr1|{one}|{s}|CG|{f:.3f}|{n}.00|{m}|{all}|NA|NA|0.1|0.9"
COVERAGE = by_strand("chr1|{one}|{one}|{p}|{m}|{u}")
TRACK = 'track type="bedGraph" description="A CpG methylation {}"\n'
FILES = [
    ("bismark-coverage", COVERAGE),
    ("bismark-coverage", COVERAGE.replace("chr1", "NC_000001.11")),
    ("bismark-coverage", "chr\tstart\tend\tpct\tcount methylated\tcount unmethylated\n" + COVERAGE),
    ("bismark-coverage", "Reads of my run on 3 March 2024, lane 2\n\n" + COVERAGE),
    ("bismark-merged", by_cpg("chr1|{one}|{next}|{p:.6f}|{m}|{u}")),
    ("bedgraph-counts", by_strand("chr1|{zero}|{one}|{cut}|{m}|{u}", TRACK.format("levels"))),
    ("bedgraph-counts", by_cpg("chr1|{zero}|{next}|{p:.0f}|{m}|{u}|C:0.5:2,G:.:0")),
    ("bismark-report", by_strand(REPORT) + "chr1\t1060\t+\t0\t50\tCHH\tCAT\n"),
    ("bismark-report", by_strand(REPORT + "|CGAT|CGATT|TTCGAT")),
    ("bismark-report-zero", by_strand(REPORT.replace("one", "zero"))),
    ("bedmethyl", by_strand("chr1|{zero}|{one}|.|{n}|{s}|{zero}|{one}|0,255,0|{n}|{p:.0f}|CG")),
    ("gembs", 'track name="A" description="A" visibility=2 itemRgb="On"\n'
     + by_strand(GEMBS) + line(GEMBS.replace("CG", "CCG"), 999, 0, 40)),
    ("methylkit", by_strand("chr1.{one}|chr1|{one}|{fr}|{all}|{c:6.2f}|{t:6.2f}")),
    ("modkit", by_strand(MODKIT, MODKIT_HEADER)),
    ("modkit", by_strand(MODKIT.replace("|m|", "|m,CG,0|") + "\n" + MODKIT.replace("|m|", "|a|"))),
    ("modbam2bed", by_strand(MODBAM)),
    ("modbam2bed", by_strand(MODBAM + "|{u}|{m}|6")),
    ("modbam2bed", by_strand(MODBAM.replace("{p:.2f}", "0.00|{u}|0|6|0|{m}"))),
    ("pb-cpg-tools", by_cpg(PACBIO + "{p:.1f}", PACBIO_HEADER)),
    ("pb-cpg-tools", by_cpg(PACBIO + "91.2|7.5")),
    ("nanopolish", by_cpg("chr1|{zero}|{zero}|1|{n}|{m}|{f:.3f}|split-group", NANOPOLISH_HEADER)),
    ("biscuit", by_strand("chr1|{zero}|{one}|{f:.3f}|{n}") + "chr1\t1100\t1101\t.\t0\n"),
    ("biscuit", by_cpg("chr1|{zero}|{next}|{f:.3f}|{n}|C:0.5:2,G:.:0")),
    ("biscuit-context", by_strand("chr1|{zero}|{one}|{base}|CG|CG|AACGT|{f:.3f}|{n}")),
    ("wgbstools", by_cpg("chr1|{zero}|{next}|{m}|{n}")),
    ("cgmap", "chr1\tC\t999\tCHG\tCC\t0.0\t0\t40\n"
     + by_strand("chr1|{base}|{one}|CG|CG|{f:.2f}|{m}|{n}")),
    ("bsmap", by_strand(BSMAP, BSMAP_HEADER)),
    ("bsmap", by_strand(BSMAP.replace("CG", "AACGT"))),
    ("dss", by_cpg("chr1|{one}|{n}|{m}", "chr|pos|N|X\n")),
    ("dss", by_cpg('"chr1" {one} {n} {m}', '"chr" "pos" "N" "X"\n')),
    ("dnmtools", "#chr1 248956422\n" * 99 + "chr1\t998\t+\tCCG\t0\t40\n"
     + by_strand("chr1|{zero}|{s}|CpG|{f:.6}|{n}")),
    ("allc", "1\t999\t+\tCCG\t0\t40\t0\n" + by_strand("1|{one}|{s}|CGT|{m}|{n}|1")),
    ("methylkit", by_strand("chr1.{one}|chr1|{one}|{fr}|{n}|{p:.2f}|{q:.2f}",
                            "chrBase|chr|base|strand|coverage|freqC|freqT\n")),
    ("methylkit-table", by_strand("chr1|{one}|{one}|{s}|{n}|{m}|{u}",
                                  "chr|start|end|strand|coverage|numCs|numTs\n")),
    ("methylkit-table", by_strand("chr1|{one}|{one}|{s}|{n}|{m}|{u}")),
    ("bedgraph", by_cpg("chr1|{zero}|{one}|{p}", "track type=bedGraph\n")),
    ("bedgraph-fractions", by_cpg("chr1|{zero}|{next}|{f}", TRACK.format("fractions"))),
]  # fmt: skip
FORMATS = {form.name: form for form in READ_FORMATS}


def save(folder, text, name="A.txt"):
    (folder / name).write_text(text)
    return folder / name


@pytest.mark.parametrize(("name", "text"), FILES, ids=[name for name, _ in FILES])
def test_each_format_gives_the_same_values_for_scoring_and_for_training(name, text, tmp_path):
    path = save(tmp_path, text, "A.merged_CpG_evidence.cov" if "merged" in name else "A.txt")
    for stated in (name, None):
        cohort = cpgclock.read(path, format=stated)
        gathered = cohort.gather(SITES)
        np.testing.assert_allclose(gathered.at(np.arange(3))[0], BETAS, atol=1e-4)
        if FORMATS[name].has_counts:
            assert gathered.depth_at(np.arange(3))[0].tolist() == DEPTHS
        assert (cohort.samples, cohort.has_depth) == (["A"], FORMATS[name].has_counts)
        if stated or name != "bismark-report-zero":  # its lines do not show how they count
            assert cohort.source.layout.form == FORMATS[name].description
            np.testing.assert_allclose(cohort.to_frame()[SITES], [BETAS], atol=1e-4)
            assert cohort.to_frame().shape == (1, 3)


def test_every_format_is_tested_and_in_the_docs():
    assert {name for name, _ in FILES} == FORMATS.keys()
    page = (Path(__file__).parents[3] / "docs/sequencing.md").read_text()
    rows = re.findall(r"^\| `([\w-]+)` \|.*\| ([01]) \|$", page, re.M)
    assert rows == [(form.name, str(form.first_position)) for form in READ_FORMATS]


@pytest.mark.parametrize(("name", "text"), FILES, ids=[name for name, _ in FILES])
def test_a_file_that_is_cut_anywhere_gives_no_wrong_value_in_silence(name, text, tmp_path, recwarn):
    warnings.simplefilter("always")
    last = text.rindex("\n", 0, -1) + 1
    whole = [
        cpgclock.read(save(tmp_path, part), format=name).take(SITES)[0]
        for part in (text[:last], text)
    ]
    for end in range(last + 1, len(text) - 1):
        recwarn.clear()
        try:
            values = cpgclock.read(save(tmp_path, text[:end]), format=name).take(SITES)[0]
        except InputError as error:
            assert "A.txt, line" in str(error)
            continue
        is_right = any(np.allclose(values, x, atol=0.01, equal_nan=True) for x in whole)
        assert is_right or "may be cut short" in str(recwarn.pop().message)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("chr1|{0}|{0}|33|333|667", "chr1|{0}|{0}|31|333|667"),
        ("chr1|{0}|{0}|50|5|5", "chr1|{0}|{1}|50|5|5"),
        ("chr1|{0}|{0}|50|5|5", "chr1|0|0|50|5|5"),
        ("chr1|{0}|{0}|50|5|5", "chr1|{0}|{0}|NA|5|5"),
        ("chr1|{0}|+|5|5|CG|CGA", "chr1|{0}|?|5|5|CG|CGA"),
        ("chr1|{0}|+|CGT|5|10|1", "chr1|{0}|+|CGT|11|10|1"),
        ("chr1|{0}|{1}|0.5|10", "chr1|{0}|{1}|0.55|10"),
        ("chr1|{0}|{1}|50", "chr1|{0}|{1}|150"),
        ("chr1|{0}|{1}|58.0|Total|10|5|5|50", "chr1|{0}|{1}|70.0|Total|10|5|5|50"),
        ("c.{0}|chr1|{0}|F|20|50|40", "c.{0}|chr1|{0}|F|20|0|1"),
    ],
)
def test_the_test_holds_on_every_line(good, bad, tmp_path):
    starts = range(10, 99_999, 10)
    rows = [(bad if at == 90_000 else good).format(at, at + 1).replace("|", "\t") for at in starts]
    path = save(tmp_path, "\n".join(rows) + "\n")
    with pytest.raises(InputError, match=r"A\.txt, line 9,000"):
        cpgclock.read(path).to_frame()


@pytest.mark.parametrize(
    ("text", "betas"),
    [
        ("chr1|999|1000|0.8\n", {"bedgraph": 0.008, "bedgraph-fractions": 0.8}),
        ("chr1|999|1001|1|20\n", {"biscuit": 1, "wgbstools": 0.05}),
    ],
)
def test_several_fits_are_refused_and_each_choice_works(text, betas, tmp_path):
    path = save(tmp_path, text.replace("|", "\t"))
    with pytest.raises(InputError, match="fits several formats.*" + ".*".join(betas)):
        cpgclock.read(path)
    for name, beta in betas.items():
        assert cpgclock.read(path, format=name).take(SITES[:1])[0] == pytest.approx(beta)


@pytest.mark.parametrize("first", [10468, 10469])
def test_a_human_report_shows_where_it_counts_from(first, tmp_path):
    path = save(tmp_path, f"chr1\t{first}\t+\t9\t9\tCG\tCGC\n")
    assert list(cpgclock.read(path).to_frame()) == ["chr1:10469"]


def test_a_stated_scale_settles_a_bedgraph(tmp_path):
    path = save(tmp_path, "chr1\t999\t1000\t0.8\n")
    for scale, beta in (("percent", 0.008), ("beta", 0.8)):
        assert cpgclock.read(path, scale=scale).take(SITES[:1])[0] == pytest.approx(beta)


def test_formats_are_told_apart_on_many_lines(tmp_path):
    rows = [f"chr1\t{10 * at}\t{10 * at + 1}\t{80 * (at > 1000)}\n" for at in range(1, 1100)]
    assert "percentages" in cpgclock.read(save(tmp_path, "".join(rows))).source.layout.form


def test_a_stated_format_has_to_fit_and_overrules_a_header(tmp_path):
    with pytest.raises(InputError, match="is not in the format cgmap"):
        cpgclock.read(save(tmp_path, COVERAGE), format="cgmap")
    path = save(tmp_path, "a\tb\tc\td\te\tf\n" + COVERAGE)
    assert cpgclock.read(path, format="bismark-coverage").take(SITES)[0][0] == pytest.approx(BETAS)


@pytest.mark.parametrize(
    "text",
    [
        by_cpg("chr1|{one}|{m}|{n}", "chr|pos|X|N\n"),
        by_strand(BSMAP + "|note", BSMAP_HEADER),
        by_strand(MODKIT, MODKIT_HEADER).replace("999", "NA", 1),
    ],
    ids=["reordered", "longer", "damaged"],
)
def test_an_altered_file_under_a_tool_s_header_is_not_taken_for_a_matrix(text, tmp_path):
    with pytest.raises(InputError, match="has the header of"):
        cpgclock.read(save(tmp_path, text))


def test_each_cpg_of_a_nanopolish_group_gets_the_reads_once(tmp_path):
    rows = ["chr1|949|999|3|60|45|0.750|AAAAACG" + "T" * 8 + "CG" + "A" * 38 + "CGTTTT\n"]
    rows += [f"chr1|{at}|{at}|1|20|5|0.250|AAAAACGTTTT\n" for at in range(2000, 9000, 50)]
    cohort = cpgclock.read(save(tmp_path, (NANOPOLISH_HEADER + "".join(rows)).replace("|", "\t")))
    gathered = cohort.gather(["chr1:1000"])
    assert (gathered.rows[0, 0], gathered.depths[0, 0]) == (0.75, 20)
    assert (cohort.to_frame()[["chr1:950", "chr1:960", "chr1:1000"]] == 0.75).all(axis=None)
