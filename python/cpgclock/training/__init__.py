"""From a cohort to a measured clock: samples, folds, fitting, intervals and checks."""
