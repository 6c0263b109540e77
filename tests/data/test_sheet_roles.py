"""The roles of a sheet's columns, its codes for unknown, and what a clock is compared with."""

import logging
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.analysis.cell_fractions import choose_reference
from cpgclock.data.predictors import as_predictor
from cpgclock.parsing.roles import SHEET_ROLES
from cpgclock.scoring.controls import read_controls
from cpgclock.training.checks import possible_values
from cpgclock.training.repeated_people import people_on_sheet

QUICK = {"select": "kbest:3", "model": "linear", "folds": 3}
ADULTS = [20, 25, 30, 35, 40, 45, 50, 55, 60]
NO_WARNING = pytest.mark.filterwarnings("error::cpgclock.CpgclockWarning")


def cohort_of(columns, **options):
    sheet = pd.DataFrame(columns).rename("s{}".format)
    return cpgclock.read(pd.DataFrame({"cg00000029": 0.5}, sheet.index), sheet, **options)


def linear_clock(cpgs, target="age", unit="years"):
    table = pd.DataFrame({"cpg": ["intercept", *cpgs], "coefficient": [30] + [10] * len(cpgs)})
    return cpgclock.import_clock(table, target=target, unit=unit)


@pytest.fixture
def study():
    """Return betas at one site, and a sheet whose `weeks` that site gives exactly."""
    random = np.random.default_rng(0)
    betas = pd.DataFrame({"cg00000029": random.uniform(0.2, 0.8, 40)}).rename("s{}".format)
    sheet = pd.DataFrame({"age": random.uniform(20, 45, 40), "arm": ["a", "b"] * 20}, betas.index)
    return betas, sheet.assign(weeks=30 + 10 * betas["cg00000029"])


def test_the_manual_lists_each_role_with_its_names():
    text = (Path(__file__).parents[2] / "docs" / "sheets.md").read_text(encoding="utf-8")
    section = text.split("## Roles")[1].split("\n## ")[0]
    rows = [line.split("|")[1:4] for line in section.splitlines() if line.startswith("| `")]
    listed = {role.strip("` "): [re.findall(r"`(\w+)`", x) for x in rest] for role, *rest in rows}
    assert list(listed) == list(SHEET_ROLES)
    for name, role in SHEET_ROLES.items():
        endings = [] if name.endswith("age") else role.endings.split()
        assert listed[name] == [role.names.split(), endings]


def test_a_role_goes_by_name_and_is_printed(caplog):
    caplog.set_level(logging.INFO, "cpgclock")
    sheet = cohort_of({"Sentrix_ID": [1, 2], "Plate no.": [1, 1], "plate_reader": [3, 4]}).sheet
    assert sheet.role_columns("batch") == ["Plate no.", "Sentrix_ID"]
    assert "The role batch goes to 'Plate no.', 'Sentrix_ID'." in caplog.text


def test_a_near_miss_is_named_and_its_advice_works():
    columns = {"conv_rate": [75, 99], "type": ["Negative control", "drug"]}
    with pytest.warns(CpgclockWarning) as caught:
        assert read_controls(cohort_of(columns)) is None
    advice = [re.search('column="(.*)"', str(warning.message))[1] for warning in caught]
    assert advice == ["control=type", "conversion=conv_rate"]
    controls = read_controls(cohort_of(columns, column=advice))
    assert (list(controls.is_control), list(controls.conversion)) == ([True, False], [0.75, 0.99])


@NO_WARNING
def test_a_role_can_be_left_empty():
    assert read_controls(cohort_of({"conv_rate": [75, 99]}, column="conversion=none")) is None


def test_a_stated_column_has_to_exist_and_outlasts_later_options():
    with pytest.raises(InputError, match="Did you mean 'Alter'"):
        cohort_of({"Alter": [1, 2]}, column="age=Altr")
    cohort = cohort_of({"Alter": [1, 2], "age": [5, 6], "G": ["F", "M"]}, column="age=Alter")
    target = cpgclock.read(cohort, column="sex=G").target()
    assert (list(target.values), target.unit, target.quantity) == ([1, 2], "years", "age")


