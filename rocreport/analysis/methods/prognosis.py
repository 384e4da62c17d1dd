"""How scores order the times to an event, and the risk over time on each side of a cut-off."""

from rocreport.analysis.method import Method
from rocreport.analysis.needs import Need

CONCORDANCE = Method("Harrell's and Uno's concordance", (Need.FOLLOW_UP,), by_default=True)
RISK_GROUPS = Method("Risk over time by cut-off", (Need.FOLLOW_UP,), by_default=True)
