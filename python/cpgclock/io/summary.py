"""How a cohort was read, in words."""

from typing import Any

from cpgclock.data.cohort import Cohort
from cpgclock.data.merge import Merged

SCALES = {"beta": "betas", "percent": "percentages", "m": "M-values", "raw": "raw values"}


def how_read(cohort: Cohort) -> list[dict[str, Any]]:
    """Return a record for each matrix of the cohort."""
    source, layout = cohort.source, cohort.source.layout
    sheet = cohort.given and f"{cohort.given.name}, joined on {cohort.joined_on!r}"
    if isinstance(source, Merged):
        records = [record for part in source.parts for record in how_read(part)]
        return [record | {"sheet": sheet or record["sheet"]} for record in records]
    record = {
        "data": cohort.name,
        "layout": layout.form,
        "ids": f"from {layout.ids}" if layout.ids else "numbered by row",
        "samples": len(source.samples),
        "scale": cohort.scale,
        "values": ", ".join(filter(None, [SCALES[cohort.scale], layout.values])),
        "sheet": sheet,
        "left_out": layout.left_out,
    }
    return [record]


def one_line(cohort: Cohort) -> str:
    records = how_read(cohort)
    parts = [f"{len(cohort):,} samples" if len(cohort) != 1 else "1 sample"]
    for key in ("layout", "ids", "values", "sheet"):
        said = list(dict.fromkeys(record[key] for record in records if record[key]))[:3]
        parts += (
            [{"ids": "ids ", "sheet": "sheet "}.get(key, "") + " or ".join(said)] if said else []
        )
    if left_out := sum(len(record["left_out"]) for record in records):
        parts.append(f"{left_out:,} rows or columns left out")
    return f"Read {cohort.name}: {'; '.join(parts)}."
