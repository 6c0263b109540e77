"""Telling which array a matrix comes from."""

import csv
from collections.abc import Collection
from importlib.resources import files


def name_array(sites: Collection[str]) -> str | None:
    """The array whose probes the sites match, allowing for those that filtering removes.

    `marker_probes.csv` has a few probes from each way that arrays overlap.
    """
    present = set(sites)
    text = files(__package__).joinpath("marker_probes.csv").read_text("utf-8")
    markers = {row["probe"]: row["arrays"].split() for row in csv.DictReader(text.splitlines())}
    seen = markers.keys() & present

    def jaccard(array: str) -> float:
        own = {probe for probe, arrays in markers.items() if array in arrays}
        return len(own & seen) / len(own | seen) if len(seen - own) <= 0.05 * len(seen) else 0

    best = max(sorted({array for arrays in markers.values() for array in arrays}), key=jaccard)
    return best if jaccard(best) >= 0.4 else None
