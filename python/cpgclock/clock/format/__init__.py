"""The clock format: its fields, its YAML, its checksum, and migrations from earlier versions."""
