"""From files and objects to a `Cohort`."""
