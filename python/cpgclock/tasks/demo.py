"""The whole job on a simulated cohort, and the inputs of the tutorials."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from cpgclock.api.result import Result
from cpgclock.demo import arrays, idat, reads
from cpgclock.options import Describing
from cpgclock.serialising import to_csv
from cpgclock.tasks.train import Trained, train


@dataclass(repr=False)
class Demo(Result):
    FILES = (*Trained.FILES, "scores.csv")

    trained: Trained
    ages: pd.Series
    scores: pd.DataFrame
    inputs: dict[str, str | bytes]

    def __repr__(self) -> str:
        shown = self.scores[["sample", "estimate", "lower", "upper", "status"]].head(5)
        shown.insert(1, "actual", self.ages[shown["sample"]].to_numpy())
        return (
            f"Trained on {arrays.OURS} simulated samples: {self.trained!r}.\n"
            f"Another simulated laboratory's samples:\n{shown.round(1).to_string(index=False)}\n"
            "The tutorials' simulated inputs are in arrays, idat, casework and mice."
        )

    def files(self) -> dict[str, str | bytes]:
        return self.trained.files() | {"scores.csv": to_csv(self.scores)} | self.inputs


def demo() -> Demo:
    """Train a ten-site clock on simulated samples, and score another laboratory's with it."""
    ours, theirs, ages = arrays.laboratories()
    about: Describing = {
        "id": "simulated-demo",
        "tissue": "simulated blood",
        "terms": "For demonstration only.",
    }
    trained = train(ours, ages[ours.index], max_cpgs=10, **about)
    return Demo(trained, ages, trained.clock.score(theirs), tutorial_inputs())


def tutorial_inputs() -> dict[str, str | bytes]:
    """Return the contents of each input, by its path. Each tutorial has a folder."""
    folders: dict[str, Mapping[str, str | bytes]] = {
        "arrays": arrays.files(),
        "idat": idat.files(),
        "casework": reads.casework_files(),
        "mice": reads.mouse_files(),
    }
    return {
        f"{folder}/{name}": content
        for folder, files in folders.items()
        for name, content in files.items()
    }
