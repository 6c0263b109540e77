"""A scorer written from the specification passes every clock's cases, and no wrong one does."""

import hashlib
import json
import struct

import pandas as pd
import pytest
import yaml

import cpgclock
from conftest import ROOT
from cpgclock.clock.catalogue import published
from simulated_reads import animals, reads

SCORER = (ROOT / "clock-specs/score.R").read_text()
EVERY_CLOCK = {
    "weights ignored": ("sum(weight[missing]) / sum(weight)", "mean(missing)"),
    "coverage never too low": ("coverage < or(clock$min_coverage, 0.8) - 1e-12", "FALSE"),
    "a strict range": ("betas < -0.1 | betas > 1.1", "betas < 0 | betas > 1"),
    "an open range": ("betas < -0.1 | betas > 1.1", "betas <= -0.1 | betas >= 1.1"),
    "refusals in another order": ("status = why[[1]]", "status = rev(why)[[1]]"),
    "imputing zero": ("x[missing] <- fill[missing]", "x[missing] <- 0"),
    "no flag for imputing": ("filled = any(missing)", "filled = FALSE"),
    "no flag for the unusual": ('unusual = found("unusual")', "unusual = FALSE"),
    "a blank is a sample": ('if (found("none"))', "if (FALSE)"),
}
TRAINED = {
    "constant imputation": ("x + missing * drop(l %*% posterior %*% b)", "x"),
    "imputation adds no doubt": ("scales, estimate)^2 + d^2)", "scales, estimate)^2)"),
    "doubt as a logistic scale": (" / 2 * sqrt(3) / pi", " / 2"),
    "noise as a variance": ('column(sites, "noise")^2', 'column(sites, "noise")'),
    "distance over all sites": ("%*% b))) / sum(!missing)", "%*% b))) / length(x)"),
    "a normal quantile": ("  for (reach in", "  q <- 1.96 * pi / sqrt(3)\n  for (reach in"),
    "one scale for all ages": (
        "* broken_line(i$estimates, i$scales, estimate)",
        "* mean(i$scales)",
    ),
    "an unclipped posterior": ('clip(x[term$cpgs], term[c("low", "high")])', "x[term$cpgs]"),
    "a flat prior": ("point$weight * (1 +", "(1 +"),
    "no second estimate": (' || found("extrapolated")', ""),
    "an interval that stops at the range": ("scales, beyond *", "scales, 0 *"),
    "one that stops at the youngest": ("scales, beyond *", "scales, c(0, 1) * beyond *"),
    "impossible bounds": ("q * scales, ends(clock$possible))", "q * scales, ends(NULL))"),
    "any age limit": (" && !is_outside(limit, i$answers_for)", ""),
    "open age limits": (
        "!is_outside(limit, i$answers_for)",
        "limit > i$answers_for[[1]] && limit < i$answers_for[[2]]",
    ),
    "a cap from both sides": (", people[[1 + (z > 0)]])", ")"),
    "a cap from the wrong side": ("people[[1 + (z > 0)]]", "people[[1 + (z < 0)]]"),
    "evidence from a suspect sample": ("harmless])) limit <- NULL", "harmless])) NULL"),
    "no evidence from a filled one": ('harmless <- c("filled", ', "harmless <- c("),
    "no lowest value": ("known$x < low - margin(low) | ", ""),
    "no highest value": (" | known$x > high + margin(high)", ""),
    "a range that ignores the reads": ("function(end) 4 *", "function(end) 0 *"),
    "reads on an array's clock": ("has_probes && !is.null(depth)", "FALSE && !is.null(depth)"),
    "a ratio with no doubt": ("limit)^2 + added)", "limit)^2)"),
    "a chance of 1": ("clip(p_older, c(least, 1 - least))", "p_older"),
    "exact reads": (" + from_reads)", ")"),
    "the chance of being younger": ("exp((limit - estimate)", "exp((estimate - limit)"),
}
ANCHORS = {
    "no curve": ("impute(clock, curve$x,", "impute(clock, x,"),
    "the profile after the curve": ("judge, clock, x, known", "judge, clock, curve$x, known"),
    "a blank after the curve": (
        "why <- refusal(clock, x, coverage, guarded)",
        "why <- refusal(clock, normalise(clock$anchors, anchors, x)$x, coverage, guarded)",
    ),
    "shared anchors given twice": ("ifelse(is.na(shared), values, x[shared])", "values"),
    "anchors of any value": ("values >= -0.1 & values <= 1.1", "!is.na(values)"),
    "one more anchor needed": ("length(used) < a$min", "length(used) <= a$min"),
    "no flag for too few": ("unnormalised = TRUE", "unnormalised = FALSE"),
    "no widening for too few": ("sqrt(1 + a$unnormalised_variance)", "1"),
    "two rounds": ("round in 1:3", "round in 1:2"),
    "no robust weights": ("4 * variance + r^2", "5 * variance"),
    "a fixed penalty": ("g * sapply", "sapply"),
    "a penalty that may shrink": ("+ 0.003^2), 1)", "+ 0.003^2), 0)"),
    "any slope": ("pmax(diff(h), 0.1 * diff(k))", "diff(h)"),
    "flat below the curve": (" + min(v - h[[1]], 0)", ""),
    "flat above the curve": (" + max(v - h[[length(h)]], 0)", ""),
    "no usual distance": (" - a$usual_distance^2", ""),
    "no widening": ("a$added_variance * e", "0 * e"),
    "any distance": ("mean(abs(d)) > a$distance_limit", "FALSE"),
    "any anchors are a sample": ("> 2 * a$distance_limit", "> Inf"),
    "any misfit": ("mean(abs(r)) > a$misfit_limit", "FALSE"),
}
PAIRED = {
    "no curves of the assay": ("x <- through_assay(clock$assay, x)", ""),
    "a faint blank is a sample": ("(guarded && is_faint(clock, betas))", "FALSE"),
    "no need of a depth": ("no_depth = is.null(depth)", "no_depth = FALSE && is.null(depth)"),
}
COUNTS = {
    "every value as deep": ("(sites$noise^2 + u * sites$read_noise^2)", "(sites$noise^2 + 0.1)"),
    "neighbours in full": ("w <- sites$share /", "w <- 1 /"),
    "independent sites": ("as.matrix(sites[, -(1:3)])", "as.matrix(sites[, 4:5])"),
    "the prior twice": ("with_prior - diag(2)", "with_prior"),
    "no bend": ("k <- response$gain * at", "k <- response$gain * at * 1:0"),
    "no gain": ("k <- response$gain * at", "k <- at"),
    "no offset": ("c(or(response$offset, 0), 0)", "0"),
    "any precision": ("min(line, response$most_precision)", "line"),
    "an estimate from any reads": ("+ variance) < 0.05", "+ variance) < 0"),
    "a misfit is a sample": ("fit$misfit > 4 * counts$misfit_limit", "FALSE"),
    "no misfit": ("unusual = fit$misfit > counts$misfit_limit ||", "unusual ="),
    "a blank by its values": ('why <- setdiff(why, "not_a_sample")', "NULL"),
    "no distance": (" || fit$distance > counts$distance_limit", ""),
    "no sampling error in the misfit": ("4 * chance + ", ""),
    "no person's own misfit": ("2 * sum(sites$share * noise) + ", ""),
    "no test of single reads": ("max(singles, pairs)", "pairs"),
    "no test of pairs of reads": ("max(singles, pairs)", "singles"),
    "a flat prior": ('column(counts$points, "weight") * ', ""),
    "a grid with no spacing": (" + (diff(range(ages)) / length(ages))^2", ""),
    "one more site to check": ("sum(!is.na(x)) < 20", "sum(!is.na(x)) <= 20"),
    "any sites to check": ("sum(!is.na(x)) < 20", "FALSE"),
    "an interval within the ages": ("if (beyond) without_prior", "if (FALSE) without_prior"),
    "an interval without the prior": ("if (beyond) without_prior", "without_prior"),
    "outside by the estimate alone": ("without_prior(c(1, -1))", "estimate"),
}
HORVATH = {
    "always linear": ("exp(pmin(s, 0)) + pmax(s, 0)", "1 + s"),
    "no range of ages": ("is_outside(estimate, ends(clock$age_range)) ||", ""),
    "zeros are usual": ("unusual = zeros ||", "unusual ="),
    "one tissue only": (
        "  if (length(profiles) == 0)",
        "  profiles <- profiles[2]\n  if (length(profiles) == 0)",
    ),
}
BENT = {
    "an unclipped kernel": ("clip(x[term$cpgs], list(term$low, term$high))", "x[term$cpgs]"),
    "a narrower kernel": ("term$widths)^2) / 2)", "term$widths)^2))"),
    "no curves": ("curves = each(", "curves = 0 * each("),
}
LINEAR = {"an impossible estimate": ("clip(estimate, ends(clock$possible))", "estimate")}
CAGE = {"no switch": ("estimate >= other$below", "TRUE"), "no powers": ("^term$exponent", "")}
STEMTOC = {"a quantile with imputed values": ("quantile(x[!missing]", "quantile(x")}
ALTUMAGE = {
    "weights by unit": ("nrow = length(biases))", "nrow = length(biases), byrow = TRUE)"),
    "no biases": ("%*% x) + biases", "%*% x)"),
    "a rectifier": ("1.6732632423543772 * (exp(x) - 1)", "0"),
    "an activation at the end": ("layer < length(term$biases)", "TRUE"),
    "a table's weights ignored": ("or(clock$cpgs$weight, clock$cpgs$coefficient)", "1"),
}
STUBBS = {
    "no curvature": ("transform$curvature * pmax", "pmax"),
    "old again below the lowest point": ("pmax(s, 0)^2", "s^2"),
}
WEIDNER = {"any assay is its own": ("!is.null(clock$other_assay)", "FALSE")}
# R would compile each version of the scorer, which takes longer than to run it.
RUN = """invisible(compiler::enableJIT(0))
for (job in jsonlite::read_json(commandArgs(TRUE))) {
  eval(parse(text = job$scorer))
  cat(passes(read_clock_file(job$clock)), "")
}"""


