"""R objects, saved in a file or live in a running R.

Either kind becomes a `Value`: through `parser` and `saved`, or through `objects.R` and `live`.
`objects` then takes it apart, whichever way it came.
"""
