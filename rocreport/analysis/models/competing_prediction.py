"""A pair of cause-specific Cox models, applied to other patients."""

from collections.abc import Mapping

import numpy as np

from rocreport.analysis.models.prediction import log_odds
from rocreport.core.values import Floats, Integers
from rocreport.data.cleaning.variables import Variable
from rocreport.results.tree import Results
from rocreport.stats.regression.absolute_risk import absolute_risks


def risks_with_competing_events(
    results: Results, model: str, horizon: str, variables: Mapping[str, Variable], place: str, row_numbers: Integers
) -> Floats:
    """Each patient's absolute risk by the horizon; NaN where a predictor is missing."""
    competing = results.competing_models[model]
    follow_up = results.horizons[horizon].follow_up
    assert follow_up is not None
    linear = [log_odds(cause, variables, place, row_numbers) for cause in (results.models[model], competing.cox)]
    return absolute_risks(np.array(linear), competing.hazards[:, competing.times <= follow_up.time])
