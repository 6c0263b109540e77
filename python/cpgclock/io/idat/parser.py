"""The IDAT format of version 3, as the package illuminaio reads it.

A file starts with a list of its fields' codes and offsets. Numbers are little-endian.
"""

import struct
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from isal import igzip, isal_zlib

from cpgclock.errors import InputError

MAGIC = b"IDAT\3\0\0\0\0\0\0\0"
COUNT, ADDRESSES, MEANS, RUN_INFO, BARCODE, POSITION = 1000, 102, 104, 300, 402, 404
BYTES_PER_ADDRESS = {ADDRESSES: 4, 103: 2, MEANS: 2, 107: 1}  # 103 has SDs, and 107 counts of beads
MAX_BYTES = 64 << 20  # an EPICv2 file has 14 MB
MAX_FIELDS = MAX_RUN_STEPS = 1000  # scanners write about 20 of each
HEADER_BYTES = 1 << 14


class Channel(NamedTuple):
    addresses: np.ndarray
    means: np.ndarray  # the mean intensity of the beads at each address
    place: str  # the chip's barcode and the array's position on it


def read_channel(path: Path) -> Channel:
    """Return the contents of an IDAT file, which may be gzipped."""
    content = _content(path, MAX_BYTES)
    try:
        if len(content) == MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES >> 20} MB")
        offsets, count = _header(content)
        _check_sizes(content, offsets, count)
        place = [
            _text(content, offsets[code])[0] for code in (BARCODE, POSITION) if code in offsets
        ]
    except (ValueError, IndexError, struct.error) as error:
        raise _damaged(path, error) from None
    addresses = np.frombuffer(content, "<i4", count, offsets[ADDRESSES]).copy()
    means = np.frombuffer(content, "<u2", count, offsets[MEANS]).copy()
    return Channel(addresses, means, "_".join(place))


def stated_count(path: Path) -> int:
    """Return the number of addresses that a file claims, from its start alone."""
    try:
        return _header(_content(path, HEADER_BYTES))[1]
    except (ValueError, struct.error):  # the count may lie further on
        return len(read_channel(path).addresses)


def _content(path: Path, limit: int) -> bytes:
    damage: Any = EOFError, igzip.BadGzipFile, isal_zlib.error
    with path.open("rb") as file:
        try:
            return (igzip.open(file) if file.peek(2)[:2] == b"\x1f\x8b" else file).read(limit)
        except damage as error:
            raise _damaged(path, error) from None


def _damaged(path: Path, error: Exception) -> InputError:
    cause = "it ends early" if isinstance(error, IndexError | struct.error) else error
    return InputError(f"{path} is not a whole IDAT file: {cause}. Copy or download it again.")


def _header(content: bytes) -> tuple[dict[int, int], int]:
    """Return each field's offset, and the number of addresses."""
    if not content.startswith(MAGIC):
        raise ValueError("it does not start as those of methylation arrays do")
    (n_fields,) = struct.unpack_from("<I", content, 12)
    if n_fields > MAX_FIELDS:
        raise ValueError(f"it lists {n_fields:,} fields")
    offsets = dict(struct.unpack_from("<HQ", content, 16 + 10 * at) for at in range(n_fields))
    if not {COUNT, ADDRESSES, MEANS} <= offsets.keys() or max(offsets.values()) > MAX_BYTES:
        raise ValueError("its list of fields is damaged")
    return offsets, struct.unpack_from("<I", content, offsets[COUNT])[0]


def _check_sizes(content: bytes, offsets: dict[int, int], count: int) -> None:
    """Refuse a field that does not end where the next one starts, or runs past the end."""
    if max(offsets.values()) >= len(content):
        raise ValueError("it ends early")
    for code in BYTES_PER_ADDRESS.keys() & offsets.keys():
        later = [at for other, at in offsets.items() if other != code and at >= offsets[code]]
        if not 0 < count * BYTES_PER_ADDRESS[code] == min([*later, len(content)]) - offsets[code]:
            raise ValueError(f"it claims {count:,} addresses, which do not fit its size")
    if RUN_INFO in offsets:  # the last field, so it shows whether the end is cut off
        (n_steps,), at = struct.unpack_from("<I", content, offsets[RUN_INFO]), offsets[RUN_INFO] + 4
        for _ in range(5 * min(n_steps, MAX_RUN_STEPS)):
            at = _text(content, at)[1]


def _text(content: bytes, at: int) -> tuple[str, int]:
    """Return a string's start, and where it ends. Its length comes first, in 7 bits a byte."""
    length = 0
    for shift in (0, 7, 14, 21):
        length, at = length | (content[at] & 127) << shift, at + 1
        if content[at - 1] < 128:
            break
    if at + length > len(content):
        raise ValueError("it ends early")
    return content[at : at + min(length, 60)].decode("latin-1"), at + length
