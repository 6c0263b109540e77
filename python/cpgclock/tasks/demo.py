"""The whole job on a simulated cohort."""

from dataclasses import dataclass

import pandas as pd

from cpgclock.api.result import Result
from cpgclock.data.simulation import simulate
from cpgclock.options import Describing
from cpgclock.serialising import to_csv
from cpgclock.tasks.train import Trained, train

TRAINING, NEW = 400, 40


@dataclass(repr=False)
class Demo(Result):
    FILES = (*Trained.FILES, "simulated_betas.csv", "simulated_samples.csv", "scores.csv")

    trained: Trained
    betas: pd.DataFrame
    ages: pd.Series
    scores: pd.DataFrame

    def __repr__(self) -> str:
        shown = self.scores[["sample", "estimate", "lower", "upper", "status"]].head(5)
        shown.insert(1, "actual", self.ages[shown["sample"]].to_numpy())
        return (
            f"Trained on {TRAINING} simulated samples: {self.trained!r}.\n"
            f"New simulated samples, scored with it:\n{shown.round(1).to_string(index=False)}"
        )

    def files(self) -> dict[str, str | bytes]:
        return self.trained.files() | {
            "simulated_betas.csv": self.betas.T.to_csv(index_label="cpg", float_format="%.4f"),
            "simulated_samples.csv": self.ages.to_csv(index_label="sample"),
            "scores.csv": to_csv(self.scores),
        }


def demo() -> Demo:
    """Train a ten-site clock on simulated samples, and score others with it."""
    cohort = simulate(TRAINING + NEW, 2000)
    betas = cohort.to_frame().astype(float).round(4)
    ages = pd.Series(cohort.target().values, betas.index, name="age")
    about: Describing = {
        "id": "simulated-demo",
        "tissue": "simulated blood",
        "terms": "For demonstration only.",
    }
    trained = train(betas[:TRAINING], ages[:TRAINING], max_cpgs=10, **about)
    return Demo(trained, betas, ages, trained.clock.score(betas[TRAINING:]))
