"""A store or a Parquet file that is damaged is never used."""

import json

import numpy as np
import pytest

import cpgclock
from cpgclock import InputError


@pytest.mark.parametrize("place", [0.5, 0.999])
def test_a_damaged_store_is_refused_by_name(place, files, cli):
    cli("convert betas.csv --samples samples.csv --out store")
    values = np.load("store/values.npy", mmap_mode="r+")
    values[int(place * len(values)) :][0] = 0
    values.flush()
    assert "store is not a whole store" in cli("select store", status=2).err


@pytest.mark.parametrize(
    "change",
    [{"facts": {"age": [1] * 160}}, {"facts": {"age": ["1"]}}, {"scale": "percent"}, {"crc32": []}],
)
def test_a_store_with_a_wrong_index_is_refused(change, files, cli):
    cli("convert betas.csv --out store")
    path = files / "store/cohort.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert "not a whole store" in cli("select store", status=2).err


@pytest.mark.parametrize("turned", [False, True])
def test_a_parquet_file_damaged_within_is_refused_by_name(turned, files, simulated):
    (simulated[0].T if turned else simulated[0]).to_parquet("t.parquet")
    content = bytearray((files / "t.parquet").read_bytes())
    content[30_000:60_000] = b"\xff" * 30_000
    (files / "t.parquet").write_bytes(content)
    with pytest.raises(InputError, match=r"t\.parquet.*damaged"):
        cpgclock.read("t.parquet").matrix()
