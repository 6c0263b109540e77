"""Sample sheets, and joining them."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

IDS = ["9370847096_R05C02", "9370847096_R06C02", "9370847097_R01C01"]
A, B, C = IDS


@pytest.fixture
def ages(tmp_path):
    def read(text, ids=IDS, target="age", **options):
        Path(tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        betas = pd.DataFrame({"cg00000029": 0.5}, ids)
        return list(cpgclock.read(betas, tmp_path / "sheet.csv", **options).target(target).values)

    return read


@pytest.mark.parametrize(
    "text",
    [
        f"sample,age\n{C},0.5\n{A},45\n{B},30.5\nother,99\n",
        f"\ufeffMy samples\n\nSample ID;AGE\r\n{A};45\r\n;\r\n{B} ;30,5\r\n{C.lower()};0,5\r\n",
        f"id\tage (y)\tstage\n{A}\t45y\t1\n{B}\t30.5 years\t2\n{C}\t6 months\t3\n",
        f"name,Age_months\n{A},540\n{B},366\n{C},6\n",
        f'"age","note"\n"{A}",45,"a, b"\n"{B}",30.5,"two\nlines"\n"{C}",.5,"x"\n',
        f",title,array,age:ch1,age at diagnosis\n1,x,{A},45,1\n2,y,{B},30.5,2\n3,z,{C},0.5,3\n",
        f"Sample_Name,Basename,Age\na,idat/{A},45\nb,idat/{B},30.5\nc,idat/{C},0.5\n",
        "[Header],,,\nInvestigator "
        "Name,x,,\n,,,\n[Data],,,\nSample_Name,Sentrix_ID,Sentrix_Position,Age\n"
        "a,9370847096,R05C02,45\nb,9370847096,R06C02,30.5\nc,9370847097,R01C01,0.5\n",
        f'!Sample_title\t"{A}"\t"{B}"\t"{C}"\n'
        '!Sample_characteristics_ch1\t"age: 45"\t"sex: F"\t"Age: 26 weeks"\n'
        '!Sample_characteristics_ch1\t"sex: M"\t"age: 30.5"\t""\n'
        '!series_matrix_table_begin\n"ID_REF"\t"GSM1"\t"GSM2"\t"GSM3"\n!series_matrix_table_end\n',
    ],
)
def test_every_form_gives_the_ages_by_id(text, ages):
    assert ages(text) == pytest.approx([45, 30.5, 0.5], abs=0.002)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sample,age\np1,45\n", f"{A}.*'p1'"),
        (f"sample,age\nX{A},45\nX{B},30\n", "R has changed"),
        ("Sentrix_ID,Sentrix_Position,age\n9.37085E+09,R05C02,45\n", "spreadsheet"),
        (f"sample,age\n{A},45\n{A},46\n", "repeated"),
        (f"sample,age\n{A},45-50\n", f"{A}.*'45-50'"),
        (f"sample,age\n{A},>89\n", "'>89'"),
        (f"sample,age\n{A},5y 6m\n", "'5y 6m'"),
        (f"sample,age\n{A},999\n", "not possible"),
        (f"sample,age\n{A},-9\n", "not possible"),
        (f"sample,age (y),Age_months\n{A},1,120\n", "not clear.*target="),
        (f"sample,age at diagnosis\n{A},1\n", "not clear"),
        (f"sample,years\n{A},1\n", "Choose from: sample, years"),
        (f"sample,age,age\n{A},1,2\n", "column 2.*column 3"),
        (f"sample,age\n{A},45\n{B},4,5\n{C},3\n", "line 3"),
        (f"child,mother,age\n{A},{B},1\n{B},{A},2\n", "id_column="),
    ],
)
def test_a_doubtful_sheet_is_refused_with_the_cause(text, message, ages):
    with pytest.raises(InputError, match=message):
        ages(text)


def test_a_partly_mangled_join_is_refused_and_not_thinned(ages):
    with pytest.raises(InputError, match=r"check\.names"):
        ages("sample,age\na1,5\nb-2,6\n", ["a1", "b.2"])
    with pytest.raises(InputError, match="leading zeros"):
        ages("sample,age\n10,5\n7,6\n", ["10", "07"])


def test_numbered_samples_join_by_the_id_column_only(ages):
    assert ages("row,patient_id,age\n1,3,30\n2,9,90\n3,1,10\n", ["1", "2", "3"]) == pytest.approx(
        [10, np.nan, 30], nan_ok=True
    )


def test_a_gestational_age_keeps_its_unit(ages):
    assert ages(f"id,gestational age (weeks)\n{A},40\n", IDS[:1], "gestational age (weeks)") == [40]


def test_where_keeps_a_subset(simulated):
    sheet = simulated[1].to_frame().assign(state=["Healthy", "ill", "", "ill"] * 40)
    assert len(cpgclock.read(simulated[0], sheet, where="state=healthy")) == 40
    assert len(cpgclock.read(simulated[0], sheet, where="state!=healthy")) == 80
    with pytest.raises(InputError, match="'Healthy', 'ill'"):
        cpgclock.read(simulated[0], sheet, where="state!=helthy")


ADULTS = [22, 25, 31, 38, 40, 47, 52, 58, 63, 69]


def target(cells, head="age", **options):
    ids = [f"s{at}" for at in range(len(cells))]
    betas, sheet = pd.DataFrame({"cg00000029": 0.5}, ids), pd.DataFrame({head: cells}, ids)
    unit = options.pop("unit", None)
    return cpgclock.read(betas, sheet, **options).target(head, unit)


@pytest.mark.parametrize(
    ("head", "years"),
    [
        *((head, 24) for head in ("age_w1", "AgeM6", "age_week12", "age_6months", "age at 18 m")),
        *((head, 2) for head in ("age_months_w2", "AgeInMonths", "age (m)", "age_months_2")),
    ],
)
def test_a_unit_comes_only_from_a_word_that_is_no_visit(head, years):
    assert list(target([24], head).values) == [years]


@pytest.mark.parametrize("code", [-1, 0, 99, "99.0"])
def test_a_code_far_from_the_ages_is_refused_until_it_is_settled(code):
    with pytest.raises(InputError, match=r"'s10'.*missing_code="):
        target([*ADULTS, code])
    assert np.isnan(target([*ADULTS, code], missing_code=code).values[-1])
    assert target([*ADULTS, code], missing_code="none").values[-1] == float(code)


def test_ages_that_only_look_like_codes_are_kept_or_asked_about():
    assert target([*ADULTS, 93, 99]).values[-1] == 99
    assert target([*ADULTS, 2, 0]).values[-1] == 0
    assert np.isnan(target([*ADULTS, 999], "age_days", missing_code=999).values[-1])
    with pytest.raises(InputError, match="missing_code=0"):
        target([*ADULTS, 0, 0, 0, 0, 0])
    assert np.isnan(target([*ADULTS, 888], missing_code=888).values[-1])


@pytest.mark.parametrize("cell", ["39+2", "39w2d", "39 weeks 2 days", "39 + 2/7", "275 days"])
def test_weeks_and_days(cell):
    assert target([cell], "gestational age").values == pytest.approx([39 + 2 / 7])


def test_a_unit_survives_merging():
    betas = [pd.DataFrame({"cg00000029": 0.5}, ids) for ids in (["a", "b"], ["c", "d"])]
    sheets = [pd.DataFrame({"age_months": 6}, ["a", "b"]), pd.DataFrame({"Age (y)": 2}, ["c", "d"])]
    assert list(cpgclock.read(betas, sheets).target(unit="months").values) == [6, 6, 24, 24]


SERIES = (
    '!Series_summary\t"a "badly quoted\n'
    '!Sample_title\t"X1 blood"\t"X2 blood"\t"X12 blood"\n'
    '!Sample_contact_name\t"\xc5sa"\n'
    '!Sample_description\t"blood"\t"blood"\t"5" tube"\n'
    '!Sample_description\t"SAMPLE 3"\t"SAMPLE 1"\t"SAMPLE 2"\n'
    '!Sample_supplementary_file\t"ftp://x/GSM1_7_R01C01_Grn.idat.gz"\t"ftp://x/GSM2_7_R02C01_Grn.idat.gz"\t"NONE"\n'
    '!Sample_characteristics_ch1\t"age: 45"\t"age: 30"\t"age: 20"\n'
    '!Sample_characteristics_ch1\t"drug: a"\t"drug: a"\t"age: 20"\n'
    '!Sample_characteristics_ch1\t"drug: b"\t""\t""\n'
    '!series_matrix_table_begin\n"ID_REF"\t"GSM1"\t"GSM2"\t"GSM3"\n!series_matrix_table_end\n'
)


@pytest.mark.parametrize("ids", [["X2", "X1"], ["SAMPLE 1", "SAMPLE 3"], ["7_R02C01", "7_R01C01"]])
def test_a_supplement_joins_its_series(ids, tmp_path):
    (tmp_path / "series.txt").write_bytes(SERIES.encode("latin-1"))
    cohort = cpgclock.read(pd.DataFrame({"cg00000029": 0.5}, ids), tmp_path / "series.txt")
    assert (list(cohort.target().values), cohort.cells("drug")) == ([30, 45], ["a", "a;b"])


def test_a_factor_stays_a_category(unseen, trained):
    betas, batch = unseen[0], np.arange(100) % 3
    sheet = unseen[1].to_frame().assign(a=pd.Categorical(batch), b=[f"b{x}" for x in batch])
    found = [cpgclock.validate(betas, trained.clock, samples=sheet, covariates=x) for x in "ab"]
    np.testing.assert_allclose(*(own.predictions["acceleration_residual"] for own in found))
