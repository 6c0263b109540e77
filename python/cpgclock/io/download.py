"""Fetching GEO series and array manifests into a cache."""

import codecs
import logging
import os
import re
import time
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import quote, unquote

from platformdirs import user_cache_path

from cpgclock.errors import InputError, warn
from cpgclock.files import file_hash, write_files
from cpgclock.options import PathLike
from cpgclock.runtime import progress
from cpgclock.spelling import option

# An address can be replaced by the environment variable of its name, for a mirror or a move.
ADDRESSES = {
    "CPGCLOCK_GEO_URL": "https://ftp.ncbi.nlm.nih.gov/geo",
    "CPGCLOCK_MANIFEST_URL": "https://github.com/zhou-lab/InfiniumAnnotationData/raw/main/Anno",
    "CPGCLOCK_CLOCK_URL": "https://raw.githubusercontent.com",
}
BEAD_ADDRESSES = (  # CPGCLOCK_MANIFEST_URL replaces this too
    "https://raw.githubusercontent.com/zhou-lab/InfiniumAnnotation/"
    "e91f9e992cc60f2f52f15c564e359ac6718d4cfd"
)
ARRAYS = {
    "hm27": "HM27", "27k": "HM27", "hm450": "HM450", "450k": "HM450",
    "epic": "EPIC", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA",
}  # fmt: skip
PAUSES = (1.0, 2.0, 4.0, 8.0)  # seconds before each retry
TRANSIENT_STATUSES = (403, 408, 429)  # and any from 500. GEO sometimes answers 403 under load
TIMEOUT = 60
MARKUP_SUFFIXES = (".xml", ".html", ".htm", ".json", ".rtf")  # these begin as an error page does

DownloadCheck = Callable[[Path, bool], None]  # given the file, and whether it is surely whole

log = logging.getLogger("cpgclock")


class _NotThere(InputError):
    pass


class _Damaged(Exception):
    """Signals that what arrived is not the file, so that the download is tried again."""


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
    """Return a GEO series' files or an array's manifest, from the cache if it has them."""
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


def names_an_array(manifest: object) -> bool:
    """Return whether a manifest is given as an array's name, such as `EPICv2`, and is no file."""
    return isinstance(manifest, str) and manifest.lower() in ARRAYS and not Path(manifest).is_file()


def fetch_addresses(array: str, sha256: str) -> Path:
    """Return the Zhou lab's list of an array's bead addresses."""
    name = f"{array}.ordering.tsv.gz"
    url = f"{os.environ.get('CPGCLOCK_MANIFEST_URL', BEAD_ADDRESSES).rstrip('/')}/{array}/{name}"
    try:
        return _download_by_hash(url, cache_folder() / name, sha256)
    except InputError as error:
        raise InputError(
            f"{error} Or give {option('manifest')} that file, or Illumina's manifest."
        ) from None


def fetch_original(place: str, sha256: str, cache: PathLike | None) -> Path:
    """Return a publisher's file of a clock, from `place` on GitHub."""
    path = cache_folder(cache) / "originals" / f"{sha256[:8]}-{Path(place).name}"
    return _download_by_hash(f"{_address('CPGCLOCK_CLOCK_URL')}/{place}", path, sha256)


def _download_by_hash(url: str, path: Path, sha256: str) -> Path:
    if path.exists() and file_hash(path) != sha256:
        path.unlink()
    return _download(url, path, partial(_check_hash, sha256))


