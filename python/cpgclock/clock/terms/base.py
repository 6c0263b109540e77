"""What every kind of term has."""

from cpgclock.clock.parts import Array, Core, Part


class Term(Part):
    def uses(self, sites: list[str]) -> list[str]:
        """The sites that it takes, given the clock's."""
        raise NotImplementedError

    def value(self, x: Array, core: Core | None) -> Array:
        """What it adds to the score, from complete values [samples, the sites that it uses]."""
        raise NotImplementedError
