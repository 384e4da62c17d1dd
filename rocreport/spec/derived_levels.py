"""A marker that a formula gives as a condition or as bands has levels, though the study lists none."""

from rocreport.spec.formulas import levels_of
from rocreport.spec.study import Study


def with_derived_levels(study: Study) -> Study:
    """A condition thus becomes a yes/no test, and bands an ordinal one."""
    if not study.derive:
        return study
    markers = dict(study.markers)
    for name, marker in study.markers.items():
        if not marker.levels and (levels := levels_of(marker.column, study.derive)):
            markers[name] = marker.model_copy(update={"levels": levels})
    return study.model_copy(update={"markers": markers})
