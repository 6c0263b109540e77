"""The betas of many samples, each made from its own intensities when they are needed."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from cpgclock.data.source import Block, Layout, Piece, Source, Wanted, positions
from cpgclock.errors import InputError, warn
from cpgclock.io.assays import Assay
from cpgclock.io.intensities.manifests import ARRAYS, array_of, find_probes
from cpgclock.io.intensities.noob import LEVELS, Beads, Scan
from cpgclock.options import Reading
from cpgclock.runtime import progress, stream, threads
from cpgclock.spelling import option

Load = Callable[[int], tuple[np.ndarray, np.ndarray, np.ndarray]]  # addresses, green and red

AT_ONCE = 8  # samples in memory, however many cores there are
BLOCK_VALUES = 1 << 21
# A manifest fits if it lists most of a scan's addresses, or the scan has most of its probes. Some
# beads are no probes, and one array's addresses are reused on others.
LEAST_LISTED, LEAST_PRESENT = 0.85, 0.95
# Nearly all probes of type I are brighter in their own colour. With a wrong manifest, half are.
LEAST_IN_COLOUR = 0.75


class Scans:
    """Gives the samples of one array. `versions` has each list of addresses among them."""

    def __init__(
        self,
        name: str,
        samples: list[str],
        load: Load,
        versions: Sequence[np.ndarray],
        reading: Reading,
    ) -> None:
        self.name, self.samples, self.load = name, samples, load
        self.array = array_of(versions[0])
        self.probes = find_probes(name, self.array, reading)
        self.versions = [self._beads(name, addresses) for addresses in versions]
        self.rows = np.flatnonzero(np.any([beads.present for beads in self.versions], axis=0))
        self.sites = self.probes.sites[self.rows].tolist()
        self.has_negatives = "negative" in self.versions[0].controls
        self.detection_p = reading["detection_p"] if self.has_negatives else 1
        self.is_raw = reading["raw_betas"] or not all(x.allows_noob for x in self.versions)
        if self.is_raw and not reading["raw_betas"]:
            warn(
                f"{name} or its manifest lacks the controls or probes that noob needs. Its betas "
                f"are raw, as minfi's getBeta gives them. {option('raw_betas', True)} asks for it."
            )

    def source(self) -> Source:
        method = "single-sample noob and dye correction (Fortin 2017)"
        if self.is_raw:
            method = "no correction of background or dye bias"
        if self.detection_p < 1:
            method += f", masking detection p-values above {self.detection_p:g}"
        values = f"by the manifest {self.probes.path.name}, with {method}"
        layout = Layout("intensities", values=values, options={"raw_betas"})
        layout.left_out = dict.fromkeys(self.probes.incomplete, "incomplete in the manifest")
        layout.options |= {"detection_p"} if self.has_negatives else set()
        layout.options |= {"manifest"} if self.probes.is_given else set()
        about = {"preprocessing": method}
        if self.array and 0.9 < len(self.versions[0].addresses) / ARRAYS[self.array].size < 1.1:
            about["platform"] = self.array  # not a custom array that has the same controls
        return Source(
            self.name,
            self.samples,
            self.sites[:5],
            self.pieces,
            scale="beta",
            layout=layout,
            files=[self.probes.path],
            about=about,
            map_scans=self.map,
        )

    def map(self, work: Callable[[Scan], Any]) -> Iterator[Any]:
        """Yield what `work` makes of each sample's scan."""
        samples = range(len(self.samples))
        with threads(), progress("Reading intensities", len(samples), " samples") as bar:
            for start in samples[::AT_ONCE]:
                batch = samples[start : start + AT_ONCE]
                yield from stream(lambda sample: work(self._scan(sample)), batch)
                bar.update(len(batch))

    def pieces(self, wanted: Wanted) -> Iterator[Piece]:
        rows = self.rows if wanted is None else self.rows[positions(self.sites, wanted)]
        if not len(rows):
            return
        # Samples come one by one and blocks are of sites, so many betas wait on disk meanwhile.
        with tempfile.SpooledTemporaryFile(8 * BLOCK_VALUES) as file:
            for betas in self.map(lambda scan: scan.betas(self.is_raw, self.detection_p)[rows]):
                file.write(betas.data)
            size = max(1, BLOCK_VALUES // len(self.samples))
            for start in range(0, len(rows), size):
                sites = self.probes.sites[rows[start : start + size]].tolist()
                values = np.empty((len(self.samples), len(sites)))
                for sample, betas in enumerate(values):
                    file.seek(values.itemsize * (sample * len(rows) + start))
                    file.readinto(betas.data)
                yield partial(Block, sites, values.T)

    def _scan(self, sample: int) -> Scan:
        name, (addresses, green, red) = f"{self.name}: {self.samples[sample]!r}", self.load(sample)
        known = (beads for beads in self.versions if np.array_equal(beads.addresses, addresses))
        beads = next(known, None) or self._beads(name, addresses)
        if not self.is_raw and not beads.allows_noob:
            raise InputError(f"{name} lacks the control probes that the other samples have.")
        scan = Scan(beads, green, red)
        if (share := scan.share_in_colour()) < LEAST_IN_COLOUR:
            raise InputError(
                f"{name} has only {share:.0%} of its probes of type I in their own colour. Its "
                f"channels are swapped, or {self.probes.path} is the manifest of another array."
            )
        return scan

    def _beads(self, name: str, addresses: np.ndarray) -> Beads:
        if not np.diff(np.sort(addresses)).all():
            raise InputError(f"{name} has a bead address twice, so it is damaged.")
        beads = Beads(self.probes, addresses)
        if beads.share_listed < LEAST_LISTED or not beads.present.any():
            finding = f"{name}: {self.probes.path} has only {beads.share_listed:.0%} of its beads"
            if not beads.present.any() or beads.present.mean() < LEAST_PRESENT:
                raise InputError(f"{finding}. Give {option('manifest')} its own array's manifest.")
            warn(f"{finding}, so the betas may differ from those with the whole manifest.")
        return beads


def channel_source(
    name: str, channels: Sequence[Assay], rows: Sequence[str], samples: list[str], reading: Reading
) -> Source:
    """Return the betas of an `RGChannelSet`, whose `channels` are green and red."""
    if not all(row.isdecimal() and len(row) < 10 for row in rows):
        raise InputError(f"{name} has red and green intensities, but its rows are not addresses.")
    addresses, size = np.array(rows, np.int32), max(1, BLOCK_VALUES // len(samples))
    levels = np.empty((len(samples), 2, len(rows)), np.uint16)
    is_measured = np.ones((len(samples), len(rows)), bool)
    for start in range(0, len(rows), size):  # all of it now, since only R's thread may call R
        part = slice(start, start + size)
        values = np.stack([channel(part).T for channel in channels], axis=1)
        is_measured[:, part] = ~np.isnan(values).any(axis=1)
        levels[:, :, part] = (values := np.nan_to_num(values)).clip(0, LEVELS - 1)
        if (levels[:, :, part] != values).any():
            raise InputError(
                f"{name} has intensities that no scanner gives, so they were corrected already. "
                "Give it as it was read, or preprocess it with minfi."
            )

    def load(sample: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        green, red = levels[sample][:, is_measured[sample]]
        return addresses[is_measured[sample]], green, red

    return Scans(name, samples, load, [addresses], reading).source()
