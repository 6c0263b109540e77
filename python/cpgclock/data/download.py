"""Fetching GEO series and array manifests into a cache."""

import logging
import os
import re
import time
from collections.abc import Callable
from functools import partial
from http.client import HTTPException
from pathlib import Path
from typing import TypeVar
from urllib.error import HTTPError
from urllib.parse import quote, unquote
from urllib.request import urlopen

from platformdirs import user_cache_path

from cpgclock.errors import InputError
from cpgclock.files import PathLike, staged
from cpgclock.runtime import progress

R = TypeVar("R")

# Either address can be replaced by the environment variable of its name, for a mirror or a move.
ADDRESSES = {
    "CPGCLOCK_GEO_URL": "https://ftp.ncbi.nlm.nih.gov/geo",
    "CPGCLOCK_MANIFEST_URL": "https://github.com/zhou-lab/InfiniumAnnotationData/raw/main/Anno",
}
ARRAYS = {
    "hm27": "HM27", "27k": "HM27", "hm450": "HM450", "450k": "HM450",
    "epic": "EPIC", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA",
}  # fmt: skip
PAUSES = (1.0, 2.0, 4.0, 8.0)  # seconds before each retry
TIMEOUT = 60

log = logging.getLogger("cpgclock")


def fetch(
    accession: str,
    *,
    platform: str | None = None,
    supplementary: bool = False,
    cache: PathLike | None = None,
) -> list[Path]:
    """Download a GEO series, or an array's manifest, unless the cache has it.

    Args:
        accession: a series such as `GSE40279`, or an array: 27K, 450K, EPIC, EPICv2 or MSA.
        platform: keep only this `GPL` of a series that has a matrix for each of several.
        supplementary: also get the series' supplementary tables, but not its archive of raw files.
        cache: the folder, if not `CPGCLOCK_CACHE` or the user's cache folder.
    """
    folder = Path(cache or os.environ.get("CPGCLOCK_CACHE") or user_cache_path("cpgclock"))
    if array := ARRAYS.get(accession.lower()):
        name = f"{array}.hg38.manifest.gencode.v41.tsv.gz"
        return [_download(f"{_address('CPGCLOCK_MANIFEST_URL')}/{array}/{name}", folder / name)]
    series = accession.strip().upper()
    if not re.fullmatch(r"GSE[1-9][0-9]{0,8}", series):
        raise InputError(
            f"{accession!r} is neither a series such as GSE40279 nor an array such as 450K."
        )
    base = f"{_address('CPGCLOCK_GEO_URL')}/series/GSE{series[3:-3]}nnn/{series}"
    folder = folder / series
    matrices = _listing(f"{base}/matrix/", series, folder / ".matrix-files")
    if platform and len(matrices) > 1:
        offered, matrices = matrices, [n for n in matrices if f"-{platform.upper()}_" in n]
        if not matrices:
            raise InputError(f"{series} is not on {platform}. It has {', '.join(offered)}.")
    elif len(matrices) > 1:
        log.info("%s is on %d platforms, each with its own file.", series, len(matrices))
    wanted = dict.fromkeys(matrices, "matrix")
    if supplementary:
        extras = _listing(f"{base}/suppl/", series, folder / ".suppl-files")
        wanted |= {name: "suppl" for name in extras if not name.endswith(".tar")}
    return [_download(f"{base}/{part}/{quote(n)}", folder / n) for n, part in wanted.items()]


def _address(name: str) -> str:
    return os.environ.get(name, ADDRESSES[name]).rstrip("/")


def _listing(url: str, series: str, saved: Path) -> list[str]:
    """The series' files in a folder's index page. It is cached, so a rerun needs no network."""
    page = _download(url, saved).read_text(errors="replace")
    links = {unquote(link) for link in re.findall(r'href="([^"]+)"', page)}
    names = sorted(name for name in links if re.fullmatch(rf"{series}[-_][\w .,+()-]+", name))
    if not names:
        saved.unlink()
        raise InputError(f"{url} lists no file of {series}.")
    return names


def _download(url: str, path: Path) -> Path:
    if not path.exists():
        _retry(partial(_save, url, path), url)
    return path


def _save(url: str, path: Path) -> None:
    with urlopen(url, timeout=TIMEOUT) as reply, staged(path) as temporary:
        size = reply.length
        with temporary.open("wb") as file, progress(path.name, size, "B") as bar:
            while data := reply.read(1 << 20):
                bar.update(file.write(data))
        if reply.length:  # http.client counts down, and says nothing if the server hangs up
            raise HTTPException(f"the last {reply.length:,} bytes did not arrive")
        if size is None and path.suffix == ".gz":
            _prove_whole(temporary)


def _prove_whole(path: Path) -> None:
    from isal import igzip

    with igzip.open(path) as file:
        while file.read(1 << 24):
            pass


def _retry(work: Callable[[], R], url: str) -> R:
    for pause in (*PAUSES, None):
        try:
            return work()
        except HTTPError as error:
            error.close()
            if error.code == 404:
                raise InputError(
                    f"{url} does not exist. Check the accession; it may be private."
                ) from None
            passing, problem = error.code in (408, 429) or error.code >= 500, str(error)
        except (OSError, HTTPException, EOFError) as error:
            passing, problem = True, str(error)
        if pause is None or not passing:
            break
        log.info("%s: %s. Trying again.", url, problem)
        time.sleep(pause)
    raise InputError(f"{url} could not be fetched: {problem}. Nothing partial was kept; try again.")
