"""A cohort for a clock that weighs each value by its reads, and so needs no least depth."""

from copy import copy
from dataclasses import replace

from cpgclock.data.cohort import Cohort
from cpgclock.data.merge import Merged


def with_every_read(cohort: Cohort) -> Cohort:
    """Return the cohort with a value wherever it has a read, unless the user stated a depth."""
    source = cohort.source
    if isinstance(source, Merged):
        source = Merged([with_every_read(part) for part in source.parts], source.labels)
    elif source.reads and not source.reads.min_depth:
        source = replace(source, reads=copy(source.reads))
        assert source.reads
        source.reads.min_depth = 1
    return replace(cohort, source=source)
