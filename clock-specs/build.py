"""Write the JSON Schema and, given a folder of source tables, the published clocks and
the package's tables of probes and cell types.

    python clock-specs/build.py [SOURCES]

`sources.yaml` lists the clocks. SOURCES holds their tables in `clocks`, the arrays' probes and the
tissues' means in `annotation`, and the cohorts `data/hannum` and `data/placenta`.
"""

import gzip
import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import yaml

import cpgclock
from cpgclock.annotation.manifest import read_manifest
from cpgclock.clock.building import build
from cpgclock.clock.equation import cpgs_field
from cpgclock.clock.format.spec import Spec, json_schema
from cpgclock.clock.remote import WIDE_LIMIT
from cpgclock.clock.rounding import significant
from cpgclock.clock.saving import data_files
from cpgclock.clock.table import Floats, Table
from cpgclock.clock.terms.dense import Dense
from cpgclock.io.intensities.manifests import controls_in
from cpgclock.parsing.site_names import site_name
from cpgclock.training.checks import describe_training

Fields = dict[str, Any]

HERE = Path(__file__).parent
PACKAGE = HERE.parent / "python/cpgclock"
ARRAYS = {"hm27": "27K", "hm450": "450K", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA"}


class Profile(NamedTuple):
    """The tissues that a clock's samples are compared with. The first gives values to impute."""

    tissues: tuple[str, ...]
    check: Fields | None


EVERY = ("blood", "cortex", "placenta", "muscle")
PROFILES = {
    "blood": Profile(("blood",), {}),
    "cortex": Profile(("cortex",), {}),
    "placenta": Profile(("placenta",), {}),
    "multi-tissue": Profile(EVERY, {}),
    # For a clock that puts blood of any age within its own ages, and so can vouch for no sample.
    "blood of any age": Profile(("blood",), {"stand_in": True}),
    "cord blood": Profile(("blood",), {"stand_in": True}),
    "buccal": Profile(("blood",), {"stand_in": True, "limit": WIDE_LIMIT}),
    "any tissue": Profile(("blood",), {"stand_in": True, "limit": 0.35}),  # tumours and animals too
    # For a clock of so many sites that it is compared with its fills, or of sites with no means.
    "its fills": Profile((), {"limit": WIDE_LIMIT}),
    "its fills, untested": Profile((), {"stand_in": True, "limit": WIDE_LIMIT, "zeros": 1}),
    "none": Profile((), None),
}
# The authors' table of species is in the order of classes. These are the first and last genus of
# each run of amphibians, birds, reptiles and fish.
NOT_MAMMALS = (("Anaxyrus", "Acipenser"), ("Pseudopus", "Ameiurus"))


class Sources:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder / "annotation/hm450.parquet")
        self.probes = pd.read_parquet(folder / "annotation/platforms.parquet").set_index("probe")
        whole = self.read("annotation/reference-means/whole_array_450k.csv.gz")
        placenta = self.read("data/placenta/betas.csv.gz").mean(axis=1)
        mayne = self.read("annotation/reference-means/placenta_mayne.csv.gz")["mean"]
        self.means = pd.DataFrame(
            {
                "blood": whole.filter(like="blood").mean(axis=1),
                "cortex": whole["cortex"],
                "placenta": placenta.combine_first(mayne),
                "muscle": self.read("annotation/reference-means/muscle_meat2.csv.gz")["mean"],
            }
        )
        others = pd.concat(
            self.read(path)
            for path in sorted(folder.absolute().glob("annotation/positions/*.csv.gz"))
        )
        others = others.dropna(subset="pos_hg38").rename(site_name)
        self.hg38 = (others["chr"] + ":" + others["pos_hg38"].astype(int).astype(str)).to_dict()
        gold = self.read("clocks/horvath_goldstandard_21k.csv")["goldstandard_mean"]
        self.gold = Table.of("horvath", {"cpg": list(gold.index), "mean": list(gold.round(5))})

    def read(self, path: str | Path) -> pd.DataFrame:
        return pd.read_csv(self.folder / path, index_col=0, float_precision="round_trip")


def imported(table: Path, **options: Any) -> Fields:
    spec = cpgclock.import_clock(table, unit="score", **options).spec
    fields = spec.model_dump(include={"intercept", "transform", "cpgs", "model"})
    if "training_variance" in (columns := pd.read_csv(table)):
        for site, variance in zip(fields["cpgs"], columns["training_variance"], strict=True):
            site["weight"] *= variance**0.5
    return fields