@pytest.fixture
def passes(rscript, tmp_path):
    def run(jobs):
        listed = [{"scorer": scorer, "clock": str(clock)} for scorer, clock in jobs]
        (tmp_path / "jobs.json").write_text(json.dumps(listed))
        return [word == "TRUE" for word in rscript(RUN, tmp_path / "jobs.json").split()]

    return run


@pytest.fixture(scope="module")
def paired(simulated, unseen):
    """A clock of three sites, for simulated reads of an assay with a curved bias."""
    clock = cpgclock.train(*simulated, max_cpgs=3, folds=3).clock
    home = unseen[0][clock.sites].dropna()
    reads = (home**1.3).stack().rename_axis(["sample", "site"]).rename("value").reset_index()
    return cpgclock.calibrate(reads.assign(depth=800), clock, paired=home)


@pytest.fixture(scope="module")
def counted():
    """A clock for a depth that was calibrated, from simulated reads that span three sites each."""
    (betas, ages), (new, new_ages) = (animals(n, n, sites_per_region=3) for n in (100, 40))
    clock = cpgclock.train(reads(betas, 3, sites_per_read=3), ages, folds=3).clock
    return cpgclock.calibrate(reads(new, 1, sites_per_read=3), clock, target=new_ages)


@pytest.mark.outside
def test_the_scorer_passes_every_kind_of_clock(
    passes, trained, anchored, bent, paired, shallow, counted, simulated, tmp_path
):
    rows = {"Intercept": 2, "cg00000011": 3, "cg00000022^2": 1, "Age": 0.01}
    table = pd.DataFrame({"term": list(rows), "coef": list(rows.values())})
    own = [
        trained.clock,
        anchored.clock,
        bent[0],
        paired,
        shallow.clock,
        counted,
        cpgclock.train(simulated[0], simulated[1].to_numpy()[::-1], max_cpgs=3, folds=2).clock,
        cpgclock.train(*simulated, model="elastic-net:adult_age=20", folds=2).clock,
        cpgclock.import_clock(table, transform="sqrt"),
    ]
    for at, clock in enumerate(own):
        clock.save(tmp_path / f"own{at}.yaml")
    paths = [*published().values(), *tmp_path.glob("own*.yaml")]
    results = dict(zip(paths, passes((SCORER, path) for path in paths), strict=True))
    assert [path.name for path, passed in results.items() if not passed] == []


