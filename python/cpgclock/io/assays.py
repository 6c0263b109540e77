"""The rule for getting betas from an object with named assays, be it from R or from AnnData."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cpgclock.data.scales import signals_to_beta
from cpgclock.data.source import BLOCK_VALUES, Layout, Source, indexed_source
from cpgclock.errors import InputError, some, unknown
from cpgclock.io.sequencing.sources import matrix_by_name
from cpgclock.options import Reading
from cpgclock.parsing.column_names import word
from cpgclock.parsing.site_names import is_surely_a_site
from cpgclock.spelling import option

Assay = Callable[[Any], np.ndarray]  # from positions of sites to their values [sites, samples]

BETA_NAMES = ("beta", "betas", "betavalue", "betavalues", "dnam")
M_NAMES = ("m", "mval", "mvals", "mvalue", "mvalues")
# An object's only matrix, whose name says nothing. Its values are checked as a file's are.
NEUTRAL_NAMES = ("", "x", "exprs")


def sites_in_rows(name: str, rows: Any, columns: Any, reading: Reading, usual: str) -> bool:
    """Return which way an object lies, given its first row names and column names."""
    down, across = (any(map(is_surely_a_site, map(str, names))) for names in (rows, columns))
    shown = None if down == across else "rows" if down else "columns"
    return (reading["sites_in"] or shown or usual) == "rows"


def assay_source(
    name: str,
    assays: Mapping[str, Assay],
    sites: Sequence[str],
    samples: Sequence[str],
    reading: Reading,
    block_values: int = BLOCK_VALUES,
) -> Source:
    """Return betas as `minfi::getBeta` gives them. An assay is chosen by name, never by place."""
    chosen = reading["assay"]
    named = {word(key): assay for key, assay in assays.items()}

    def source(read: Assay, scale: str | None, values: str) -> Source:
        indexed = indexed_source(name, sites, samples, read, block_values)
        layout = Layout("an object with assays", values=values, options={"assay", "sites_in"})
        return replace(indexed, scale=scale, layout=layout)

    def m_values(key: str) -> Source:
        first = named[key](slice(0, min(len(sites), 200)))
        if np.nanmax(first, initial=0) > 1 and not np.nansum(first % 1) and not (first < 0).any():
            raise InputError(f"{name}: the assay {key!r} holds counts, and not M-values.")
        return source(named[key], "m", f"from the assay {key!r}")

    if chosen is not None:
        if chosen not in assays:
            raise unknown(f"assay in {name} named", chosen, assays)
        if word(chosen) in M_NAMES:
            return m_values(word(chosen))
        return source(assays[chosen], None, f"from the assay {chosen!r}")
    if key := next((key for key in BETA_NAMES if key in named), None):
        return source(named[key], None, "")
    if {"meth", "unmeth"} <= named.keys():
        signals = named["meth"], named["unmeth"]
        return source(
            lambda at: signals_to_beta(signals[0](at), signals[1](at)), "beta", "from signals"
        )
    if {"m", "cov"} <= named.keys():  # a BSseq object with names for its rows
        counts = named["m"](slice(None)), named["cov"](slice(None))
        layout = Layout("an object with assays", options={"assay", "sites_in"})
        return matrix_by_name(name, list(samples), sites, counts, reading["min_depth"], layout)
    if key := next((key for key in M_NAMES if key in named), None):
        return m_values(key)
    if (key := next((key for key in NEUTRAL_NAMES if key in named), None)) is not None:
        return source(named[key], None, "")
    raise InputError(
        f"{name} has no assay named Beta, M, or Meth and Unmeth. It has {some(assays)}; "
        f"name the one that holds methylation with {option('assay')}."
    )