def test_the_column_of_ids_can_be_stated():
    betas = pd.DataFrame({"cg00000029": 0.5}, ["a", "b"])
    sheet = pd.DataFrame({"child": ["a", "b"], "mother": ["b", "a"], "age": [1, 2]})
    assert list(cpgclock.read(betas, sheet, column="sample=mother").target().values) == [2, 1]


def test_only_the_samples_own_ages_are_offered():
    with pytest.raises(InputError, match=r"age: 'AgeRounded'\. "):
        cohort_of({"epi.age": [1], "maternal_age": [2], "AgeRounded": [3]}).target()
    assert cohort_of({"AgeRounded": [3]}).target("AgeRounded").unit == "years"


@NO_WARNING
def test_columns_that_agree_are_one_age():
    assert cohort_of({"age (y)": [2, 3], "AgeInMonths": [30, 36]}).target().name == "age (y)"


def test_an_unused_column_may_be_repeated(tmp_path):
    (tmp_path / "sheet.csv").write_text("id,Age,file,file\na,1,x,y\nb,2,z,w\n", encoding="utf-8")
    cohort = cpgclock.read(pd.DataFrame({"cg00000029": 0.5}, ["a", "b"]), tmp_path / "sheet.csv")
    assert list(cohort.target().values) == [1, 2]


@pytest.mark.parametrize("head", ["age_d", "Age_M"])
def test_a_bare_letter_is_no_unit(head):
    with pytest.raises(InputError, match=head):
        cohort_of({head: [30]}).target()
    with pytest.warns(CpgclockWarning, match="is read in years"):
        assert cohort_of({head: [30]}).target(head).values == [30]


@NO_WARNING
@pytest.mark.parametrize("head", ["age_at_draw_month", "age_visit_mo", "age_m_months", "AGEMONTHS"])
def test_a_unit_counts_wherever_it_is_clear(head):
    assert cohort_of({head: [30]}).target(head).values == [2.5]


def test_a_name_in_another_case_is_taken_exactly():
    cohort = cohort_of({"Age": [30], "age": [60]})
    assert (cohort.target("Age").values, cohort.target().values) == ([30], [60])


@NO_WARNING
def test_a_conversion_is_printed(caplog):
    caplog.set_level(logging.INFO, "cpgclock")
    cohort = cohort_of({"age_at_day_of_visit": [30], "age_months": [30]})
    assert cohort.target("age_at_day_of_visit").values == [30]
    assert cohort.target().values == [2.5]
    assert caplog.text.count("converted from months to years") == 1


@NO_WARNING
@pytest.mark.parametrize(
    ("head", "last"), [("pack_years", 0), ("age_acceleration", -30), ("followup_years", 160)]
)
def test_rules_for_ages_spare_traits(head, last):
    assert cohort_of({head: [*ADULTS, last]}).target(head, "years").values[-1] == last


def test_a_vector_is_named_by_the_column_that_it_equals():
    cohort = cohort_of({"age": [50, 60], "bmi": [22.5, 31]})
    assert (cohort.target([22.5, 31]).name, cohort.target([22.5, 31]).unit) == ("bmi", "units")
    assert cohort.target([20, 30], "kg").name == "target"
    assert cohort.target([20, 30]).unit == "years"


@pytest.mark.parametrize(
    ("head", "cells", "is_refused"),
    [
        ("age", [*ADULTS, 85, 99], True),
        ("age", [*ADULTS, 92, 99], False),
        ("age", [*ADULTS[:4], 99], False),
        ("bmi", [*ADULTS[:3] * 3, 99], True),
        ("bmi", [*ADULTS, 65, 99], False),
        ("bmi", [*ADULTS, -1], True),
        ("dose", [0, 1] * 5 + [-1], False),
        ("dose", [0, 1] * 5 + [-9], True),
    ],
)
def test_a_code_is_one_that_stands_apart(head, cells, is_refused):
    if is_refused:
        with pytest.raises(InputError, match="far from the others"):
            cohort_of({head: cells}).target(head)
    else:
        assert list(cohort_of({head: cells}).target(head).values) == cells


