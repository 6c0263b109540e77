"""One cohort in random layouts, with random rows and columns that are no part of it."""

import gzip
import zipfile
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

PROBES = [f"cg{1000003 * at % 10**8:08d}" for at in range(1, 25)]
LOCI = [f"{gene}_{at}" for gene in ("ELOVL2", "FHL2", "KLF14", "TRIM59") for at in (1, 2, 3)]
IDS = [
    lambda at: f"GSM{9000 + at}",
    lambda at: f"CG{at:03d}",
    lambda at: f"2007{at:02d}_R0{at % 8 + 1}C01",
    lambda at: str(7 * at % 31 + 1),
    lambda at: f"Müller {at}",
]
P_NAMES = [
    "{} Detection Pval",
    "{}_detPval",
    "{}DetectionPval",
    "pval_{}",
    "{}.1",
    "Detection Pval",
]


class Layout:
    """A table with sites in rows, which may be turned over when it is written."""

    def __init__(self, seed):
        random = self.random = np.random.default_rng(seed)
        sites = self.pick([PROBES, LOCI])
        ids = list(map(self.pick(IDS), range(random.integers(12, 25))))
        self.ages = pd.Series(random.uniform(18, 80, len(ids)).round(1), ids)
        level = random.permutation(np.linspace(0.12, 0.88, len(sites)))[:, None]
        trend = random.normal(0, 0.001, (len(sites), 1)) * (self.ages.to_numpy() - 50)
        noise = random.normal(0, 0.02, trend.shape)
        self.betas = pd.DataFrame((level + trend + noise).clip(0.02, 0.98).round(4), sites, ids)
        self.scale = self.pick([None, None, "percent"])
        self.table = (self.betas * 100).round(2) if self.scale else self.betas.copy()
        self.has_ages = self.chance(0.5)

    def pick(self, choices):
        return choices[self.random.integers(len(choices))]

    def chance(self, share):
        return self.random.random() < share

    def add_columns(self):
        values, random, count = self.table, self.random, len(self.table)
        extras = [
            (self.pick(["Mean", "average", "pooled"]), values.mean(axis=1).round(5)),
            (self.pick(["SD", "rowSds"]), values.std(axis=1).round(5)),
            (self.pick(["MAF", "AF_EUR", "allele frequency"]), random.uniform(0, 0.5, count)),
            (self.pick(["MAPINFO", "where"]), random.integers(10**5, 10**8, count)),
            ("Gene", [f"G{at}" for at in range(count)]),
            ("adj.P.Val", random.uniform(0, 1, count)),
        ]
        columns = [(name, values[name]) for name in values]
        if self.chance(0.4):
            pattern, failed = self.pick(P_NAMES), random.random(values.shape) < 0.03
            p = pd.DataFrame(np.where(failed, 0.4, 1e-6), values.index, values.columns)
            columns = [
                x for name, own in columns for x in ((name, own), (pattern.format(name), p[name]))
            ]
            self.betas = self.betas.mask(failed)
        for extra in (extra for extra in extras if self.chance(0.25)):
            columns.insert(self.pick([0, len(columns)]), extra)
        cells = {at: pd.Series(own, values.index) for at, (_, own) in enumerate(columns)}
        self.table = (
            pd.DataFrame(cells).set_axis([name for name, _ in columns], axis=1).astype(object)
        )

    def add_rows(self):
        random, ages = self.random, self.ages
        extras = [
            ("Sex", random.choice(["F", "M"], len(ages))),
            (
                self.pick(["Predicted", "DNAmAge", "ANN"]),
                (ages + random.normal(0, 2, len(ages))).round(1),
            ),
            (self.pick(["Reads", "N1"]), random.integers(500, 9000, len(ages))),
            (self.pick(["Run date", "DOC"]), random.integers(45000, 45400, len(ages))),
            ("Plate", random.integers(1, 4, len(ages))),
            ("Conversion", random.uniform(0.98, 1, len(ages)).round(4)),
        ]
        rows = [extra for extra in extras if self.chance(0.25)] + [("Age", ages)] * self.has_ages
        for name, cells in rows:
            by_id = dict(zip(ages.index, cells, strict=True))
            row = pd.DataFrame([[by_id.get(x, "") for x in self.table]], [name], self.table.columns)
            self.table = pd.concat([row, self.table] if self.chance(0.5) else [self.table, row])

    def write(self, folder):
        """The data and the sample sheet, as a user would give them."""
        sheet = None
        if not self.has_ages:
            sheet = self.ages.sample(frac=1, random_state=0).rename_axis("sample_id")
            sheet = sheet.reset_index(name="age")
        if self.chance(0.15):
            long = (self.betas * 100 if self.scale else self.betas).round(4).stack()
            names = self.pick([["cpg", "sample"], ["locus", "patient_id"]])
            table = long.rename_axis(names).reset_index(name=self.pick(["beta", "value"]))
            table = table.assign(age=table[names[1]].map(self.ages)) if self.has_ages else table
            table = table.sample(frac=1, random_state=0) if self.chance(0.5) else table
        else:
            table = self.table.sample(frac=1, random_state=0) if self.chance(0.3) else self.table
            corner = self.pick(["ID_REF", "cpg", ""])
            if self.chance(0.5):
                table, corner = table.T, self.pick(["Sample", "patient_id", ""])
            table = table.rename_axis(corner).reset_index(allow_duplicates=True)
        return self.saved(table, folder), sheet

    def saved(self, table, folder):
        form, path = self.pick(["csv", "csv", "csv", "gz", "zip", "xlsx", "frame"]), folder / "t"
        if form == "frame":
            return table.set_index(table.columns[0]).infer_objects()
        if form == "xlsx":
            table.to_excel(path := path.with_suffix(".xlsx"), index=False)
            return path
        text = table.to_csv(sep=self.pick(",;\t"), index=self.chance(0.2))
        text = self.pick(["", "Run 7\n\n"]) + text.replace("\n", self.pick(["\n", "\r\n"]))
        content = text.encode(self.pick(["utf-8", "utf-8-sig", "cp1252", "utf-16"]))
        path = path.with_suffix(f".{form}")
        if form == "zip":
            with zipfile.ZipFile(path, "w") as archive:
                archive.writestr("t.csv", content)
        else:
            path.write_bytes(gzip.compress(content) if form == "gz" else content)
        return path


