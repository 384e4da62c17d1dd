# Validation in other patients.

column:
  set: Pazienti

finding:
  validation: >-
    Nei pazienti del campione di validazione (n~=~{n}), senza ristimare nulla, l’AUC di {score} è risultata pari a
    {auc}.

caution:
  small_validation: >-
    Un gruppo del campione di validazione conta meno di 30 pazienti, per cui le sue stime sono imprecise.

methods:
  validation: >-
    I cut-off e i coefficienti dei modelli sono stati fissati sui dati di sviluppo e applicati senza modifiche al
    campione di validazione.
  external: >-
    Il campione di validazione era esterno: i suoi pazienti provenivano da un’altra sede o da un altro periodo.

tables:
  validation_auc:
    lead: La Tabella {table} affianca i due campioni.
    caption: AUC nei campioni di sviluppo e di validazione
    note: ""
  validation_accuracy:
    lead: La Tabella {table} mostra le prestazioni dei cut-off fissati.
    caption: Accuratezza nei campioni di sviluppo e di validazione
    note: ""

validation:
  set: Validazione
  development: Sviluppo
  lead: >-
    I cut-off e i modelli fissati sono stati applicati ad altri pazienti (n~=~{n}): {cases} con la malattia e {controls}
    senza.
  excluded: "Esclusi da questo campione: {reasons}."

figures:
  validation_curves:
    lead: Le curve dei due campioni si possono confrontare visivamente ({where}).
    caption: Curve ROC nei campioni di sviluppo e di validazione
    note: ""
    models_note: Nel campione di sviluppo la curva di un modello è apparente.

clustered:
  finding:
    validation: >-
      Nelle unità del campione di validazione (n~=~{n}), senza ristimare nulla, l’AUC di {score} è risultata pari a
      {auc}.
