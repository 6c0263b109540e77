"""Charts, read back from their SVG."""

from xml.etree import ElementTree

import numpy as np
import pytest

from cpgclock.report.chart import MOST_POINTS, Axis, Chart, named_rows
from cpgclock.report.plots import Plot


def drawn(chart, tag):
    return ElementTree.fromstring(Plot("", chart).svg).findall(f".//{{*}}{tag}")


@pytest.mark.parametrize("scale", [1e-5, 1, 3e4])
def test_a_point_lies_where_the_ticks_say(scale):
    chart = Chart(Axis(), named_rows(["<b>first", "second"]))
    chart.points(scale * np.array([-3, np.nan, 17, np.inf]), [0, 0, 1, 1])
    labels = [text for text in drawn(chart, "text") if text.text]
    *ticks, first, second = labels
    line = np.polyfit([float(x.get("x")) for x in ticks], [float(x.text) for x in ticks], 1)
    points = drawn(chart, "circle")
    values = np.polyval(line, [float(point.get("cx")) for point in points])
    np.testing.assert_allclose(values / scale, [-3, 17], atol=0.02)
    assert (first.text, second.text) == ("<b>first", "second")
    assert [point.get("cy") for point in points] == [first.get("y"), second.get("y")]
    assert float(first.get("y")) < float(second.get("y"))


@pytest.mark.parametrize("values", [[], [0], [41.5, 41.5], [1e9, 1e9 + 1e-3], [14, 96]])
def test_an_axis_has_at_least_two_ticks(values):
    low, high, ticks = Axis().layout(np.array(values), 80)
    assert len(set(ticks.values())) >= 2
    assert all(low < value < high for value in values)


def test_of_very_many_points_those_at_one_place_are_drawn_once():
    chart = Chart(Axis(), Axis())
    chart.points(np.arange(2 * MOST_POINTS) % 3, 1)
    assert len(drawn(chart, "circle")) == 3
