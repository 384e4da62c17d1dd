"""Every method that applies, on one scope."""

from rocreport.analysis.catalogue import METHODS
from rocreport.analysis.scope import Scope
from rocreport.results.tree import Results


def run_methods(scope: Scope, results: Results) -> Results:
    """Each target's methods in their order, and then those that look at all targets at once."""
    methods = [method for method in METHODS if method.runs_in(scope)]
    for part in scope.parts:
        own = part.target.part_of(results)
        for method in methods:
            own = method.for_target(part, own) if method.for_target else own
        results = part.target.placed(own, results)
    for method in methods:
        results = method.for_scope(scope, results) if method.for_scope else results
    return results