def hannum(table: Path, **options: Any) -> Fields:
    """Its training cohort is public, so it can impute and check as a trained clock does."""
    clock = cpgclock.import_clock(table, **options)
    betas = cpgclock.read(table.parents[1] / "data/hannum/betas.csv.gz").take(clock.sites)[0]
    return imported(table, **options) | describe_training(clock.spec, betas, "beta")


def cage(folder: Path) -> Fields:
    """A model of age or, where that gives under 20, one of its logarithm."""
    adult, child = (
        cpgclock.import_clock(folder / name, unit="score").spec
        for name in ("linear.csv", "log.csv")
    )
    sites = list(dict.fromkeys(adult.sites + child.sites))

    def spread(names: list[str], values: np.ndarray) -> pd.Series:
        return pd.Series(values, names).reindex(sites, fill_value=0.0)

    means = pd.read_csv(folder / "means.csv", index_col=0)["mean"].reindex(sites).round(6)
    weights = spread(adult.sites, adult.weights) + 20 * spread(child.sites, child.weights)
    switch = child.model_dump(include={"intercept", "model"}) | {
        "below": 20,
        "transform": {"kind": "log"},
        "coefficients": spread(child.sites, child.coefficients).tolist(),
    }
    return adult.model_dump(include={"intercept", "model"}) | {
        "cpgs": cpgs_field(sites, spread(adult.sites, adult.coefficients), means, weights),
        "switch": switch,
    }


def by_species(table: Path, kind: str) -> Fields:
    """The authors stretch the lifespans of all but the two best-recorded species."""
    species = pd.read_csv(table.with_name("species.csv"), index_col=0)
    for first, last in NOT_MAMMALS:
        genera = species.index.str.split().str[0]
        start, end = np.flatnonzero(genera == first)[0], np.flatnonzero(genera == last)[-1]
        species = pd.concat([species[:start], species[end + 1 :]])
    species = species.dropna()
    species.columns = ["gestation", "maturity", "lifespan"]
    species = species[(species > 0).all(axis=1) & ~species.index.duplicated()]
    species.loc[~species.index.isin(["Homo sapiens", "Mus musculus"]), "lifespan"] *= 1.3
    columns = {"species": list(species.index)} | species.round(8).to_dict("list")
    return imported(table) | {
        "transform": {"kind": kind, "table": Table.of("species", columns).model_dump()}
    }


def summary(table: Path, term: Fields, intercept: float = 0.0) -> Fields:
    """A mitotic clock, which is one term over all its sites."""
    sites = pd.read_csv(table)["cpg"].tolist()
    zeros = np.zeros(len(sites))
    return {
        "intercept": intercept,
        "cpgs": cpgs_field(sites, zeros, zeros + np.nan, zeros + 1),
        "model": [term],
        "notes": "As in the authors' code, a missing value is skipped, so its fill has no effect.",
    }


def divisions(table: Path, from_zero: bool = False) -> Fields:
    """Twice the mean gain over the ground state, in units of the gain at one division."""
    sites = pd.read_csv(table)
    ground = sites["beta0"] * (not from_zero)
    slopes = significant(2 / (sites["delta"] * (1 - ground)), 12)
    return summary(table, {"kind": "mean", "slopes": slopes, "baselines": ground.tolist()})


def altumage(folder: Path) -> Fields:
    """The authors' scaler and batch normalisations are folded into the layers that follow them."""
    scaler, saved = (
        pd.read_csv(folder / "scaler.csv.gz", index_col=0),
        np.load(folder / "weights.npz"),
    )
    medians, spread = scaler["center"].to_numpy(), scaler["scale"].to_numpy()
    matrices, biases = [], []
    for layer in range(6):
        beta, gamma, mean, variance = (
            saved[f"norm{layer}_{name}"].astype(float)
            for name in ("beta", "gamma", "moving_mean", "moving_variance")
        )
        gain = gamma / np.sqrt(variance + 0.001)
        if layer == 0:
            gain, mean = gain / spread, medians + mean * spread
        kernel = saved[f"dense{layer}_kernel"].astype(float)
        matrices.append((gain[:, None] * kernel).astype(np.float32))
        bias = saved[f"dense{layer}_bias"] + beta @ kernel - mean @ matrices[-1]
        biases.append(significant(bias, 10))
    weights = Floats.of("altumage", np.concatenate([x.ravel() for x in matrices]))
    term = Dense(kind="dense", activation="selu", biases=biases, weights=weights)

    # A site's weight is how far the age moves when it alone goes by its spread from its median.
    after_first = Floats.of("rest", np.concatenate([np.eye(32), *matrices[1:]], axis=None))
    rest = term.model_copy(update={"weights": after_first})
    at_medians = medians @ matrices[0]
    moved = rest.value(at_medians + spread[:, None] * matrices[0], None) - rest.value(
        at_medians, None
    )
    cpgs = cpgs_field(list(scaler.index), 0 * medians, medians.round(6), significant(moved, 2))
    return {"intercept": 0, "cpgs": cpgs, "model": [term.model_dump()]}


