"""One file for each command, with the function that Python and R users call."""
