"""What is known of the arrays' probes: which array a matrix is from, and which are on X and Y."""

import csv
import gzip
from collections.abc import Collection
from functools import cache
from importlib.resources import files

LEAST_JACCARD = 0.4  # between an array's marker probes and those in the data
MOST_FOREIGN = 0.05  # the share of the markers in the data that the array may lack
# Six of the eight Y probes of 27K arrays, which real females' intensities show to bind elsewhere.
UNSPECIFIC_Y = {"cg03291145", "cg03515901", "cg08455548", "cg21825364", "cg22415432", "cg23654549"}


@cache
def sex_probes() -> dict[str, str]:
    """Return `X` or `Y` for each probe on those chromosomes, of any of the human arrays."""
    lines = gzip.decompress(files(__package__).joinpath("sex_probes.txt.gz").read_bytes()).decode()
    placed = {probe: line[0] for line in lines.splitlines() for probe in line.split()[1:]}
    return {probe: placed[probe] for probe in placed if probe not in UNSPECIFIC_Y}


def name_array(sites: Collection[str]) -> str | None:
    """Return the array whose probes the sites match, allowing for those that filtering removes.

    `marker_probes.csv` has a few probes from each way that arrays overlap.
    """
    text = files(__package__).joinpath("marker_probes.csv").read_text("utf-8")
    markers = {row["probe"]: row["arrays"].split() for row in csv.DictReader(text.splitlines())}
    seen = markers.keys() & set(sites)

    def jaccard(array: str) -> float:
        on_array = {probe for probe, arrays in markers.items() if array in arrays}
        if len(seen - on_array) > MOST_FOREIGN * len(seen):
            return 0
        return len(on_array & seen) / len(on_array | seen)

    best = max(sorted({array for arrays in markers.values() for array in arrays}), key=jaccard)
    return best if jaccard(best) >= LEAST_JACCARD else None
