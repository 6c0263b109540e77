"""From a model's score to the estimate. A new kind is a file here, and a name in `AnyTransform`."""

from typing import Annotated

from pydantic import Field

from cpgclock.clock.transforms.identity import Identity
from cpgclock.clock.transforms.log import Log
from cpgclock.clock.transforms.log_linear import LogLinear
from cpgclock.clock.transforms.log_quadratic import LogQuadratic
from cpgclock.clock.transforms.mammal import Mammal
from cpgclock.clock.transforms.power import Root

AnyTransform = Annotated[
    Identity | Log | LogLinear | LogQuadratic | Mammal | Root, Field(discriminator="kind")
]
