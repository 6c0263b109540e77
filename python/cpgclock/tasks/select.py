"""Choosing sites, with no clock."""

from typing import Any

import numpy as np
import pandas as pd

from cpgclock.data.readers import as_cohort
from cpgclock.evaluation.problem import ALL, pose
from cpgclock.options import Learning, Reading, split
from cpgclock.runtime import threads
from cpgclock.selection import Chain


def select(data: Any, target: Any = None, *, select: str = "auto", **options: Any) -> pd.DataFrame:
    """The sites that a chain keeps on all samples: `cpg`, `correlation`, `gene` and `position`.

    Arguments are those of `train`. Accuracy measured on these sites with the same samples would be
    optimistic; `train` repeats the selection in each fold.
    """
    reading, learning = split(options | {"target": target}, Reading, Learning)
    chain = Chain.parse(select).capped(learning.max_cpgs)
    with threads(learning.jobs):
        problem = pose(as_cohort(data, reading, target=learning.target), learning, None)
        view = problem.plan.view(ALL)
        kept = view.narrow(chain.run(view))
    order = np.argsort(-np.abs(kept.moments.correlation), kind="stable")
    names = [kept.matrix.names[site] for site in kept.sites[order]]
    table = pd.DataFrame(
        {"cpg": names, "correlation": kept.moments.correlation[order].astype(float)}
    )
    if problem.manifest:
        table = table.join(pd.DataFrame(map(problem.annotation, names)).fillna(""))
    return table
