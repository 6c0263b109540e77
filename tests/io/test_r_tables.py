"""Counts, sheets and workspaces that R saved."""

import numpy as np
import pandas as pd
import pytest

from small_tables import A, B, C, W

pytestmark = pytest.mark.usefixtures("small_tables")


@pytest.mark.outside
def test_r_objects(cli, rscript):
    rscript(f"""suppressMessages(library(SummarizedExperiment))
    M <- cbind(A = c(14, 12, 3), B = c(8, 7, 8))
    rownames(M) <- c('{A}', '{B}', '{C}')
    saveRDS(SummarizedExperiment(list(M = M, Cov = M * 0 + 20)), 'counts.rds')
    saveRDS(data.frame(sample = c('A', 'B'), age = c(30, 80)), 'pheno.rds')
    one <- two <- M / 20
    save(one, two, file = 'two.RData')""")
    np.testing.assert_allclose(cli(f"score counts.rds {W}").table()["estimate"], [30.005, 85.025])
    cli(f"validate betas.csv --samples pheno.rds {W} --out out")
    assert list(pd.read_csv("out/predictions.csv")["actual"]) == [30, 80]
    error = cli(f"score two.RData {W}", status=2).err
    assert ("--variable" in error, "damaged" in error) == (True, False)
