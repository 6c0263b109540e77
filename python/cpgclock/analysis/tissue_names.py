"""The tissues that a sheet's or a clock's words name."""

import re
from collections import Counter
from collections.abc import Sequence

from cpgclock.data.cohort import Cohort
from cpgclock.parsing.column_names import words

BLOOD, CORD_BLOOD, ORAL = "blood", "cord blood", "saliva or buccal"
# A text is of the first that fits it.
_PATTERNS = {
    CORD_BLOOD: r"umbilical|\bcord ?blood|(?<!spinal )\bcord\b",
    BLOOD: "blood|leu[ck]ocyte|pbmc|buffy",
    ORAL: "saliva|buccal",
    "placenta": "placenta",
    "cortex": "(?<!renal )(?<!kidney )cortex",
    "skin": r"\bskin\b",
}


def tissue_named(text: str) -> str:
    """Return the tissue that a text names, or an empty text."""
    plain = " ".join(words(text))
    return next((name for name, pattern in _PATTERNS.items() if re.search(pattern, plain)), "")


def stated_tissues(cohort: Cohort) -> list[str]:
    """Return what `tissue_named` gives for each sample that has a tissue on the sheet."""
    columns = [cohort.sheet.columns[head] for head in cohort.sheet.role_columns("tissue")]
    return [tissue_named(" ".join(cells)) for cells in zip(*columns, strict=True) if any(cells)]


def of_most(tissues: Sequence[str]) -> str:
    """Return the tissue of over half the samples, or an empty text."""
    return next((name for name, n in Counter(tissues).items() if 2 * n > len(tissues)), "")
