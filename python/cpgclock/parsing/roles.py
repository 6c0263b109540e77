"""The roles that a user can give to the columns of a table or of a sample sheet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cpgclock.errors import InputError, unknown
from cpgclock.keywords import as_list
from cpgclock.parsing.column_names import word, words
from cpgclock.spelling import option

TABLE_ROLES = (
    "site",
    "sample",
    "value",
    "p_value",
    "depth",
    "methylated",
    "unmethylated",
    "chromosome",
    "position",
    "strand",
)
NO_COLUMN = "none"  # stated as a role's column, it leaves the role empty


@dataclass(frozen=True)
class Role:
    """How a sheet's column is named if it has a role. Each field is words, parted by spaces."""

    names: str  # the documented names, the preferred first
    endings: str = ""  # what may follow a name, as in `donor_id`
    near: str = ""  # further words that make a name a near miss

    def rank(self, head: str) -> int | None:
        """Return which of the names a column has, whatever its case and punctuation, or None."""
        plain, endings = word(head).removesuffix("ch1"), "|".join(self.endings.split())
        for rank, name in enumerate(self.names.split()):
            if re.fullmatch(f"{word(name)}({endings}){{0,3}}", plain):
                return rank
        return None

    def is_near(self, head: str) -> bool:
        """Return whether one of the role's words stands in a column's name."""
        return not {*self.names.split(), *self.near.split()}.isdisjoint([*words(head), word(head)])


_ID = "id no nr number code name"
_UNIT = "in y yo yr yrs year years old mo mos mth mths month months wk wks week weeks day days"
SHEET_ROLES = {
    "sample": Role(""),  # the join finds this column by its ids
    "age": Role(
        "age chronological_age sample_age donor_age subject_age age_at_sampling "
        "age_at_collection age_at_draw age_at_blood_draw",
        _UNIT,
    ),
    "gestational_age": Role(
        "gestational_age gestation_age gest_age gestation gestational ga ega", _UNIT, "gest"
    ),
    "subject": Role(
        "subject patient donor person participant individual proband animal",
        _ID,
        "subj indiv pid iid",
    ),
    "family": Role("family pair twin_pair", _ID, "twin fam fid litter household"),
    "sex": Role("sex gender"),
    "tissue": Role("tissue source_name source_tissue sample_tissue", "type", "source"),
    "study": Role("study cohort dataset series gse", "id name accession"),
    "batch": Role("batch plate sample_plate slide chip sentrix_id sentrix_barcode", _ID),
    "run": Role("run plate batch", _ID),
    "control": Role("control controls", "type", "ctrl type role"),
    "conversion": Role(
        "conversion bisulfite_conversion bisulphite_conversion bs_conversion",
        "rate efficiency pct percent",
        "conv converted bisulfite bisulphite bcr",
    ),
    "molecules": Role("molecules", "", "molecule copies templates umi umis"),
    "dna_ng": Role("dna_ng input_ng dna_input_ng input_dna_ng", "", "ng pg"),
}
# Beside `age` in a name, these words make it something computed from an age.
_FROM_AN_AGE = {
    "acceleration", "accel", "acc", "residual", "resid", "diff", "difference", "delta", "gap",
    "error", "z", "sd", "group", "class", "confidence",
}  # fmt: skip


def names_gestation(name: str) -> bool:
    """Return whether a column or a clock's target is named as a gestational age."""
    role = SHEET_ROLES["gestational_age"]
    is_near = role.is_near(name) and _FROM_AN_AGE.isdisjoint(words(name))
    return is_near or role.rank(name) is not None


def names_an_age(name: str) -> bool:
    """Return whether a column or a clock's target is named as an age of any kind."""
    is_near = "age" in words(name) and _FROM_AN_AGE.isdisjoint(words(name))
    return is_near or SHEET_ROLES["age"].rank(name) is not None or names_gestation(name)


def stated_columns(options: Mapping[str, Any]) -> dict[str, str]:
    """Return the column that the user named for each role, by `column` or by `id_column`."""
    pairs = as_list(options.get("column"))
    if options.get("id_column"):
        pairs.append(f"sample={options['id_column']}")
    stated: dict[str, str] = {}
    for pair in pairs:
        role, equals, name = (part.strip() for part in pair.partition("="))
        role = role.lower().replace("-", "_")
        if not equals or not name:
            raise InputError(f"{option('column', pair)} is not a role and a name, as in age=Alter.")
        if role not in (*TABLE_ROLES, *SHEET_ROLES):
            raise unknown("role", role, dict.fromkeys([*TABLE_ROLES, *SHEET_ROLES]))
        if stated.setdefault(role, name) != name:
            raise InputError(f"Both {stated[role]!r} and {name!r} are given the role {role}.")
    return stated
