"""Write the JSON Schema and, given a folder of source tables, the published clocks.

    python clock-specs/build.py [SOURCES]

SOURCES holds `clocks/clocks.csv` with a coefficient table for each clock,
`annotation/hm450.parquet` and Hannum's training cohort in `data/hannum`.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import pandas as pd

import cpgclock
from cpgclock.annotation.manifest import Manifest, read_manifest
from cpgclock.clock.format.spec import json_schema
from cpgclock.models.reference import describe_training
from cpgclock.tasks.clocks import Clock

HERE = Path(__file__).parent
LEFT_OUT = {"weidner3_array": "unconfirmed", "zhang2019_en": "needs the whole array"}
RENAMED = {"weidner2014_pyro": "weidner2014"}
# The ages of the training samples, from the papers and methylCIPHER's table of clocks.
TRAINED_ON = {
    "horvath2013": (0, 101), "horvath2013_shrunk": (0, 101), "hannum2013": (19, 101), "skinblood2018": (-0.3, 94),
    "phenoage2018": (21, 100), "lin2016": (0, 78), "weidner2014": (0, 78),
    "vidalbralo2016": (20, 78), "cortical2020": (1, 108), "pedbe2020": (0, 20),
    "wu2019": (0.75, 17.7), "mayne2017": (8, 42), "lee2019_rpc": (5, 42), "lee2019_cpc": (5, 42),
    "lee2019_refined_rpc": (36, 42),
}  # fmt: skip
TERMS = {
    "on the method": "The method is the subject of patent application US20160222448.",
    "causal-CpG": "Clocks of this kind are the subject of patent application US20260055463.",
    "commercial users": "Commercial use may need a licence from the Clock Foundation or UCLA.",
    "no licence file": "The authors' repository states no licence.",
    "is MIT": "The authors' repository is under the MIT licence.",
    "GPL": "The authors' package is under the GPL, version 2 or later.",
}
FILLS = {
    "Horvath gold standard": "Fills are Horvath's gold standard, which the authors' script uses.",
    "": "There are no fill values, so a sample with a gap gets no estimate.",
}
APPROXIMATE = (
    "On arrays this is only an approximation: the equation was fitted to pyrosequencing, and its "
    "PDE4C site is a neighbour of cg17861230 that has no probe."
)


def published(row: pd.Series, sources: Path, manifest: Manifest) -> Clock:
    name = RENAMED.get(row["id"], row["id"])
    adult = re.search(r"adult_age=(\d+)", row["output_transform"])
    clock = cpgclock.import_clock(
        sources / "clocks" / f"{row['id']}.csv",
        intercept=float(row["intercept"]),
        adult_age=adult and float(adult[1]),
        divide_by=12 if "divide by 12" in row["output_transform"] else 1,
        target=row["target"],
        unit=row["unit"],
    )
    fields: dict[str, Any] = clock.spec.model_dump()
    notes = [
        FILLS.get(
            row["reference_mean_source"], "Fills are biolearn's 450K averages, not the authors'."
        )
    ]
    if name == "hannum2013":
        betas = cpgclock.read(sources / "data/hannum/betas.csv.gz").take(clock.sites)[0]
        fields |= describe_training(clock.spec, None, betas, "beta")
        notes = ["Fills, weights and the factor model come from its training cohort, GSE40279."]
    elif name.startswith("horvath2013"):
        table = pd.read_csv(sources / "clocks" / f"{row['id']}.csv")
        for site, variance in zip(fields["cpgs"], table["training_variance"], strict=True):
            site["weight"] = float(f"{site['weight'] * variance**0.5:.4g}")
    elif name == "weidner2014":
        notes.insert(0, APPROXIMATE)
    sites = clock.sites
    own = (
        ["placenta"]
        if "placenta" in row["tissue"]
        else ["cortex"]
        if "cortex" in row["tissue"]
        else ["blood"]
    )
    check = {"kind": "profile", "stand_in": "cord" in row["tissue"] or "buccal" in row["tissue"]}
    if "multi" in row["tissue"]:
        own = list(PROFILES)
    if "buccal" in row["tissue"]:
        check["limit"] = 0.25
    means = PROFILES.reindex(sites).round(2)
    fields["checks"] = [
        check
        | {
            "tissues": [
                {"name": t, "means": [None if x != x else x for x in means[t]]} for t in own
            ]
        }
    ]
    terms = next(
        (text for key, text in TERMS.items() if key in row["usage_note"]), "No terms are known."
    )
    normalised = "BMIQ" in row["input_preprocessing"]
    fields |= {
        "id": name,
        "name": row["name"],
        "citation": f"{row['citation']}, doi:{row['doi']}",
        "terms": terms + " On arrays it is an approximation." * (name == "weidner2014"),
        "tissue": row["tissue"],
        "platform": row["platform"].replace(";", ", "),
        "genome": manifest.genome,
        "preprocessing": "The authors' script first applies BMIQ against Horvath's gold standard, "
        "which cpgclock does not. That can move an estimate by years."
        if normalised
        else None,
        "notes": " ".join(notes),
        "age_range": TRAINED_ON.get(
            name, {"years": (18, 100), "weeks": (22, 45), "days": (154, 315)}.get(row["unit"])
        ),
        "cpgs": [site | manifest.describe(site["id"]) for site in fields["cpgs"]],
    }
    return Clock.build(fields)


def marker_probes(sources: Path) -> str:
    """Twenty probes, evenly spaced, from each way that the arrays overlap."""
    arrays = {"hm27": "27K", "hm450": "450K", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA"}
    table = pd.read_parquet(sources / "annotation/platforms.parquet")
    table = table[table["probe"].str.startswith("cg") & ~table["chr"].isin(["chrX", "chrY"])]
    lines = [
        f"{probe},{' '.join(name for name, has in zip(arrays.values(), on, strict=True) if has)}"
        for on, own in table.groupby(list(arrays))
        if len(own) >= 1000
        for probe in own["probe"][:: len(own) // 20][:20]
    ]
    return "\n".join(["probe,arrays", *lines, ""])


def main(sources: Path | None) -> None:
    (HERE / "clock.schema.json").write_text(json.dumps(json_schema(), indent=1) + "\n")
    if sources:
        markers = HERE.parent / "python/cpgclock/annotation/marker_probes.csv"
        markers.write_text(marker_probes(sources))
        global PROFILES
        ref = pd.read_csv(
            sources / "annotation/reference-means/whole_array_450k.csv.gz", index_col=0
        )
        rd = lambda f: pd.read_csv(sources / f, index_col=0)
        PROFILES = pd.DataFrame(
            {
                "blood": ref.iloc[:, :3].mean(axis=1),
                "cortex": ref.cortex,
                "placenta": rd("data/placenta/betas.csv.gz")
                .mean(axis=1)
                .combine_first(rd("annotation/reference-means/placenta_mayne.csv.gz")["mean"]),
                "muscle": rd("annotation/reference-means/muscle_meat2.csv.gz")["mean"],
            }
        )
        manifest = read_manifest(sources / "annotation/hm450.parquet")
        index = pd.read_csv(sources / "clocks/clocks.csv", dtype=str, keep_default_na=False)
        for _, row in index[~index["id"].isin(LEFT_OUT)].iterrows():
            clock = published(row, sources, manifest)
            path = HERE / "published" / f"{clock.id}.yaml"
            path.write_text(clock.files(path)[path], encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
