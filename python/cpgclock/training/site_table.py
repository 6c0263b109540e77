"""What `cpgs.csv` says of a trained clock's sites."""

from typing import Any

import numpy as np

from cpgclock.annotation.masks import masked_probes
from cpgclock.clock.format.spec import Spec
from cpgclock.kernels.view import View, largest
from cpgclock.training.cross_validation import CrossValidation
from cpgclock.training.fold_plan import ALL

SITES_WITH_STAND_INS = 40
LEAST_CORRELATION = 0.5  # of a stand-in with its site


def site_table(validation: CrossValidation, spec: Spec) -> list[dict[str, Any]]:
    """Return a row for each site, by falling weight."""
    view, rows = validation.training.plan.view(ALL), validation.final.sites
    in_view = np.flatnonzero(np.isin(view.sites, rows))
    weights = spec.weights
    order, times_used = np.argsort(-weights, kind="stable"), validation.times_used()
    stand_ins = _stand_ins(view, in_view[order[:SITES_WITH_STAND_INS]], in_view)
    return [
        {
            "cpg": site.id,
            "gene": site.gene or "",
            "position": site.position or "",
            "coefficient": site.coefficient,
            "weight": site.weight / weights.sum(),
            "correlation": float(view.moments.correlation[in_view[at]]),
            "stability": times_used[rows[at]] / len(validation.training.plan.test_folds),
            "stand_ins": stand_ins.get(site.id, ""),
            "masked": masked_probes().get(site.id.lower(), ""),
        }
        for at in order
        for site in [spec.rows[at]]
    ]


def _stand_ins(view: View, sites: np.ndarray, used: np.ndarray) -> dict[str, str]:
    """Name up to three unused sites that correlate well with each of `sites`."""
    correlations = np.abs(view.products(view.z_scores(sites))) / len(view.samples)
    correlations[:, used] = 0
    stand_ins = {}
    for name, r in zip(view.names(sites), correlations, strict=True):
        top = largest(r, 3)
        top = top[np.argsort(-r[top], kind="stable")]
        pairs = zip(view.names(top), r[top], strict=True)
        stand_ins[name] = "; ".join(
            f"{other} ({size:.2f})" for other, size in pairs if size >= LEAST_CORRELATION
        )
    return stand_ins