@pytest.mark.outside
@pytest.mark.parametrize(
    ("name", "faults"),
    [
        ("trained", EVERY_CLOCK | TRAINED),
        ("horvath2013", EVERY_CLOCK | HORVATH),
        ("anchored", ANCHORS),
        ("paired", PAIRED),
        ("counted", COUNTS),
        ("linear", LINEAR),
        ("bent", BENT),
        ("cage2023", CAGE),
        ("stemtoc", STEMTOC),
        ("altumage", ALTUMAGE),
        ("mouse_stubbs2017", STUBBS),
        ("weidner2014", WEIDNER),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_scorer_with_one_rule_wrong_fails(passes, name, faults, files, simulated, request):
    assert [right for right, _ in faults.values() if SCORER.count(right) != 1] == []
    path = published().get(name, files / "clock.yaml")
    if name == "bent":
        request.getfixturevalue(name)[0].save(path := files / "bent.yaml")
    if name == "anchored":
        request.getfixturevalue(name).clock.save(path := files / "anchored.yaml")
    if name in ("paired", "counted"):
        request.getfixturevalue(name).save(path := files / f"{name}.yaml")
    if name == "linear":  # `auto` flattens before it gets to an impossible age
        cpgclock.train(*simulated, model="lasso", folds=2).clock.save(path := files / "lasso.yaml")
    results = passes((SCORER.replace(*fault), path) for fault in faults.values())
    assert [fault for fault, passed in zip(faults, results, strict=True) if passed] == []


def test_the_checksum_is_as_specified(trained, files):
    def encoded(value):
        if isinstance(value, dict):
            keys = sorted(value.keys() - {"gene", "file", "versions"}, key=str.encode)
            pairs = [encoded(key) + encoded(value[key]) for key in keys if value[key] is not None]
            return b"{" + b"".join(pairs) + b"}"
        if isinstance(value, list):
            return b"[" + b"".join(map(encoded, value)) + b"]"
        if isinstance(value, str):
            return b'"' + value.encode() + b"\0"
        if value is None or isinstance(value, bool):
            return {None: b"~", True: b"T", False: b"F"}[value]
        return b"#" + struct.pack("<d", value + 0.0)

    page = (ROOT / "clock-specs/SPECIFICATION.md").read_text("utf-8")
    descriptions = page.partition("The descriptions are")[2].partition(".\n")[0].split("`")[1::2]
    for path in (files / "clock.yaml", published()["horvath2013"]):
        fields = yaml.safe_load(path.read_text("utf-8"))
        sealed = {key: value for key, value in fields.items() if key not in descriptions}
        assert hashlib.sha256(encoded(sealed)).hexdigest() == fields["checksum"]