def _matrices(url: str, folder: Path, platform: str | None) -> list[Path]:
    """Return a series' matrices. With several platforms, each file's name has its platform's."""
    names, series = _listing(f"{url}/matrix/", folder / ".matrix-files"), folder.name
    if len(names) > 1 and not platform:
        log.info("%s is on %d platforms, each with its own file.", series, len(names))
    wanted = [name for name in names if len(names) == 1 or not platform or f"-{platform}_" in name]
    if not wanted:
        raise InputError(f"{series} is not on {platform}. It has {', '.join(names)}.")
    paths = [_download(f"{url}/matrix/{quote(name)}", folder / name) for name in wanted]
    if platform and len(names) == 1 and platform not in (platforms := _platforms(paths[0])):
        actual = ", ".join(platforms) or "another"
        raise InputError(f"{series} is not on {platform}, but on {actual}.")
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
    """Return the series' files in a folder's index page, which is cached like any other file."""
    series = saved.parent.name
    page = _download(url, saved, partial(_check_listing, series)).read_text("latin-1")
    links = {unquote(link) for link in re.findall(r'href="([^"]+)"', page)}
    names = sorted(name for name in links if re.fullmatch(rf"{series}[-_][\w .,+()-]+", name))
    if not names:
        saved.unlink()
        raise _NotThere(f"{url} lists no file of {series}.")
    return names


def _download(url: str, path: Path, check: DownloadCheck | None = None) -> Path:
    """Fetch a file unless it is cached, and try again after a fault that may pass."""
    import requests

    def write(file: BinaryIO) -> None:
        with requests.get(url, stream=True, timeout=TIMEOUT) as reply:
            reply.raise_for_status()
            length = reply.headers.get("Content-Length", "")
            with progress(path.name, int(length) if length.isdigit() else None, "B") as bar:
                for chunk in reply.iter_content(1 << 20):
                    bar.update(file.write(chunk))
        file.flush()
        # urllib3 raises if a reply of either kind ends early. Any other just ends.
        is_whole = length.isdigit() or "chunked" in reply.headers.get("Transfer-Encoding", "")
        (check or partial(_check_table, path.suffix.lower()))(Path(file.name), is_whole)

    for pause in (*PAUSES, None):
        try:
            if not path.exists():
                write_files({path: write}, overwrite=True)
            return path
        except (requests.RequestException, _Damaged) as error:
            problem = error
        status = getattr(getattr(problem, "response", None), "status_code", 500)
        if status == 404:
            raise _NotThere(f"{url} does not exist. Check the accession; it may be private.")
        if pause is None or not (status in TRANSIENT_STATUSES or status >= 500):
            break
        log.info("%s: %s. Trying again.", url, problem)
        time.sleep(pause)
    raise InputError(f"{url} could not be fetched: {problem}. Nothing partial was kept; try again.")


def _check_hash(sha256: str, arrived: Path, _: bool) -> None:
    if file_hash(arrived) != sha256:
        raise _Damaged("what arrived does not have the publisher's hash")


def _check_listing(series: str, arrived: Path, is_whole: bool) -> None:
    """Refuse a page that is cut, or that is an error and no index of the series' folder."""
    page = arrived.read_text("latin-1").lower()
    if "</html>" not in page and ("<html" in page or not is_whole):
        raise _Damaged("the list of files may be cut short")
    if series.lower() not in page or "<error" in page:
        raise _Damaged("what arrived is not the list of files")


def _check_table(suffix: str, arrived: Path, is_whole: bool) -> None:
    """Refuse an error page or half a file, which a server under load may send with status 200."""
    from isal import igzip, isal_zlib

    with arrived.open("rb") as file:
        start = file.read(200).removeprefix(codecs.BOM_UTF8).lstrip()
    if not start or (start.startswith((b"<", b"{")) and suffix not in MARKUP_SUFFIXES):
        raise _Damaged("what arrived is empty, or an error page")
    if suffix == ".gz":
        damage: Any = igzip.BadGzipFile, EOFError, isal_zlib.error
        try:
            with igzip.open(arrived) as unpacked:
                while unpacked.read(1 << 24):
                    pass
        except damage as error:
            raise _Damaged(f"what arrived is not a whole gzip file ({error})") from None
    elif suffix in (".zip", ".xlsx"):
        if not zipfile.is_zipfile(arrived):
            raise _Damaged("what arrived is not a whole zip file")
    elif not is_whole:
        raise _Damaged("the server gave no length, so what arrived may be cut short")
