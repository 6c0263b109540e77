"""Probes of the 450K and EPIC arrays that may measure something else than their CpG."""

import gzip
from functools import cache
from importlib.resources import files

MASKED = "masked"  # the name by which users exclude them


@cache
def masked_probes() -> dict[str, str]:
    """Return the reason for each masked probe's key. `clock-specs/build.py` makes the list."""
    text = gzip.decompress(
        files(__package__).joinpath("masked_probes.txt.gz").read_bytes()
    ).decode()
    lines = (line.split("\t") for line in text.splitlines())
    return {probe: reason for reason, probes in lines for probe in probes.split()}
