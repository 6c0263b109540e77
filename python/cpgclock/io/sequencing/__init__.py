"""Counts of reads: files with a line for each cytosine, tables, and the sources that they make."""
