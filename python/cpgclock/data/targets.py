"""Ages and other targets: which column, in what unit, and which values are possible."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from cpgclock.data.missing_codes import CodedColumn
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, unknown, warn
from cpgclock.parsing.column_names import words
from cpgclock.parsing.numbers import number
from cpgclock.parsing.roles import names_an_age, names_gestation
from cpgclock.parsing.units import DAYS, read_time, unit_in_name, unit_named
from cpgclock.spelling import option

Kind = Literal["age", "gestational_age", "trait"]
AGE_ROLES: tuple[Kind, ...] = ("gestational_age", "age")

AGES_IN_DAYS = (-365.25, 150 * 365.25)
GESTATION_IN_DAYS = (0, 50 * 7)
LARGEST_TRAIT = 1e30  # its square still has to be a number
# An age with one of these words in its name is an estimate or someone else's, and is not offered.
_OTHER_AGES = {
    "epi", "epigenetic", "dnam", "methylation", "clock", "predicted", "pred", "estimated", "bio",
    "biological", "horvath", "hannum", "pheno", "grim", "maternal", "mother", "paternal", "father",
}  # fmt: skip


@dataclass(frozen=True)
class Target:
    values: np.ndarray  # NaN where unknown
    name: str
    unit: str
    kind: Kind = "age"

    @property
    def quantity(self) -> str:
        """Return what a clock of this target predicts: its name, if that shows its kind."""
        return self.name if kind_named(self.name) == self.kind else self.kind.replace("_", " ")


def kind_named(name: str) -> Kind:
    """Return the kind of target that a column or a clock's target is named as."""
    return "gestational_age" if names_gestation(name) else "age" if names_an_age(name) else "trait"


def find_target(sheet: Sheet, name: str, meaning: str = "") -> tuple[str, Kind]:
    """Return the column that `name` means, and its kind. The name `age` stands for that role."""
    if name.lower() != "age" or (name != "age" and name in sheet.columns):
        head = sheet.require(name)
    elif ages := age_column(sheet) or (not meaning and age_column(sheet, "gestational_age")):
        head = ages
    else:
        raise no_age_column(sheet)
    kinds = {kind_named(head), kind_named(meaning)}
    kinds |= {role for role in AGE_ROLES if sheet.stated_for(role) == [head]}
    kind = _narrowest(kinds)
    sheet.say(f"The {'target is' if kind == 'trait' else f'role {kind} goes to'} {head!r}.")
    return head, kind


def name_values(
    sheet: Sheet, name: object, cells: list[str], unit: str | None, meaning: str
) -> tuple[str, Kind]:
    """Return the name and the kind of a target that is given as values, such as a vector."""
    if not name and not meaning and (ages := sheet.named_for("age")):
        # In R, `target = x$bmi` loses its name. A sheet that has other ages still shows it.
        same = [head for head, other in sheet.columns.items() if other == cells]
        name = same[0] if same and set(same).isdisjoint(ages) else None
    if not name:
        name = meaning or ("age" if unit in (None, *DAYS) else "target")
        if not meaning and not unit:
            sheet.say(f"The target is taken as ages in years. For a trait, pass {option('unit')}.")
    return str(name), _narrowest({kind_named(str(name)), kind_named(meaning)})


def _narrowest(kinds: set[Kind]) -> Kind:
    return next((role for role in AGE_ROLES if role in kinds), "trait")


def age_column(sheet: Sheet, role: str = "age") -> str | None:
    """Return the column that has the role `age` or `gestational_age`, or None."""
    if (stated := sheet.stated_for(role)) is not None:
        return stated[0] if stated else None
    first, *others = sheet.named_for(role) or [""]
    if differing := [head for head in others if not _agree(sheet, first, head)]:
        if first.lower() != "age":
            raise InputError(
                f"{sheet.name}: it is not clear which column holds the age: "
                f"{some([first, *differing], 10)}. Name one with {option('target')}."
            )
        sheet.say(f"{sheet.name}: {first!r} is used, and {some(differing)} differs from it.", warn)
    return first or None


