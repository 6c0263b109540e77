import pytest

from cpgclock.parsing.positions import as_position


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("chr1:100", ("chr1", 100)),
        ("chr1.100.101", ("chr1", 100)),
        ("chr1_100:+", ("chr1", 100)),
        ("1:100-101:-", ("chr1", 100)),
        ("chrJH373534.1:500", ("chrJH373534.1", 500)),
        ("chrUn_12:500-501", ("chrUn_12", 500)),
        ("NW_003726.1:7", ("NW_003726.1", 7)),
    ],
)
def test_a_scaffolds_version_is_no_position(name, expected):
    assert as_position(name) == expected
