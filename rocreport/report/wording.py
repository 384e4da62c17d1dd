"""The catalogue that a study is printed from: its language, with the overlays of its design."""

from rocreport.document.words import Words
from rocreport.spec.study import Study


def words_for(study: Study, language: str) -> Words:
    applies = {
        "agreement": study.agreement,
        "clustered": study.data and study.data.cluster,
        "time_to_event": study.outcome and study.outcome.time,
        "competing": study.outcome and study.outcome.competing,
    }
    return Words(language, overlays=[name for name in applies if applies[name]])
