"""What a cohort is: its sites, samples, sample metadata and scale."""