def petkovich(table: Path) -> Fields:
    """The authors' score is 0.1666 days^0.4185 - 1.712."""
    exponent = 1 / 0.4185
    transform = {"kind": "power", "exponent": exponent, "slope": 0.1666**-exponent}
    return imported(table, intercept=1.712) | {"transform": transform}


def thompson(table: Path) -> Fields:
    rows = pd.read_csv(table, sep="\t", skiprows=1)
    intercept, rows = rows["Coefficient"][0], rows[1:]
    sites = (rows["Chromosome"] + ":" + rows["Coordinate"].astype(int).astype(str)).tolist()
    fills = np.full(len(sites), np.nan)
    return {"intercept": intercept, "cpgs": cpgs_field(sites, rows["Coefficient"], fills)}


def stubbs(table: Path) -> Fields:
    """The authors' age is exp(a x^2 + b x + c) - 3, where x is a sum over standardised values."""
    a, b, c = 0.1207, 1.2424, 2.5440
    rows = pd.read_csv(table, index_col=0).add_prefix("chr", axis=0)
    target = pd.read_csv(table.with_name("stubbs_quantiles.csv.gz"))
    reference = {"cpg": list("chr" + target["site"]), "mean": target["sorted_target"].round(6)}
    slopes, means = np.array(significant(rows["coefficient"] / rows["sd"], 10)), rows["mean"]
    return {
        "intercept": b / (2 * a) - slopes @ means,
        "cpgs": cpgs_field(list(rows.index), slopes, means.round(6), rows["coefficient"].round(8)),
        "transform": {
            "kind": "log-quadratic",
            "curvature": a,
            "slope": np.exp(c - b * b / (4 * a)),
            "offset": -3,
        },
        "normalise": {
            "kind": "quantiles",
            "reference": Table.of("stubbs", reference).model_dump(),
            "min_share": 1,  # as in the authors' script. A `mean` is not that of its row's site
        },
    }


MODELS: dict[str, Any] = {
    "imported": imported,
    "hannum": hannum,
    "cage": cage,
    "altumage": altumage,
    "petkovich": petkovich,
    "thompson": thompson,
    "stubbs": stubbs,
    "by_lifespan": lambda table: by_species(table, "lifespan"),
    "by_maturity": lambda table: by_species(table, "maturity"),
    "mean": lambda table: summary(table, {"kind": "mean"}),
    "loss": lambda table: summary(
        table, {"kind": "mean", "slopes": [-1] * len(pd.read_csv(table))}, 1
    ),
    "upper_quantile": lambda table: summary(table, {"kind": "quantile", "level": 0.95}),
    "divisions": divisions,
    "divisions_from_zero": lambda table: divisions(table, from_zero=True),
}


def published(name: str, entry: Fields, sources: Sources) -> Spec:
    make, table = (
        MODELS[entry.pop("model", "imported")],
        sources.folder / "clocks" / entry.pop("table"),
    )
    profile = PROFILES[entry.pop("profile", "blood")]
    fields = {"format_version": 2, "id": name, "target": "chronological age", "unit": "years"}
    fields |= {"terms": "No terms are known."} | make(table, **entry.pop("import", {}))
    for file, column in entry.pop("means", {}).items():
        means = sources.read(f"annotation/reference-means/{file}")[column]
        fields["cpgs"] = [site | {"fill": means.get(site["id"])} for site in fields["cpgs"]]
    if entry.pop("bmiq", False):
        fields["normalise"] = {"kind": "bmiq", "reference": sources.gold.model_dump()}
    if "notes" in fields and "notes" in entry:
        entry["notes"] += f" {fields['notes']}"
    finish = completed if profile.tissues else without_annotation
    return build(finish(fields | entry, profile, sources))


