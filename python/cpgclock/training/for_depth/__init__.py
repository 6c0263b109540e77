"""Training a clock for shallow sequencing: its reads, its cross-validation and its fields."""
