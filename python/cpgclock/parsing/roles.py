"""The roles that a user can give to the columns of a table or of a sample sheet."""

from collections.abc import Mapping
from typing import Any

from cpgclock.errors import InputError, unknown
from cpgclock.keywords import as_list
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
SHEET_ROLES = ("sample", "age", "subject", "sex", "study", "run", "control", "conversion")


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