def without_annotation(fields: Fields, profile: Profile, sources: Sources) -> Fields:
    """With its check and its coverage on each array, for sites that are a table or no probes."""
    spec = build(fields)
    weights = pd.Series(spec.weights, spec.sites)
    checks = [] if profile.check is None else [{"kind": "profile"} | profile.check]
    return fields | {"arrays": coverage(weights, sources), "checks": checks}


def coverage(weights: pd.Series, sources: Sources) -> dict[str, float]:
    on_array = sources.probes[list(ARRAYS)].reindex(weights.index, fill_value=False)
    return (weights @ on_array / weights.sum()).round(3).rename(ARRAYS).to_dict()


def mammal_medians(sources: Sources) -> str:
    """Those of the mouse and the rat, at the sites of the clocks that take a species."""
    tables = [sources.read(f"clocks/more/mammal-universal/clock{x}.csv")[1:] for x in (2, 3)]
    medians = sources.read("annotation/reference-means/mammal40_medians.csv.gz")
    medians = medians.loc[medians.index.intersection(tables[0].index.union(tables[1].index))]
    names = {"mouse": "Mus musculus", "rat": "Rattus norvegicus"}
    return medians[list(names)].rename(columns=names).to_csv(index_label="cpg")


def completed(fields: Fields, profile: Profile, sources: Sources) -> Fields:
    """With fills, the check of the tissue, the sites' positions and the coverage on each array."""
    sites = pd.DataFrame(fields["cpgs"]).set_index("id").astype({"fill": float})
    means, check = sources.means.reindex(sites.index), profile.check
    if fields.get("normalise") == {"kind": "z-score"}:
        means = (means - sources.means["blood"].mean()) / sources.means["blood"].std()
        check = {"limit": 0.4, "zeros": 1}
    origins = [fields["fills_from"]] if "fills_from" in fields else []
    for tissue in dict.fromkeys([profile.tissues[0], "blood"]):
        if (sites["fill"].isna() & means[tissue].notna()).any():
            sites["fill"] = sites["fill"].fillna(means[tissue].round(4))
            origins.append(f"human {tissue} means")
    fills_from = ", and else ".join(origins)
    if lacking := sites["fill"].isna().sum():
        fills_from += f"; {lacking} sites that the 450K array lacks have no value"
    weights = pd.Series(significant(sites["weight"], 4), sites.index)
    rows = cpgs_field(list(sites.index), sites["coefficient"], sites["fill"], weights)
    tissues = [
        {"name": name, "means": [None if x != x else x for x in means[name].round(2)]}
        for name in profile.tissues
    ]
    return fields | {
        "fills_from": fills_from,
        "arrays": coverage(weights, sources),
        "genome": sources.manifest.genome,
        "cpgs": [
            row | {"hg38": sources.hg38.get(row["id"])} | sources.manifest.describe(row["id"])
            for row in rows
        ],
        "checks": [{"kind": "profile", "tissues": tissues} | check],
    }