def _agree(sheet: Sheet, first: str, second: str) -> bool:
    """Return whether two columns hold the same ages, to a whole number of the larger unit."""
    usual = "weeks" if names_gestation(first) else "years"
    units = [unit_in_name(head)[0] or usual for head in (first, second)]
    try:
        times = [
            [read_time(cell, unit, unit) for cell in sheet.columns[head]]
            for head, unit in zip((first, second), units, strict=True)
        ]
    except ValueError:
        return sheet.columns[first] == sheet.columns[second]
    days = np.array([[value * DAYS[unit] for value, unit in column] for column in times])
    tolerance = max(DAYS[unit] for unit in units)
    return np.allclose(days[0], days[1], rtol=0, atol=tolerance, equal_nan=True)


def no_age_column(sheet: Sheet) -> InputError:
    """Return the error for a sheet in which no column has the role age. It names near misses."""
    if not (near := near_ages(sheet)):
        error = unknown(f"column in {sheet.name} named", "age", list(sheet.columns)[:50])
        return InputError(f"{error} Name the ages with {option('target')}.")
    return InputError(
        f"{sheet.name}: it is not clear which column holds the age: {some(near, 10)}. Name one "
        f"with {option('target')}."
    )


def near_ages(sheet: Sheet) -> list[str]:
    """Return the columns that may hold the samples' own ages."""
    return [
        head
        for head in sheet.columns
        if names_an_age(head) and _OTHER_AGES.isdisjoint([*words(head), *words(head.lower())])
    ]


def read_target(column: CodedColumn, kind: Kind, unit: str | None) -> Target:
    """Read a column as numbers in `unit`. Only an age has a default unit and limits."""
    column_unit, is_certain = unit_in_name(column.name)
    if kind == "trait" and not unit_named(next(iter(words(column.name)), "")):
        unit = unit or "units"  # pack_years is no time, whereas days_post_hatch is one
    named_unit = column_unit if is_certain else None
    defaults = {"age": "years", "gestational_age": named_unit or "weeks"}
    unit = unit or defaults.get(kind) or named_unit or "units"
    if kind != "trait" and not is_certain and column_unit not in (None, unit):
        column.sheet.say(
            f"{column.sheet.name}: {column.name!r} is read in {unit}. If it is in {column_unit}, "
            f"name it {kind}_{column_unit}.",
            warn,
        )
    values = _values(column, named_unit, unit)
    low, high = -LARGEST_TRAIT, LARGEST_TRAIT
    if kind != "trait" and unit in DAYS:
        low, high = np.array(AGES_IN_DAYS if kind == "age" else GESTATION_IN_DAYS) / DAYS[unit]
    if (is_impossible := (values < low) | (values > high)).any():
        at = int(is_impossible.argmax())
        raise _refusal(column, at, _impossible(values[at], unit, kind))
    column.refuse_unsettled(values, are_ages=kind != "trait")
    return Target(values, column.name, unit, kind)


def _values(column: CodedColumn, column_unit: str | None, unit: str) -> np.ndarray:
    values, converted_from = [], set()
    for at, cell in enumerate(column.known_cells()):
        try:
            if unit in DAYS:
                value, written_in = read_time(cell, column_unit, unit)
            else:
                value, written_in = number(cell, large=True), unit
        except ValueError as error:
            raise _refusal(column, at, str(error)) from None
        if written_in != unit:
            value = value * DAYS[written_in] / DAYS[unit]
            converted_from.add(written_in)
        values.append(value)
    if converted_from:
        units = " and ".join(sorted(converted_from))
        column.sheet.say(f"{column.name!r} is converted from {units} to {unit}.")
    return np.array(values)


def _impossible(value: float, unit: str, kind: Kind) -> str:
    if value < 0:
        fix = "If it counts back to birth, remove the sign"
    else:
        fix = f"If it is in another unit, name the column as in {kind}_days"
        fix += f" or, to train in that unit, pass {option('unit')}"
    code = f"If it means unknown, empty the cell or name it with {option('missing_code')}"
    return f"is not possible: that is {value:.4g} {unit}. {fix}. {code}"


def _refusal(column: CodedColumn, at: int, cause: str) -> InputError:
    place = f"{column.sheet.name}: the {column.name!r} of sample {column.samples[at]!r}"
    return InputError(f"{place}, {column.cells[at][:40]!r}, {cause}.")
