import pytest

from rocreport.spec.limits_of_outcome import limit_in

MASSES = [80, 90, 95, 100, 115, 116, 130, 140]


def study(limits, data="data.csv"):
    return f"data: {data}\noutcome: {{column: mass, {limits}}}\nmarkers: [anp]\n"


def table(masses):
    return "mass;anp\n" + "".join(f"{mass};{10 + 3 * row}\n" for row, mass in enumerate(masses))


def counts(project, limits, masses, **options):
    cohort = project.inputs(study(limits, **options), table(masses)).cohort
    return int(cohort.is_case.sum()), int((~cohort.is_case).sum()), cohort.excluded["other_outcome"]


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ('positive: "> 115"', (3, 5, 0)),
        ('positive: ">=115"', (4, 4, 0)),
        ("positive: ≥ 115", (4, 4, 0)),
        ("positive: < 95", (2, 6, 0)),
        ('positive: "≤ 95", negative: "> 115,5"', (3, 3, 2)),
        ('positive: "> 115", negative: "< 95"', (3, 2, 3)),
        ('positive: "> 115", negative: "< 115"', (3, 4, 1)),
    ],
)
def test_limits_divide_the_patients(project, limits, expected):
    assert counts(project, limits, MASSES) == expected


@pytest.mark.parametrize(
    ("cell", "over", "from_there"),
    [
        (">115", "case", "case"),
        ("≥115", "neither", "case"),
        (">200", "case", "case"),
        (">100", "neither", "neither"),
        ("<115", "control", "control"),
        ("<=115", "control", "neither"),
        ("<10", "control", "control"),
        ("<120", "neither", "neither"),
    ],
)
def test_a_detection_limit_counts_only_where_it_settles_the_outcome(project, cell, over, from_there):
    expected = {"case": (3, 2, 0), "control": (2, 3, 0), "neither": (2, 2, 1)}
    masses = [80, 90, 130, 140, cell]
    assert counts(project, 'positive: ">115"', masses) == expected[over]
    assert counts(project, 'positive: ">= 115"', masses) == expected[from_there]


def test_the_measurement_is_read_as_a_marker_is(project):
    masses = ["80,5", "90,1", "114,9", "115,1", "130,0", "", "999"]
    assert "999 may be a code" in project.refusal(study('positive: "> 115"'), table(masses))
    cohort = project.inputs(study('positive: "> 115"', "{file: data.csv, missing: [999]}"), table(masses)).cohort
    assert cohort.is_case.tolist() == [False, False, False, True, True]
    assert cohort.excluded["missing_outcome"] == 2
    assert (cohort.outcome.is_measured, cohort.outcome.negative) == (True, ("≤ 115",))


@pytest.mark.parametrize(
    ("limits", "cells", "expected"),
    [
        ('positive: ">115"', [">115", "<=115", "<=115"], (2, 4, 0)),
        ('positive: ">115", negative: "<95"', [">115", "<95", "95-115"], (2, 2, 2)),
        ('positive: ">10", negative: ">5"', [">10", ">5", "<5"], (2, 2, 2)),
        ('positive: ">3", negative: [0, 1]', [">3", "0", "1", "2"], (2, 4, 2)),
    ],
)
def test_categories_that_look_like_limits_stay_categories(project, limits, cells, expected):
    assert counts(project, limits, cells * 2) == expected
    assert not project.inputs(study(limits), table(cells * 2)).cohort.outcome.is_measured


@pytest.mark.parametrize(
    ("limits", "words"),
    [
        ('positive: ">= 115", negative: "<= 115"', "overlap"),
        ('positive: "> 95", negative: "< 115"', "overlap"),
        ('positive: "> 115", negative: "> 95"', "overlap"),
        ('positive: "> 115", negative: 80', "one limit"),
        ('positive: ["> 115", "< 90"]', "derive"),
        ('positive: "> 115 g/m2"', "without a unit"),
        ('positive: "> 1,150"', "grouped digits"),
        ('positive: "> 500"', "between 80 and 140"),
        ('positive: "> 5"', "≤ 5"),
    ],
)
def test_limits_that_cannot_serve_are_refused(project, limits, words):
    assert words in project.refusal(study(limits), table(MASSES))


@pytest.mark.parametrize("limit", ["> 115", ">115", ">= 115", ">5"])
def test_a_limit_without_quotes_is_told_to_get_them(project, limit):
    text = f"data: data.csv\noutcome:\n  column: mass\n  positive: {limit}\nmarkers: [anp]\n"
    assert "needs quotes" in project.refusal(text, table(MASSES))


def test_a_mean_under_the_data_is_no_patient(project):
    rows = "".join(f"P{row},{mass},{row}\n" for row, mass in enumerate(MASSES))
    assert "last_row: 9" in project.refusal(study('positive: "> 115"'), f"id,mass,anp\n{rows}Mean,108,3.5\n")


def test_a_limit_is_written_with_its_proper_sign():
    assert [limit_in(text).text for text in (">=1e3", "<-0,5", "<= 40 %")] == ["≥ 1000", "< -0.5", "≤ 40%"]
    assert limit_in("115") is None
