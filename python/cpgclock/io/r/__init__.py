"""R objects, saved in a file or live in a running R.

Either kind becomes a `Value`: a `SavedValue` through `parser`, or a `LiveValue` through
`objects.R`. `objects` then takes it apart, whichever way it came.
"""
