"""What a study asks of a cohort once it is read: its quality, its cells and its associations."""
