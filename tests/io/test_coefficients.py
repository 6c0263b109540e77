"""A paper's table of coefficients."""

import pytest

from small_tables import A, B, write

pytestmark = pytest.mark.usefixtures("small_tables")


def test_the_column_of_coefficients(cli):
    write(
        "one.csv",
        "index,var,beta_clock1,CHR",
        "1,Intercept,30.5,",
        f"2,{A},25.1,5",
        f"3,{B},-12.4,7",
    )
    assert "2 sites" in cli("import one.csv --out c.yaml").err
    write("two.csv", "CpGs,Coefficient_A,Coefficient_B", "(Intercept),30.5,28", f"{A},25.1,3")
    assert "several columns" in cli("import two.csv --out d.yaml", status=2).err
    assert "1 site" in cli("import two.csv --out d.yaml --coefficient-column Coefficient_B").err
