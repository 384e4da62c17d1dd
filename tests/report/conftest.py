"""One small cohort that can be analysed under every design."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

from rocreport import pipeline
from rocreport.api.functions import Analysis
from rocreport.core.progress import silent
from rocreport.spec.loading import study_from_mapping

FOLLOW_UP = {"time": "months", "time_unit": "months", "horizons": {"early": 6, "late": 12}}
OUTCOMES = {
    "yes_no": {"column": "disease", "positive": 1},
    "time": {"column": "event", "positive": 1, **FOLLOW_UP},
    "competing": {"column": "status", "positive": 1, "negative": 0, "competing": 2, **FOLLOW_UP},
    "classes": {"column": "stage", "classes": ["none", "mild", "severe"], "ordered": True},
}


def simulated(rows=300):
    rng = np.random.default_rng(7)
    severity = rng.normal(size=rows)
    to_event = rng.exponential(14 * np.exp(-severity))
    to_other_end = rng.exponential(30, rows)
    event = (to_event < to_other_end).astype(int)
    frame = pd.DataFrame({name: (severity + rng.normal(size=rows)).round(2) for name in ("alpha", "beta", "gamma")})
    frame["owner"] = np.arange(rows) // 2
    frame["disease"] = (severity > 0.3).astype(int)
    frame["stage"] = pd.cut(severity, [-9, -0.4, 0.5, 9], labels=["none", "mild", "severe"]).astype(str)
    frame["months"] = np.minimum(to_event, to_other_end).round(2) + 0.01
    frame["event"] = event
    frame["status"] = np.where(event == 1, 1, 2 * rng.integers(2, size=rows))
    frame["sex"] = np.where(frame["owner"] % 2, "F", "M")
    frame["site"] = np.where(frame["owner"] % 3, "North", "South")
    frame["age"] = rng.integers(30, 80, rows)
    return frame


@pytest.fixture(scope="session")
def patients():
    return simulated()


@pytest.fixture(scope="session")
def analyse(patients):
    """Runs a study of those patients. `more` are further keys of the study."""

    def run(outcome, *, clustered=False, data=None, analysis=(), **more):
        study = {
            "data": {"file": "data.csv", **({"cluster": "owner"} if clustered else {})},
            "outcome": OUTCOMES[outcome],
            "markers": ["alpha", "beta", "gamma"],
            "analysis": {"bootstrap": 100, "model_bootstrap": 20, **dict(analysis)},
            **more,
        }
        inputs = pipeline.read_inputs(*study_from_mapping(study), silent, data={0: patients if data is None else data})
        return Analysis(inputs, pipeline.compute(inputs, silent))

    return run


@pytest.fixture(scope="session")
def nested(analyse):
    """With a model, a baseline table, subgroups and a validation set."""

    @cache
    def run(outcome, *, clustered=False, agreement=False):
        return analyse(
            outcome,
            clustered=clustered,
            agreement=agreement,
            models={} if agreement else {"both": {"markers": ["alpha", "beta"]}},
            baseline=["age", "sex"],
            subgroups=["sex"],
            validation={"column": "site", "value": "South"},
            analysis={"compare_cutoffs": outcome != "classes"},
            report={"primer": True},
        )

    return run
