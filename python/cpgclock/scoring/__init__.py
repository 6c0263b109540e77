"""A cohort taken through clocks: matching sites, normalising, controls and replicates."""
