"""The markers behind the tests that a manuscript shows."""

from collections.abc import Collection

from rocreport.spec.study import Study


def shown_markers(study: Study, analysed: Collection[str]) -> list[str]:
    """In the manuscript's order, with a model's own in its place. By default, all that were analysed."""
    if study.manuscript is None or not study.manuscript.show:
        return list(analysed)
    names: list[str] = []
    for name in study.manuscript.show:
        model = study.models.get(name)
        if model is None:
            names.append(name)
        else:
            names += model.markers or (analysed if model.select else ())
    return [name for name in dict.fromkeys(names) if name in analysed]
