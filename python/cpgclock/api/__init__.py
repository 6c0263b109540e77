"""The objects that users hold: a clock, and the result of a task."""
