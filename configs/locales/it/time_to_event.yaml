# A time to event.

column:
  horizon: Orizzonte
  events: Eventi cumulati
  censored: Censurati prima
  at_risk: Ancora a rischio

caution:
  competing_events: >-
    Più di uno stato è trattato come censura. Se uno di essi è un evento competitivo, come il decesso per altra causa, i
    rischi risultano sovrastimati; il potere predittivo è quindi omesso.

tables:
  follow_up:
    lead: >-
      A ogni orizzonte temporale, i casi sono i pazienti che hanno già avuto l’evento e i controlli quelli ancora in
      follow-up oltre tale momento (Tabella {table}).
    caption: Follow-up a ogni orizzonte temporale
    note: >-
      I pazienti censurati prima di un orizzonte non sono né casi né controlli; gli altri sono ponderati per
      rappresentarli.

horizons:
  scope: entro {time}
  scope_bare: entro il tempo {time}
  measures:
    one: La Tabella {tables} riporta le misure ai cut-off, ponderate per la censura.
    other: Le Tabelle {tables} riportano le misure ai cut-off, ponderate per la censura.
  baseline_survival: Per gli eventi {scope}, S~=~{value}.

axis:
  time: Tempo

figures:
  auc_over_time:
    lead: Un marcatore può predire con diversa accuratezza gli eventi precoci e quelli tardivi ({where}).
    caption: AUC nel tempo
    note: La zona ombreggiata è l’{ci} punto per punto; i punti indicano gli orizzonti temporali.

time_to_event:
  column:
    cases_group: Con l’evento (n~=~{n})
    controls_group: Censurati (n~=~{n})
    cases: Eventi
    controls: A rischio
  caution:
    small_sample_cases: >-
      L’evento è stato osservato solo in {n} dei pazienti, per cui le stime sono imprecise. Ognuna va letta con il suo
      intervallo.
    small_sample_controls: >-
      Il numero di pazienti rimasti liberi dall’evento era solo {n}, per cui le stime a lungo termine sono imprecise.
      Ognuna va letta con il suo intervallo.
  methods:
    outcome: >-
      L’evento era indicato dal valore {positive} nella colonna «{column}». I pazienti con valore {negative} sono stati
      considerati censurati.
    other_outcomes: I pazienti con stato mancante sono stati esclusi.
    auc: >-
      A ogni orizzonte temporale, la curva ROC cumulativa/dinamica ha confrontato i pazienti con un evento entro quel
      momento con quelli seguiti più a lungo {@heagerty2000}, ponderandoli per l’inverso della probabilità di non essere
      censurati secondo Kaplan–Meier {@uno2007}.
  participants:
    all: >-
      Sono stati analizzati tutti i pazienti presenti nei dati ({n}): {cases} con l’evento e {controls} con osservazione
      censurata (Figura {figure}).
    some: >-
      Su {rows} righe di dati ne sono state analizzate {n}: {cases} di pazienti con l’evento e {controls} di pazienti
      censurati (Figura {figure}).
  flow:
    cases: "Evento nel follow-up: {n}"
    controls: "Censurati: {n}"