def marker_probes(sources: Sources) -> str:
    """Twenty probes, evenly spaced, from each way that the arrays overlap."""
    table = sources.probes.reset_index()
    table = table[table["probe"].str.startswith("cg") & ~table["chr"].isin(["chrX", "chrY"])]
    lines = [
        f"{probe},{' '.join(name for name, has in zip(ARRAYS.values(), on, strict=True) if has)}"
        for on, own in table.groupby(list(ARRAYS))
        if len(own) >= 1000
        for probe in own["probe"][:: len(own) // 20][:20]
    ]
    return "\n".join(["probe,arrays", *lines, ""])


def sex_probes(sources: Sources) -> bytes:
    """A line for X and one for Y, with the chromosome and then its probes."""
    names = sources.probes.index.str.lower()
    lines = [" ".join([x, *sorted(names[sources.probes["chr"] == f"chr{x}"])]) for x in "XY"]
    return gzip.compress("\n".join(lines).encode(), mtime=0)


def idat_controls(sources: Sources) -> bytes:
    """A line for each array and kind of control, with their names and then the addresses."""
    files = {"27K": "27k/controls", "450K": "450k/controls"}
    files |= {x: f"manifests/{x.lower()}_controls" for x in ("EPIC", "EPICv2", "MSA", "Mammal40")}
    lines = []
    for array, file in files.items():
        table = pd.read_csv(sources.folder / f"idat/{file}.csv.gz", dtype=str).fillna("")
        for kind, addresses in controls_in(table.to_numpy().tolist()).items():
            if (array, kind) != ("Mammal40", "conversion"):  # no limit is known for other species
                lines.append(" ".join([array, kind, *map(str, sorted(addresses))]))
    return gzip.compress("\n".join(lines).encode(), mtime=0)


def masked_probes(sources: Sources) -> bytes:
    """A line for each reason, from sesame's masks and three lists of cross-reactive probes."""
    folder, arrays = sources.folder / "annotation/masks", ("450k", "epic")
    table = pd.concat(pd.read_csv(folder / f"masks_{array}.csv.gz") for array in arrays)
    by_sesame = pd.concat(
        pd.read_csv(folder / f"sesame_mask_{x}.txt.gz", header=None)[0] for x in arrays
    )
    is_crossing = table["Reason"] == "CrossHybridization"
    of_studies = is_crossing & table["ShortCitation"].str.match("Chen|Price|McCartney")
    of_sesame = table["ShortCitation"].str.match("Zhou") & table["Probe"].isin(by_sesame)
    crossing = set(table["Probe"][of_studies | (of_sesame & is_crossing)])
    on_snp = set(table["Probe"][of_sesame & ~is_crossing])
    reasons = {
        "cross-reactive": crossing - on_snp,
        "SNP": on_snp - crossing,
        "cross-reactive and SNP": crossing & on_snp,
        "unreliable": set(by_sesame) - crossing - on_snp,
    }
    lines = [f"{reason}\t{' '.join(sorted(probes)).lower()}" for reason, probes in reasons.items()]
    return gzip.compress("\n".join(lines).encode(), mtime=0)


def tissue_means(sources: Sources) -> str:
    """At Horvath's sites, which most arrays have, and at an even sample of the other known ones."""
    known = sources.means.dropna(subset=["blood", "cortex", "placenta"]).index
    sites = known[::16].union(sources.read("clocks/horvath2013.csv").index)
    on_autosomes = ~sources.probes["chr"].reindex(sites).isin(["chrX", "chrY"])
    return sources.means.loc[sites[on_autosomes]].round(2).to_csv(index_label="cpg")


def write_cell_references(sources: Sources) -> None:
    """Those in the public domain."""
    for path in (sources.folder / "annotation/cell-references").glob("ewastools_*.csv"):
        means = pd.read_csv(path, index_col=0).groupby(level=0, sort=False).first().round(4)
        means.to_csv(PACKAGE / "analysis/cell_references" / path.name.removeprefix("ewastools_"))


def probe_positions(sources: Sources) -> bytes:
    """Where the references' probes lie, for data whose sites are positions."""
    folder = PACKAGE / "analysis"
    tables = [folder / "tissue_means.csv", *folder.glob("cell_references/*.csv")]
    probes = sorted({probe for path in tables for probe in pd.read_csv(path)["cpg"]})
    table = pd.read_parquet(sources.folder / "annotation/hm450.parquet")
    table = table.loc[table["probe"].isin(probes), ["probe", *table.filter(like="_hg")]]
    return gzip.compress(table.to_csv(index=False).encode(), mtime=0)


def main(folder: Path | None) -> None:
    (HERE / "clock.schema.json").write_text(json.dumps(json_schema(), indent=1) + "\n")
    if not folder:
        return
    sources = Sources(folder)
    (PACKAGE / "annotation/marker_probes.csv").write_text(marker_probes(sources))
    (PACKAGE / "annotation/sex_probes.txt.gz").write_bytes(sex_probes(sources))
    (PACKAGE / "annotation/masked_probes.txt.gz").write_bytes(masked_probes(sources))
    (PACKAGE / "io/intensities/controls.txt.gz").write_bytes(idat_controls(sources))
    (PACKAGE / "analysis/tissue_means.csv").write_text(tissue_means(sources))
    (PACKAGE / "clock/transforms/mammal_medians.csv").write_text(mammal_medians(sources))
    write_cell_references(sources)
    (PACKAGE / "analysis/probe_positions.csv.gz").write_bytes(probe_positions(sources))
    for path in (HERE / "published").iterdir():
        path.unlink()
    for name, entry in yaml.safe_load((HERE / "sources.yaml").read_text("utf-8")).items():
        files = data_files(published(name, entry, sources), HERE / "published" / f"{name}.yaml")
        for path, content in files.items():
            path.write_bytes(content if isinstance(content, bytes) else content.encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
