"""Lists of sites and manifests, as people save them."""

import pytest

from small_tables import LOCI, write

pytestmark = pytest.mark.usefixtures("small_tables")


def test_lists_and_manifests(cli):
    def kept(options):
        return cli(f"select loci.csv --samples ages.csv --select none {options}").table()

    write("list.txt", "RPA2_3, ZYG11A_4", "F5_2, HOXC4_1")
    assert set(kept("--only list.txt")["cpg"]) == set(LOCI.columns[:4])
    write("list.csv", '"","x"', '"1","RPA2_3"', '"2","F5_2"')
    assert set(kept("--exclude list.csv")["cpg"]) == set(LOCI) - {"RPA2_3", "F5_2"}
    write("m.csv", "probe,chr,pos", "RPA2_3,23,34567")
    assert "RPA2_3" not in set(kept("--no-sex-chromosomes --manifest m.csv")["cpg"])
    write("m.csv", "probe,chr,pos", *(f'{locus},1,"34,567"' for locus in LOCI))
    assert set(kept("--manifest m.csv")["position"]) == {"chr1:34567"}
