"""What a clock checks of a sample. A new kind is a file here, and a name in `AnyCheck`."""

from typing import Annotated

from pydantic import Field

from cpgclock.clock.checks.age import AgeCheck
from cpgclock.clock.checks.distance import DistanceCheck
from cpgclock.clock.checks.profile import ProfileCheck
from cpgclock.clock.checks.range import RangeCheck

AnyCheck = Annotated[
    ProfileCheck | DistanceCheck | AgeCheck | RangeCheck, Field(discriminator="kind")
]