def test_a_code_in_a_covariate_is_never_fitted(study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"])
    sheet["bmi"] = [-999, *(sheet["weeks"][1:] / 2)]
    for settled in ((), 0):
        with pytest.raises(InputError, match="bmi=-999"):
            cpgclock.validate(betas, clock, samples=sheet, by="bmi", missing_code=settled)
    for code in (-999, "bmi=-999"):
        checked = cpgclock.validate(betas, clock, samples=sheet, by="bmi", missing_code=code)
        assert checked.associations["effect"][0] == pytest.approx(2)


def test_a_code_for_ages_spares_a_covariates_zeros():
    cohort = cohort_of({"age": [0, 30, 40], "smokes": [1, 0, 1]}, missing_code=0)
    assert cohort.coded("smokes", cohort.cells("smokes")).known_cells() == ["1", "0", "1"]
    assert np.isnan(cohort.target().values[0])


def test_levels_are_text():
    assert as_predictor("dx", ["ND", "T1D", "failed", "NA", "-"], ()).labels() == [
        *("ND", "T1D", "failed", "", "")
    ]
    assert as_predictor("ER", ["+", "-"], ()).labels() == ["+", "-"]


def test_a_word_among_many_numbers_is_refused(study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"])
    with pytest.raises(InputError, match="'>40'"):
        cpgclock.validate(betas, clock, samples=sheet, by=[">40", *range(20, 33)] + [20] * 26)
    doses = cpgclock.validate(betas, clock, samples=sheet, by=["high", 1, 2, 3, 4] * 8)
    assert len(doses.associations) == 4


@pytest.mark.parametrize("head", ["gestational_age", "EGA", "GA (weeks)"])
def test_a_clock_of_gestation_is_not_compared_with_the_mothers_age(head, study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"], "gestational age", "weeks")
    checked = cpgclock.validate(betas, clock, samples=sheet.rename(columns={"weeks": head}))
    assert checked.results["mae"][0] == pytest.approx(0, abs=1e-6)
    with pytest.raises(InputError, match="gest_at_delivery"):
        cpgclock.validate(betas, clock, samples=sheet.assign(gest_at_delivery=38))


@NO_WARNING
def test_a_plain_age_far_from_a_clock_of_gestation_has_to_be_stated(study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"], "gestational age", "weeks")
    cpgclock.validate(betas, clock, samples=sheet.assign(age=sheet["weeks"] - 2))
    mothers = sheet.assign(age=sheet["weeks"] - 7)
    for task in (cpgclock.validate, cpgclock.calibrate):
        with pytest.raises(InputError, match="the mother's age"):
            task(betas, clock, samples=mothers)
    for stated in ({"target": "age"}, {"column": "gestational_age=age"}):
        checked = cpgclock.validate(betas, clock, samples=mothers, **stated)
        assert checked.results["offset"][0] == pytest.approx(7)


def test_a_clock_of_a_trait_is_compared_with_it_and_adjusted_for_age(study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"], "BMI", "units")
    sheet = sheet.rename(columns={"weeks": "bmi"})
    design = np.column_stack([np.ones(40), sheet["age"], sheet["arm"] == "b"])
    effect = np.linalg.lstsq(design, sheet["bmi"])[0][2]
    for target in (None, "bmi", "age"):
        checked = cpgclock.validate(betas, clock, samples=sheet, by="arm", target=target)
        assert checked.results["mae"][0] == pytest.approx(0, abs=1e-6)
        assert checked.associations["effect"][0] == pytest.approx(effect)
    without_trait = cpgclock.validate(betas, clock, samples=sheet[["age"]], target="age")
    assert np.isnan(without_trait.results["mae"][0])
    without_ages = cpgclock.validate(betas, clock, samples=sheet[["bmi", "arm"]], by="arm")
    assert without_ages.results["adjusted_for"][0] == "nothing"
    assert "</html>" in without_ages.report


def test_a_score_has_a_correlation_and_no_error(study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"], "smoking", "score")
    row = cpgclock.validate(
        betas, clock, samples=sheet.assign(x=sheet["weeks"]), target="x"
    ).results
    assert np.isnan(row["mae"][0])
    assert row["pearson_r2"][0] == pytest.approx(1)


def test_no_bound_lies_outside_a_trait_of_0_and_1(simulated):
    betas, ages = simulated
    clock = cpgclock.train(betas, (ages > 50).astype(int).rename("old"), **QUICK).clock
    scores = clock.score(betas)
    assert (scores["lower"].min(), scores["upper"].max()) == (0, 1)
    assert possible_values(np.array([0, 5, 200]), "pack_years", "years") == (0, None)
    assert possible_values(np.array([-1, 5, 200]), "change", "units") is None


@pytest.mark.parametrize("options", [{}, {"group": "pair_id"}, {"column": "subject=pair_id"}])
def test_twins_are_one_cluster_and_no_replicates(options, study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"])
    pair = np.arange(40) // 2
    sheet = sheet.assign(pair_id=pair, age=20 + pair)
    twins = cpgclock.validate(betas, clock, samples=sheet, by="arm", **options)
    repeats = cpgclock.validate(betas, clock, samples=sheet[["age", "arm"]], by="arm", group=pair)
    pd.testing.assert_frame_equal(twins.associations, repeats.associations)
    assert ("icc" in twins.results, "icc" in repeats.results) == (False, True)
    assert "over families" in twins.methods


def test_a_stated_subject_is_the_group_in_scoring(study):
    (betas, sheet), clock = study, linear_clock(["cg00000029"])
    stated = clock.score(betas, samples=sheet, column="subject=arm")
    pd.testing.assert_frame_equal(stated, clock.score(betas, samples=sheet, group="arm"))
    with pytest.raises(InputError, match="Both"):
        clock.score(betas, samples=sheet, column="subject=arm", group="age")


@pytest.mark.parametrize(
    ("cells", "count"),
    [
        (list("abc") * 8, 24),
        (list("abcdef") * 4, 6),
        (["0"] * 16 + list(range(1, 25)), 40),
        (["0"] * 8 + list(range(1, 33)), 33),
    ],
)
def test_a_category_or_a_common_code_is_no_person(cells, count):
    cohort = cohort_of({"patient": cells})
    assert len(set(people_on_sheet(cohort, np.arange(len(cells))).person)) == count


@pytest.mark.parametrize(("count", "is_study"), [(30, True), (80, False)])
def test_a_column_of_very_many_values_names_no_studies(count, is_study):
    assert bool(cohort_of({"study_id": list(range(count)) * 3}).strata()) == is_study


@pytest.mark.parametrize(
    ("tissue", "reference"),
    [
        ("whole blood, discordant MZ twin", "salas"),
        ("spinal cord", "salas"),
        ("Cord_Blood", "bakulski"),
        ("buccal swab", "saliva"),
    ],
)
def test_the_tissue_chooses_the_cell_reference_by_whole_words(tissue, reference):
    assert choose_reference(None, cohort_of({"tissue": [tissue] * 2}), None).name == reference


def test_a_manifest_with_no_build_is_on_that_of_the_data(study, tmp_path):
    (betas, sheet), clock = study, linear_clock(["cg00000029"])
    manifest = tmp_path / "manifest.csv"
    manifest.write_text("probe,gene,chromosome,position\ncg00000029,RBL2,16,53468112\n", "utf-8")
    data, ages = betas.set_axis(["chr16:53468112"], axis=1), sheet["weeks"].rename("age")
    with pytest.raises(InputError, match="genome="):
        clock.score(data, manifest=manifest)
    assert list(clock.score(data, manifest=manifest, genome="hg19")["estimate"]) == pytest.approx(
        list(ages)
    )
    noisy = ages + sheet["age"] / 50
    ours = cpgclock.calibrate(data, clock, target=noisy, manifest=manifest, genome="hg19")
    assert ours.score(data, genome="hg19")["estimate"].notna().all()
