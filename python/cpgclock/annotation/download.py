"""Fetching GEO series and array manifests into a cache."""

import logging
import os
import re
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from platformdirs import user_cache_path

from cpgclock.errors import InputError, warn
from cpgclock.options import PathLike
from cpgclock.runtime import progress
from cpgclock.spelling import option

# An address can be replaced by the environment variable of its name, for a mirror or a move.
ADDRESSES = {
    "CPGCLOCK_GEO_URL": "https://ftp.ncbi.nlm.nih.gov/geo",
    "CPGCLOCK_MANIFEST_URL": "https://github.com/zhou-lab/InfiniumAnnotationData/raw/main/Anno",
    "CPGCLOCK_CLOCK_URL": "https://raw.githubusercontent.com",
}
ARRAYS = {
    "hm27": "HM27", "27k": "HM27", "hm450": "HM450", "450k": "HM450",
    "epic": "EPIC", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA",
}  # fmt: skip
PAUSES = (1.0, 2.0, 4.0, 8.0)  # seconds before each retry
PASSING_STATUSES = (403, 408, 429)  # and any from 500. GEO sometimes answers 403 under load
TIMEOUT = 60

log = logging.getLogger("cpgclock")


class _NotThere(InputError):
    pass


class _Damaged(Exception):
    """What arrived is not the file."""


def cache_folder(cache: PathLike | None = None) -> Path:
    return Path(
        cache or os.environ.get("CPGCLOCK_CACHE") or user_cache_path("cpgclock")
    ).expanduser()


def fetch_files(
    accession: str,
    *,
    platform: str | None = None,
    supplementary: bool = False,
    cache: PathLike | None = None,
) -> list[Path]:
    """A GEO series' files or an array's manifest, from the cache if it has them."""
    folder = cache_folder(cache)
    if array := ARRAYS.get(accession.lower()):
        if platform or supplementary:
            given = option("platform") if platform else option("supplementary", True)
            raise InputError(f"{given} is for a GEO series, and {accession} is an array.")
        name = f"{array}.hg38.manifest.gencode.v41.tsv.gz"
        return [_download(f"{_address('CPGCLOCK_MANIFEST_URL')}/{array}/{name}", folder / name)]
    series = accession.strip().upper()
    if not re.fullmatch(r"GSE[1-9][0-9]{0,8}", series):
        raise InputError(
            f"{accession!r} is neither a series such as GSE40279 nor an array such as 450K."
        )
    url = f"{_address('CPGCLOCK_GEO_URL')}/series/GSE{series[3:-3]}nnn/{series}"
    paths = _matrices(url, folder / series, platform and platform.upper())
    return paths + _supplements(url, folder / series) if supplementary else paths


def fetch_original(place: str, sha256: str, cache: PathLike | None) -> Path:
    """A publisher's file of a clock, from `place` on GitHub."""
    path = cache_folder(cache) / "originals" / f"{sha256[:8]}-{Path(place).name}"
    return _download(f"{_address('CPGCLOCK_CLOCK_URL')}/{place}", path, sha256)


def _matrices(url: str, folder: Path, platform: str | None) -> list[Path]:
    """A series on several platforms has each one's name in its file's."""
    names, series = _listing(f"{url}/matrix/", folder / ".matrix-files"), folder.name
    if len(names) > 1 and not platform:
        log.info("%s is on %d platforms, each with its own file.", series, len(names))
    wanted = [name for name in names if len(names) == 1 or not platform or f"-{platform}_" in name]
    if not wanted:
        raise InputError(f"{series} is not on {platform}. It has {', '.join(names)}.")
    paths = [_download(f"{url}/matrix/{quote(name)}", folder / name) for name in wanted]
    if platform and len(names) == 1 and platform not in (own := _platforms(paths[0])):
        raise InputError(f"{series} is not on {platform}, but on {', '.join(own) or 'another'}.")
    return paths


def _platforms(matrix: Path) -> list[str]:
    from xopen import xopen

    with xopen(matrix, "rt", threads=0, encoding="latin-1") as file:
        return sorted(set(re.findall(r'_platform_id\t"?(GPL\d+)', file.read(1 << 24))))


def _supplements(url: str, folder: Path) -> list[Path]:
    try:
        names = _listing(f"{url}/suppl/", folder / ".suppl-files")
    except _NotThere:
        names = []
    if not (tables := [name for name in names if not name.endswith(".tar")]):
        warn(f"{folder.name} has no supplementary tables.")
    return [_download(f"{url}/suppl/{quote(name)}", folder / name) for name in tables]


def _address(name: str) -> str:
    return os.environ.get(name, ADDRESSES[name]).rstrip("/")


def _listing(url: str, saved: Path) -> list[str]:
    """The series' files in a folder's index page. It is cached, so a rerun needs no network."""
    page, series = _download(url, saved).read_text("latin-1"), saved.parent.name
    links = {unquote(link) for link in re.findall(r'href="([^"]+)"', page)}
    names = sorted(name for name in links if re.fullmatch(rf"{series}[-_][\w .,+()-]+", name))
    if not names:
        saved.unlink()
        raise _NotThere(f"{url} lists no file of {series}.")
    return names


def _download(url: str, path: Path, sha256: str | None = None) -> Path:
    """pooch keeps a file only once it is whole. Its own retries would repeat a 404 too."""
    import pooch
    import requests

    def checked(url: str, temporary: str, _: Any) -> None:
        with progress(path.name, 1, "B") as bar:  # pooch sets the total
            pooch.HTTPDownloader(bar, 1 << 20, timeout=TIMEOUT)(url, temporary, None)
        _check_contents(temporary, path)
        if sha256 and pooch.file_hash(temporary) != sha256:
            raise _Damaged("what arrived does not have the publisher's hash")

    pooch.get_logger().setLevel(logging.WARNING)
    for pause in (*PAUSES, None):
        try:
            pooch.retrieve(url, sha256, path.name, path.parent, downloader=checked)
            return path
        except (requests.RequestException, _Damaged) as error:
            problem = error
        status = getattr(getattr(problem, "response", None), "status_code", 500)
        if status == 404:
            raise _NotThere(f"{url} does not exist. Check the accession; it may be private.")
        if pause is None or not (status in PASSING_STATUSES or status >= 500):
            break
        log.info("%s: %s. Trying again.", url, problem)
        time.sleep(pause)
    raise InputError(f"{url} could not be fetched: {problem}. Nothing partial was kept; try again.")


def _check_contents(temporary: str, path: Path) -> None:
    """A server under load may send an error page, or half a file, with the status 200."""
    from isal import igzip, isal_zlib

    damage: Any = igzip.BadGzipFile, EOFError, isal_zlib.error
    if path.suffix == ".gz":
        try:
            with igzip.open(temporary) as file:
                while file.read(1 << 24):
                    pass
        except damage as error:
            raise _Damaged(f"what arrived is not a whole gzip file ({error})") from None
    with open(temporary, "rb") as file:
        start = file.read(200).lstrip().lower()
    if not start or (path.suffix and start.startswith((b"<!doctype html", b"<html"))):
        raise _Damaged("what arrived is empty, or a web page")
