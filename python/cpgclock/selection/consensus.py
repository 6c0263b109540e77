"""Steps that let several chains vote, each run on the same training samples."""

from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from cpgclock.errors import InputError, NothingSelected
from cpgclock.estimators.method import Count
from cpgclock.kernels.view import View, largest
from cpgclock.selection.base import Selector
from cpgclock.selection.chain import MAX_STEPS, Chain

LI_BORUTA = "boruta:wide=1500:wide_trees=4"  # as in the code of Li 2022
# The methods that vote in that paper, which are all but its variance filter and its network.
LI_2022 = (
    "kbest:25+kbest:2000~boruta+boruta+elastic-net+rfe:100+rfe:1500~boruta"
    "+rfe:1500~sfm-elastic-net+rfe:10000~genetic+genetic+sfm-elastic-net+sfm-elastic-net~boruta"
    "+sfm-extra-trees+sfm-extra-trees~boruta"
).replace("boruta", LI_BORUTA)


@dataclass(repr=False, eq=False)
class Consensus(Selector):
    """Keeps sites by the votes of `members`: chains joined by `+`, with `~` between steps."""

    members: str = field(default=LI_2022, kw_only=True)

    def prepare(self) -> None:
        self.chains()

    def chains(self) -> list[Chain]:
        if self.members.count("+") >= MAX_STEPS:
            raise InputError(f"A consensus takes up to {MAX_STEPS} members, given after @.")
        return [Chain.parse(member.replace("~", ",")) for member in self.members.split("+")]

    def choose(self, view: View) -> np.ndarray:
        choices = []
        for chain in self.chains():
            with suppress(NothingSelected):  # a member that keeps nothing does not vote
                choices.append(chain.run(view))
        return self.combine(view, choices)

    def combine(self, view: View, choices: list[np.ndarray]) -> np.ndarray:
        if not choices:
            raise NothingSelected("no member keeps any")
        votes = np.bincount(np.concatenate(choices), minlength=len(view))
        kept = self.elect(view, votes, len(choices))
        if not len(kept):
            raise NothingSelected("the members have none in common. Try frequent:N")
        return kept

    def elect(self, view: View, votes: np.ndarray, voters: int) -> np.ndarray:
        raise NotImplementedError


@dataclass(repr=False, eq=False)
class Union(Consensus):
    """Keeps the sites that any member keeps.

    Args:
        members: Chains joined by `+`, with `~` between the steps of each.

    Example:
        >>> from cpgclock.selection import Union
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Union(members="kbest:3+kbest:5").fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        5
    """

    def elect(self, view: View, votes: np.ndarray, voters: int) -> np.ndarray:
        return np.flatnonzero(votes)


@dataclass(repr=False, eq=False)
class Intersection(Consensus):
    """Keeps the sites that every member keeps.

    Args:
        members: Chains joined by `+`, with `~` between the steps of each.

    Example:
        >>> from cpgclock.selection import Intersection
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Intersection(members="kbest:3+kbest:5").fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        3
    """

    def elect(self, view: View, votes: np.ndarray, voters: int) -> np.ndarray:
        return np.flatnonzero(votes == voters)


@dataclass(repr=False, eq=False)
class Frequent(Consensus):
    """Keeps the `size` sites that most members keep. Correlation with the target breaks ties.

    Args:
        size: Sites to keep.
        members: Chains joined by `+`, with `~` between the steps of each.

    Example:
        >>> from cpgclock.selection import Frequent
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Frequent(2, members="kbest:3+kbest:5").fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        2
    """

    size: Count = 10

    def elect(self, view: View, votes: np.ndarray, voters: int) -> np.ndarray:
        merit = votes + np.abs(view.moments.correlation) / 2
        return largest(merit, min(self.size, int(np.count_nonzero(votes))))
