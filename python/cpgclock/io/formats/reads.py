"""The formats with a line for each cytosine."""

from cpgclock.io.formats.format import Format

READ_FORMATS: tuple[Format, ...] = ()
