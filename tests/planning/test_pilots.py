import json
import shutil
from pathlib import Path

import pytest

from rocreport.core.errors import InputError
from rocreport.planning.plans import plan_auc, plan_comparison, plan_precision

PILOT = Path(__file__).parent.parent / "stored" / "v1" / "report"


def edited(tmp_path, name, change):
    folder = shutil.copytree(PILOT, tmp_path / "pilot")
    content = json.loads((folder / name).read_text(encoding="utf-8"))
    change(content)
    (folder / name).write_text(json.dumps(content), encoding="utf-8")
    return folder


@pytest.mark.parametrize("pilot", [PILOT, PILOT / "report.pdf"])
def test_the_printed_assumptions_repeat_the_plan(pilot):
    plan = plan_auc(pilot=pilot, marker="anp")
    assert plan.power == plan_auc(0.737, prevalence=0.44, spread=1.51).power
    assert "pilot study: the AUC, the prevalence and the ratio of standard deviations." in plan.paragraph


def test_a_model_gives_its_cross_validated_auc():
    assert "expected AUC is 0.71." in plan_auc(pilot=PILOT, marker="combined").paragraph


def test_a_chosen_cutoff_gives_its_corrected_measures():
    assert plan_precision(pilot=PILOT, marker="bnp").margins == plan_precision(0.654, 0.656, prevalence=0.44).margins


def test_a_pair_gives_procs_correlation_and_options_override(reference):
    correlation = round(reference("sample_size")["dialysis_correlation"], 3)
    plan = plan_comparison(0.85, pilot=PILOT, ratio=2, spread=3)
    assert plan.power == plan_comparison(0.85, 0.74, correlation=correlation, ratio=2, spread=3).power
    assert "pilot study: the second AUC and the correlation." in plan.paragraph


def test_a_pair_gives_one_spread_and_a_damaged_curve_none(tmp_path):
    assert "ratio of standard deviations." in plan_comparison(0.85, pilot=PILOT).paragraph
    pilot = edited(tmp_path, "results.json", lambda results: results["roc"]["anp"].update(coordinates=["?", "?"]))
    assert "taken to be 2." in plan_auc(pilot=pilot, marker="anp").paragraph


def test_a_case_control_pilot_gives_no_prevalence_of_its_own(tmp_path):
    pilot = edited(tmp_path, "manifest.json", lambda it: it["study"].update(design="case_control"))
    assert plan_auc(0.7, pilot=pilot).power == plan_auc(0.7, ratio=1.27).power


@pytest.mark.parametrize(
    ("plan", "options", "message"),
    [
        (plan_auc, {}, "Name one of 'anp', 'bnp', 'combined'"),
        (plan_auc, {"marker": "anpp"}, "Did you mean 'anp'"),
        (plan_comparison, {"pair": "combined_vs_anp"}, "DeLong"),
    ],
)
def test_what_a_pilot_cannot_give(plan, options, message):
    with pytest.raises(InputError, match=message):
        plan(pilot=PILOT, **options)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("manifest.json", lambda it: it["study"]["data"].update(cluster="patient"), "has clusters"),
        ("results.json", lambda it: it["roc"]["anp"].update(cases=12), "different patients"),
        ("results.json", lambda it: it["comparisons"]["anp_vs_bnp"].update(difference="?"), "no such value"),
        ("results.json", lambda it: it["comparisons"]["anp_vs_bnp"].update(first_auc=1), "no plan can rest"),
    ],
)
def test_unsuitable_pilots_are_refused(tmp_path, name, change, message):
    with pytest.raises(InputError, match=message):
        plan_comparison(pilot=edited(tmp_path, name, change))


def test_a_cutoff_that_was_not_corrected_is_refused(tmp_path):
    pilot = edited(tmp_path, "results.json", lambda it: it["cutoffs"]["combined"]["youden"].pop("corrected"))
    with pytest.raises(InputError, match="not corrected for optimism"):
        plan_precision(pilot=pilot, marker="combined")
