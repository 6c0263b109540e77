"""Choosing sites, with no clock."""

from typing import Unpack

import numpy as np
import pandas as pd

from cpgclock.io.readers import open_cohort
from cpgclock.keywords import takes_options
from cpgclock.options import Column, Data, SelectOptions
from cpgclock.runtime import threads
from cpgclock.selection import Chain
from cpgclock.training.fold_plan import ALL
from cpgclock.training.folds import Design
from cpgclock.training.training_set import prepare


@takes_options
def select(
    data: Data,
    target: Column | None = None,
    *,
    select: str = "auto",
    **options: Unpack[SelectOptions],
) -> pd.DataFrame:
    """The sites that a chain keeps on all samples.

    Accuracy measured on these sites with the same samples would be optimistic; `train` repeats the
    selection in each fold.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them to merge.
        target: The column to predict (by default `age`), or its values.
        select: A chain of selection steps, such as `kbest:2000,boruta`.

    Returns:
        A row for each site: `cpg`, `correlation` and, with a manifest, `gene` and `position`.

    Example:
        >>> len(cpgclock.select(cpgclock.simulate(60, 50), select="kbest:5"))
        5
    """
    target = "age" if target is None else target
    chain = Chain.parse(select).capped(options["max_cpgs"])
    with threads(options["jobs"]):
        training = prepare(open_cohort(data, options, target=target), target, options, Design())
        view = training.plan.view(ALL)
        kept = view.narrow(chain.run(view))
    order = np.argsort(-np.abs(kept.moments.correlation), kind="stable")
    names, correlation = kept.names(order), kept.moments.correlation[order].astype(float)
    table = pd.DataFrame({"cpg": names, "correlation": correlation})
    if training.manifest:
        table = table.join(pd.DataFrame(map(training.annotation, names)).fillna(""))
    return table
