"""What is known of the arrays' probes: which array a matrix is from, and which are on X and Y."""

import csv
import gzip
from collections.abc import Collection
from functools import cache
from importlib.resources import files


@cache
def sex_probes() -> dict[str, str]:
    """`X` or `Y` for each probe on those chromosomes, of any of the human arrays."""
    lines = gzip.decompress(files(__package__).joinpath("sex_probes.txt.gz").read_bytes()).decode()
    return {probe: line[0] for line in lines.splitlines() for probe in line.split()[1:]}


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
