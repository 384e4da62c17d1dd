# Concordance, and the risk over time on each side of a cut-off. {by_then} is such as "entro 36 mesi".

column:
  all_events: Eventi
  harrell: C di Harrell ({ci})
  uno: C di Uno ({ci})
  concordance_difference: Differenza ({ci})

tables:
  concordance:
    lead: >-
      L’indice di concordanza (C) è la probabilità che, tra due pazienti, quello che ha per primo l’evento avesse il
      risultato peggiore: 0,5 equivale al lancio di una moneta e 1 a un ordinamento perfetto (Tabella {table}).
    caption: Concordanza con il tempo all’evento
    note: >-
      Il numero di eventi e il C di Harrell riguardano l’intero follow-up. Il C di Uno riguarda gli eventi {by_then} ed
      è ponderato per la censura.
  concordance_differences:
    lead: La Tabella {table} confronta gli indici di concordanza a coppie.
    caption: Differenze tra gli indici di concordanza
    note: Ogni differenza è il primo meno il secondo, nei pazienti che hanno entrambi i risultati.
  risk_groups:
    lead: La Tabella {table} riporta per ciascun gruppo il rischio di evento {by_then}.
    caption: Rischio di evento ai due lati dei cut-off
    note: Gli eventi sono contati sull’intero follow-up. Il rischio è quello {by_then}, stimato in ciascun gruppo.

figures:
  risk_groups:
    lead: Ogni cut-off divide i pazienti in due gruppi, di cui si può seguire il rischio nel tempo ({where}).
    caption: Rischio di evento nel tempo, secondo il cut-off
    note: >-
      Le curve sono il complemento a uno della stima di Kaplan–Meier. La zona ombreggiata è l’{ci} punto per punto; i
      punti indicano l’ultimo orizzonte temporale.

prognosis:
  harrell: C di Harrell
  uno: C di Uno
  cross_validated: Con validazione incrociata
  cross_validated_note: Nella validazione incrociata ogni paziente è valutato con un modello stimato senza i suoi dati.
  picked_note: I marcatori sono stati scelti per la loro AUC in questi pazienti; la concordanza è quindi ottimistica.
  adjusted_note: I valori p di ciascun indice sono corretti con il metodo di Holm; gli intervalli no.
  fitted_difference_note: Intervalli e test non sarebbero validi per un modello nei pazienti su cui è stato stimato.
  last_horizon_note: I cut-off sono quelli dell’ultimo orizzonte temporale (eventi {by_then}).
  risk_axis: Rischio di evento (%)
  number_at_risk: Pazienti a rischio
  positive_line: Positivi (nel colore del marcatore)
  negative_line: Negativi
  tested:
    log_rank: "{rule}; log-rank, {p}"
    gray: "{rule}; test di Gray, {p}"
    robust_log_rank: "{rule}; log-rank robusto, {p}"
    robust_gray: "{rule}; test di Gray robusto, {p}"
  not_tested:
    chosen: "{rule} (scelto su questi dati; nessun test)"
    fitted: "{rule} (stimato su questi dati; nessun test)"
    picked: "{rule} (selezionato su questi dati; nessun test)"
  test_note:
    log_rank: Il valore p è quello del log-rank test sull’intero follow-up.
    gray: Il valore p è quello del test di Gray sull’intero follow-up.
    robust_log_rank: Il valore p è quello del log-rank test sull’intero follow-up, tenendo conto dei cluster.
    robust_gray: Il valore p è quello del test di Gray sull’intero follow-up, tenendo conto dei cluster.
  untested_note:
    chosen: >-
      Un cut-off scelto su questi dati non ha un valore p: la scelta stessa allontana i gruppi, e in nuovi pazienti la
      differenza sarebbe minore.
    fitted: Un modello non ha un valore p nei pazienti su cui è stato stimato.
    picked: Un marcatore selezionato tra molti in questi pazienti non ha un valore p.
  methods:
    concordance: >-
      La concordanza è stata misurata con il C di Harrell sull’intero follow-up {@harrell1996} e con il C di Uno fino
      all’ultimo orizzonte temporale {@uno2011}.
    intervals: I loro intervalli sono calcolati sulla scala logit, con errori standard ricavati dalla funzione di influenza.
    differences: Le differenze di concordanza sono state valutate nei pazienti con entrambi i risultati.
    curves: Il rischio ai due lati di un cut-off è rappresentato dal complemento a uno della stima di Kaplan–Meier.
    last_horizon: Sono stati usati i cut-off dell’ultimo orizzonte temporale.
    log_rank: I due gruppi sono stati confrontati con il log-rank test.
    gray: I due gruppi sono stati confrontati con il test di Gray {@gray1988}.
    robust_log_rank: I due gruppi sono stati confrontati con il log-rank test, con varianza robusta per i cluster.
    robust_gray: I due gruppi sono stati confrontati con il test di Gray {@gray1988}, con varianza robusta per i cluster.
    untested: >-
      I gruppi non sono stati confrontati con un test quando gli stessi pazienti erano serviti a scegliere il cut-off,
      il marcatore o il modello, perché il valore p sarebbe troppo piccolo {@altman1994cutpoints}.

clustered:
  prognosis:
    methods:
      intervals: I loro intervalli sono calcolati sulla scala logit, con errori standard ricavati dall’influenza di ogni cluster.

competing:
  tables:
    concordance:
      note: >-
        Il numero di eventi e il C di Harrell riguardano l’intero follow-up. Il C di Uno riguarda gli eventi {by_then}
        ed è ponderato per la censura. In entrambi, si considera che chi ha un evento competitivo non avrà mai l’evento
        (definizione di Wolbers).
  figures:
    risk_groups:
      note: >-
        Le curve sono stime di Aalen–Johansen dell’incidenza cumulativa. La zona ombreggiata è l’{ci} punto per punto;
        i punti indicano l’ultimo orizzonte temporale.
  prognosis:
    methods:
      concordance: >-
        La concordanza è stata misurata con il C di Harrell sull’intero follow-up {@harrell1996} e con il C di Uno fino
        all’ultimo orizzonte temporale {@uno2011}, considerando che chi ha un evento competitivo non avrà mai l’evento
        {@wolbers2014}.
      curves: Il rischio ai due lati di un cut-off è rappresentato dall’incidenza cumulativa di Aalen–Johansen.
