"""CPU time and memory on IDAT files: python benchmarks/idat.py GRN_FILE MANIFEST [SAMPLES]

A cohort is made of links to one pair of files, with 500 samples by default. Training is on as many
copies with noise added, up to 100, which are written to the temporary folder.
"""

import gzip
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import cpgclock
import harness
from cpgclock.io.idat.parser import read_channel

TIMED, MOST_TRAINED = 20, 100


def linked(folder: Path, pair: dict[str, Path], count: int) -> Path:
    folder.mkdir()
    for at in range(count):
        for channel, path in pair.items():
            (folder / f"s{at}_{channel}.idat{'.gz' * (path.suffix == '.gz')}").symlink_to(path)
    return folder


def unzipped(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def noisy(folder: Path, pair: dict[str, Path], count: int) -> Path:
    folder.mkdir()
    random = np.random.default_rng(0)
    for channel, path in pair.items():
        content, means = unzipped(path), read_channel(path).means
        for at in range(count):
            changed = (means * random.lognormal(0, 0.1, len(means))).clip(0, 65535).astype("<u2")
            file = folder / f"s{at}_{channel}.idat"
            file.write_bytes(content.replace(means.tobytes(), changed.tobytes()))
    return folder


def cpu_seconds(folder: Path, manifest: str) -> str:
    start = time.process_time()
    source = cpgclock.read(folder, manifest=manifest).source
    opened = time.process_time()
    for piece in source.pieces(None):
        piece()
    each = (time.process_time() - opened) / len(source.samples)
    return f"{each:.3f} s of CPU a sample for every beta, after {opened - start:.1f} s to open"


def main(green: str, manifest: str, count: str = "500") -> None:
    pair = {x: Path(green.replace("_Grn.", f"_{x}.")).absolute() for x in ("Grn", "Red")}
    with tempfile.TemporaryDirectory() as name:
        folder, trained = Path(name), min(int(count), MOST_TRAINED)
        plain = {channel: folder / f"{channel}.idat" for channel in pair}
        for channel, path in pair.items():
            plain[channel].write_bytes(unzipped(path))
        print("as given:", cpu_seconds(linked(folder / "given", pair, TIMED), manifest))
        print("unzipped:", cpu_seconds(linked(folder / "plain", plain, TIMED), manifest))
        reading = "--manifest", manifest, "--detection-p", 1  # so that every sample is normalised
        cohort = linked(folder / "cohort", plain, int(count))
        for clock in ("horvath2013", "all"):
            options = *reading, "--clock", clock, "--out", folder / f"{clock}.csv"
            print(f"score {count}, {clock}:", harness.cpgclock("score", cohort, *options))
        ages = (f"s{at},{20 + at % 60}" for at in range(trained))
        (folder / "ages.csv").write_text("\n".join(["sample,age", *ages]))
        options = *reading, "--samples", folder / "ages.csv", "--out", folder / "out"
        recipe = "--select", "kbest:10", "--model", "linear", "--folds", 2
        cohort = noisy(folder / "noisy", plain, trained)
        print(f"train {trained}:", harness.cpgclock("train", cohort, *options, *recipe))


if __name__ == "__main__":
    main(*sys.argv[1:])
