"""Fitting a clock to a laboratory's own assay."""

from typing import Unpack, cast

from cpgclock.annotation.manifest import read_manifest
from cpgclock.api.clock import Clock
from cpgclock.clock.building import rebuild
from cpgclock.errors import InputError
from cpgclock.keywords import changed, takes_options
from cpgclock.options import CalibrateOptions, Data, Describing, Scoring
from cpgclock.scoring.clock_choice import OneClock
from cpgclock.scoring.run import run_scoring
from cpgclock.training.calibration import calibrated_fields


@takes_options
def calibrate(data: Data, clock: OneClock, **options: Unpack[CalibrateOptions]) -> Clock:
    """Fit a clock's estimates and intervals to your own assay, from samples of known age.

    The estimate is shifted, and also stretched if that predicts left-out people better.

    Args:
        data: At least 20 people whom the clock was not trained on.
        clock: A published clock's name, a YAML file or a `Clock`.

    Returns:
        A new clock that names its parent.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> cpgclock.calibrate(cohort.where("batch=1"), clock, id="ours")
        <Clock ours: 3 sites, age in years>
    """
    scoring = run_scoring(data, [clock], options, cast(Scoring, options), by_person=False)
    cohort, (scored, *others) = scoring.cohort, scoring.scored
    if others:
        raise InputError("Calibrate one clock at a time.")
    manifest = read_manifest(options["manifest"]) if options["manifest"] else None
    fields = calibrated_fields(cohort, scored, options["target"], options["group"], manifest)
    return Clock(rebuild(scored.spec, **fields | changed(Describing, options)))
