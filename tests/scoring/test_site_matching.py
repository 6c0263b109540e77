"""How many of a clock's positions prove a genome build."""

import pytest

import cpgclock
from cpgclock import InputError


@pytest.mark.parametrize(
    ("on_hg19", "on_hg38", "is_proven"), [(3, 0, True), (2, 0, False), (8, 2, True), (7, 2, False)]
)
def test_what_proves_a_build(on_hg19, on_hg38, is_proven, tmp_path):
    clock = cpgclock.load_clock("hannum2013")
    rows = [row for row in clock.spec.rows if row.position != row.hg38]
    sites = [row.position for row in rows[:on_hg19]] + [row.hg38 for row in rows[:on_hg38]]
    lines = ("{0}\t{1}\t{1}\t50\t10\t10\n".format(*site.split(":")) for site in sites)
    (tmp_path / "A.cov").write_text("".join(lines))
    if is_proven:
        assert cpgclock.score(tmp_path, clock)["coverage"][0] > 0
    else:
        with pytest.raises(InputError, match="do not prove a genome build"):
            cpgclock.score(tmp_path, clock)
