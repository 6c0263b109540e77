"""The rule for getting betas from an object with named assays, be it from R or from AnnData."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cpgclock.data.names import word
from cpgclock.data.scales import signals_to_beta
from cpgclock.data.source import BLOCK_VALUES, Source, indexed_source
from cpgclock.errors import InputError, some, unknown
from cpgclock.spelling import option

Assay = Callable[[Any], np.ndarray]  # from positions of sites to their values [sites, samples]

BETA_NAMES = ("beta", "betas", "betavalue", "betavalues", "dnam")
M_NAMES = ("m", "mval", "mvals", "mvalue", "mvalues")
# An object's only matrix, whose name says nothing. Its values are checked as a file's are.
NEUTRAL_NAMES = ("", "x", "exprs")


def assay_source(
    name: str,
    assays: Mapping[str, Assay],
    sites: Sequence[str],
    samples: Sequence[str],
    chosen: str | None,
    block_values: int = BLOCK_VALUES,
) -> Source:
    """Betas as `minfi::getBeta` gives them. An assay is chosen by its name, never its place."""
    named = {word(key): assay for key, assay in assays.items()}

    def source(read: Assay, scale: str | None) -> Source:
        found = indexed_source(name, sites, samples, read, block_values=block_values)
        return replace(found, scale=scale)

    if chosen is not None:
        if chosen not in assays:
            raise unknown(f"assay in {name} named", chosen, assays)
        return source(assays[chosen], "m" if word(chosen) in M_NAMES else None)
    if {"red", "green"} <= named.keys():
        raise InputError(
            f"{name} is an RGChannelSet, which holds raw intensities by bead address. Preprocess "
            "it first, for example with minfi::preprocessNoob() or minfi::preprocessFunnorm()."
        )
    if key := next((key for key in BETA_NAMES if key in named), None):
        return source(named[key], None)
    if {"meth", "unmeth"} <= named.keys():
        return source(lambda at: signals_to_beta(named["meth"](at), named["unmeth"](at)), "beta")
    if key := next((key for key in M_NAMES if key in named), None):
        return source(named[key], "m")
    if (key := next((key for key in NEUTRAL_NAMES if key in named), None)) is not None:
        return source(named[key], None)
    raise InputError(
        f"{name} has no assay named Beta, M, or Meth and Unmeth. It has {some(assays)}; "
        f"name the one that holds methylation with {option('assay')}."
    )