def trained_sites(cohort, **options):
    """An estimate under an unknown name is refused, and the refusal's advice has to work."""
    try:
        return cpgclock.select(cohort, select="none", max_missing=1e9, **options)["cpg"]
    except InputError as error:
        if 'exclude="ANN"' not in str(error) or options:
            raise
        return trained_sites(cohort, exclude="ANN")


def outcome(seed, folder):
    layout = Layout(seed)
    layout.add_columns()
    layout.add_rows()
    data, sheet = layout.write(folder)
    sites, ids = list(layout.betas.index), list(layout.betas.columns)
    terms = pd.DataFrame({"cpg": sites, "coef": np.arange(len(sites)) - 5.5, "fill": 0.5})
    clock, options = cpgclock.import_clock(terms, intercept=40), {"scale": layout.scale}
    try:
        cohort = cpgclock.read(data, sheet, **options)
        kept = trained_sites(cohort)
        scores = clock.score(data, min_coverage=0, **options).set_index("sample")["estimate"]
    except InputError as error:
        return str(error)
    assert (sorted(cohort.samples), sorted(kept)) == (sorted(ids), sorted(sites))
    np.testing.assert_allclose(cohort.to_frame().loc[ids, sites].T, layout.betas, atol=1e-6)
    np.testing.assert_allclose(cohort.target().values, layout.ages[cohort.samples])
    expected = 40 + terms["coef"].to_numpy() @ layout.betas.fillna(0.5)
    np.testing.assert_allclose(scores.dropna()[ids], expected, atol=1e-9)
    assert len(scores.dropna()) == len(ids)
    return "right"


@pytest.mark.parametrize("first", range(0, 300, 50))
def test_any_layout_gives_the_clean_result_or_a_refusal(first, tmp_path):
    outcomes = Counter(outcome(seed, tmp_path) for seed in range(first, first + 50))
    assert outcomes["right"] >= 47, outcomes
