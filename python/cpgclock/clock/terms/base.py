"""What every kind of term has."""

from cpgclock.clock.parts import Array, Part


class Term(Part):
    def uses(self, sites: list[str]) -> list[str]:
        """Return the sites that it takes, given the clock's."""
        return sites

    def per_site(self) -> list[list]:
        """Return its lists that have an entry for each of the clock's sites."""
        return []

    def value(self, x: Array, measured: Array) -> Array:
        """Return what it adds to the score.

        `x` is [samples, the sites that it uses], and `measured` is 0 where a value was imputed.
        """
        raise NotImplementedError
