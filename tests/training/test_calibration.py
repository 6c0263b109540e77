"""Fitting a clock to another assay."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

import cpgclock


def test_calibration_errors_are_those_of_leaving_each_person_out(trained, unseen):
    betas, ages = unseen[0].fillna(unseen[0].mean()), 10 + unseen[1] / 2
    people = pd.Series(np.arange(len(ages)) // 2, ages.index)
    sheet = pd.DataFrame({"age": ages, "person": people})
    clock = cpgclock.calibrate(betas, trained, samples=sheet, group="person")
    raw = trained.clock.score(betas)[["estimate"]]
    theirs = cross_val_predict(LinearRegression(), raw, ages, groups=people, cv=LeaveOneGroupOut())
    assert clock.spec.training.metrics["mae"] == pytest.approx(np.abs(theirs - ages).mean(), 0.005)
