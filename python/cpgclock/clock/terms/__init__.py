"""What a model adds to its linear part. A new kind is a file here, and a name in `AnyTerm`."""

from typing import Annotated

from pydantic import Field

from cpgclock.clock.terms.curves import Curves
from cpgclock.clock.terms.dense import Dense
from cpgclock.clock.terms.kernel import Kernel
from cpgclock.clock.terms.mean import Mean
from cpgclock.clock.terms.onnx_model import OnnxModel
from cpgclock.clock.terms.posterior import Posterior
from cpgclock.clock.terms.power import Power
from cpgclock.clock.terms.quantile import Quantile

AnyTerm = Annotated[
    Curves | Dense | Kernel | Mean | OnnxModel | Posterior | Power | Quantile,
    Field(discriminator="kind"),
]
