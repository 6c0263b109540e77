"""Fitting a clock to a laboratory's own assay."""

from typing import Unpack, cast

import numpy as np

from cpgclock.annotation.manifest import read_annotation
from cpgclock.api.clock import Clock
from cpgclock.clock.building import rebuild
from cpgclock.errors import InputError
from cpgclock.keywords import changed, checked_options, takes_options
from cpgclock.options import CalibrateOptions, Data, Describing, Reading, Scoring
from cpgclock.parsing.positions import as_position
from cpgclock.scoring.clock_choice import OneClock
from cpgclock.scoring.run import run_scoring
from cpgclock.scoring.site_matching import is_by_position
from cpgclock.spelling import option
from cpgclock.training.calibration import calibrated_fields, with_positions
from cpgclock.training.paired_calibration import paired_fields
from cpgclock.training.repeated_people import people_on_sheet


@takes_options
def calibrate(data: Data, clock: OneClock, **options: Unpack[CalibrateOptions]) -> Clock:
    """Fit a clock's estimates and intervals to your own assay, from samples of known age.

    The estimate is shifted, and also stretched if that predicts left-out people better. With
    `paired`, each site gets a curve instead, and no ages are needed.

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
    manifest = read_annotation(options["manifest"])
    if options["paired"] is None:
        fields = calibrated_fields(cohort, scored, options["target"], options["group"])
    else:
        if options["target"] is not None:
            raise InputError(f"{option('paired')} needs no ages, so leave {option('target')} out.")
        if scored.spec.counts:
            raise InputError(
                f"A clock for a depth is calibrated by ages, not by {option('paired')}."
            )
        at_home: Scoring = {"species": options["species"]}
        reading = checked_options(Reading, {"manifest": options["manifest"]})
        home = run_scoring(options["paired"], [clock], reading, at_home)
        people = people_on_sheet(cohort, np.arange(len(cohort)), options["group"]).person
        fields = paired_fields(cohort, scored, home.cohort, home.scored[0], people)
    if manifest and is_by_position(cohort) and not as_position(scored.spec.first_site):
        fields |= with_positions(scored.spec, fields, manifest.beside(cohort.genome))
    return Clock(rebuild(scored.spec, **fields | changed(Describing, options)))
