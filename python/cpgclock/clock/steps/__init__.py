"""Ways to normalise one sample. A new kind is a file here, and a name in `AnyStep`."""

from typing import Annotated

from pydantic import Field

from cpgclock.clock.steps.bmiq import Bmiq
from cpgclock.clock.steps.quantiles import Quantiles
from cpgclock.clock.steps.z_score import ZScore

AnyStep = Annotated[Bmiq | Quantiles | ZScore, Field(discriminator="kind")]
