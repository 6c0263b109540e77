import gzip
import struct
import tracemalloc

import numpy as np
import pytest

from cpgclock import InputError
from cpgclock.io.idat.parser import MAX_BYTES, read_channel, stated_count
from idat_files import idat

ADDRESSES, MEANS = np.arange(10, 40), np.arange(30) * 2000
WHOLE = idat(ADDRESSES, MEANS)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_is_read_whole_and_refused_wherever_it_is_cut(pack, tmp_path):
    path, content = tmp_path / "a_Grn.idat", pack(WHOLE)
    path.write_bytes(content)
    addresses, means, place = read_channel(path)
    assert (list(addresses), list(means)) == (list(ADDRESSES), list(MEANS))
    assert (place, stated_count(path)) == ("200000000001_R01C01", 30)
    for length in range(len(content)):
        path.write_bytes(content[:length])
        with pytest.raises(InputError, match=r"a_Grn\.idat is not a whole IDAT file"):
            read_channel(path)


@pytest.mark.parametrize("count", [0, 29, 31, 2**31 - 1, -1])
def test_a_size_in_the_header_is_not_trusted(count, tmp_path):
    (path := tmp_path / "a.idat").write_bytes(WHOLE[:96] + struct.pack("<i", count) + WHOLE[100:])
    with pytest.raises(InputError, match="do not fit its size"):
        read_channel(path)


def test_a_file_that_unpacks_without_end_is_refused(tmp_path):
    (path := tmp_path / "a.idat.gz").write_bytes(
        gzip.compress(WHOLE) + 1000 * gzip.compress(bytes(1 << 20))
    )
    tracemalloc.start()
    with pytest.raises(InputError, match="over the limit"):
        read_channel(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * MAX_BYTES


def test_damage_to_the_header_never_gives_other_intensities(tmp_path):
    random, path, refused = np.random.default_rng(0), tmp_path / "a.idat", 0
    for _ in range(600):
        content = bytearray(WHOLE)
        content[random.integers(100)] = random.choice([0, 1, 127, 128, 255, random.integers(256)])
        path.write_bytes(content)
        try:
            stated_count(path)
            means = read_channel(path).means
        except InputError:
            refused += 1
        else:
            assert list(means) == list(MEANS)
    assert 300 < refused < 600
