"""Writes IDAT files and manifests of a made-up array that has a real one's control probes."""

import gzip
import struct

import numpy as np
import pandas as pd

from cpgclock.demo.idat import manifest_of, scan
from cpgclock.io.intensities.manifests import shipped_controls

TYPES = {"negative": "NEGATIVE", "red": "NORM_A", "green": "NORM_C"}
TYPES["conversion"] = "BISULFITE CONVERSION II"


def idat(addresses, means, place="200000000001_R01C01"):
    def text(value):
        return bytes([len(value)]) + value.encode()

    barcode, position = place.split("_")[-2:]
    fields = {
        1000: struct.pack("<i", len(addresses)),
        102: np.asarray(addresses, "<i4").tobytes(),
        103: bytes(2 * len(addresses)),
        104: np.asarray(means, "<u2").tobytes(),
        107: b"\x09" * len(addresses),
        402: text(barcode),
        404: text(position),
        300: struct.pack("<i", 1) + 4 * text("Scan") + b"\x82\x01" + 130 * b"x",
    }
    offsets = 16 + 10 * len(fields) + np.cumsum([0, *map(len, fields.values())])
    listed = b"".join(struct.pack("<Hq", *pair) for pair in zip(fields, offsets, strict=False))
    return b"IDAT" + struct.pack("<qi", 3, len(fields)) + listed + b"".join(fields.values())


class Chip:
    """A third of its probes are red ones of type I, a third green ones, and a third of type II."""

    def __init__(self, sites, array="450K", first_address=80_000_000):
        self.array, self.controls = array, shipped_controls()[array]
        self.probes = manifest_of(list(sites), first_address)

    def scan(self, betas, seed=0, brightness=8000):
        """Returns both channels by address. `brightness` may be given for each site."""
        random = np.random.default_rng(seed)
        return scan(self.probes, np.asarray(betas), brightness, random, self.array)

    def write_manifest(self, path):
        self.probes.to_csv(path, sep="\t", index=False, na_rep="NA")
        return path

    def illumina_text(self):
        probes = self.probes
        table = pd.DataFrame(
            {
                "IlmnID": probes["Probe_ID"],
                "Name": probes["Probe_ID"].str[:10],
                "AddressA_ID": probes["U"].map("{:010}".format),
                "AddressB_ID": probes["M"],
                "Color_Channel": probes["col"].map({"R": "Red", "G": "Grn"}),
                "Genome_Build": 37,
                "CHR": "7",
                "MAPINFO": 1000 + probes.index,
            }
        )
        controls = "".join(
            f"{address},{TYPES[kind]},Red,a name,\n"
            for kind, addresses in self.controls.items()
            for address in addresses
        )
        body = table.to_csv(index=False, lineterminator="\n")
        return f"Illumina, Inc.\n[Heading]\nLoci Count ,9\n[Assay]\n{body}[Controls],,\n{controls}"


def write_pair(folder, name, channels, ending=".idat"):
    folder.mkdir(parents=True, exist_ok=True)
    for channel, means in channels.items():
        content = idat(channels.index, means, name if "_" in name else f"1_{name}")
        content = gzip.compress(content, 1) if ending.endswith(".gz") else content
        (folder / f"{name}_{channel}{ending}").write_bytes(content)
