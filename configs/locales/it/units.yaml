# Clustered data: the messages that would otherwise count units as patients.

clustered:
  column:
    measured: Unità
    set: Unità
  finding:
    overall_meaning: >-
      L’AUC globale è la quota di coppie di unità di due classi diverse poste nell’ordine corretto, in media sulle
      coppie di classi.
    model_unvalidated: >-
      Il modello «{model}» ha ottenuto un’AUC di {apparent} nelle unità su cui è stato stimato; i pazienti erano troppo
      pochi per una cross-validazione.
  methods:
    rule:
      max_accuracy: Il cut-off di massima accuratezza classifica correttamente il maggior numero di unità.
    outcome: >-
      Sono state considerate casi, cioè affette dalla condizione in esame, le unità con valore {positive} nella colonna
      «{column}» e controlli quelle con valore {negative}.
    other_outcomes: Le unità con valore diverso o mancante sono state escluse.
    nothing_missing: Tra le unità analizzate non vi erano risultati mancanti.
    complete_cases: Sono state analizzate solo le unità con un risultato per ogni marcatore.
    available_cases: >-
      Ogni marcatore è stato analizzato in tutte le unità per cui era disponibile, e ogni confronto o modello in quelle
      con tutti i marcatori richiesti. Nessun valore è stato imputato.
    censoring: >-
      Le unità con valore {negative} sono state considerate censurate. Si è assunto che la censura fosse indipendente
      dai marcatori e dall’esito, cioè che le unità con follow-up più breve avessero la stessa prognosi delle altre.
  tables:
    cutoff_pairs:
      lead: Due cut-off ripartiscono le unità contemporaneamente nelle tre classi (Tabella {table}).
    mcnemar:
      lead: La Tabella {table} confronta i test ai rispettivi cut-off, nelle unità con entrambi i risultati.
    follow_up:
      lead: >-
        A ogni orizzonte temporale, i casi sono le unità che hanno già avuto l’evento e i controlli quelle seguite fino
        a quel momento senza averlo (Tabella {table}).
      note: >-
        Le unità censurate prima di un orizzonte non sono né casi né controlli; le altre sono ponderate per
        rappresentarle. Il rischio è la stima di Kaplan–Meier.
    calibration:
      lead: >-
        La calibrazione verifica se, per esempio, un rischio del 20% si realizza in 20 unità su 100 (Tabella {table}).
    concordance:
      lead: >-
        L’indice di concordanza (C) è la probabilità che, tra due unità, quella che ha per prima l’evento avesse il
        risultato peggiore: 0,5 equivale al lancio di una moneta e 1 a un ordinamento perfetto (Tabella {table}).
    concordance_differences:
      note: Ogni differenza è il primo meno il secondo, nelle unità che hanno entrambi i risultati.
    net_benefit:
      note: >-
        Veri positivi netti per unità; non trattare nessuna dà 0. Il guadagno è calcolato sugli stessi pazienti e fold.
  figures:
    precision_recall:
      lead: >-
        La precisione, cioè la quota di risultati corretti tra i positivi, di solito cala all’aumentare dei casi
        individuati ({where}).
    calibration_plot:
      note: >-
        La curva è lisciata. Le barre mostrano la distribuzione dei rischi nelle unità affette (verso l’alto) e non
        affette (verso il basso).
    model:
      note: La curva del modello è apparente. Quella di ogni marcatore include tutte le unità per cui è disponibile.
    risk_groups:
      lead: Ogni cut-off divide le unità in due gruppi, di cui si può seguire il rischio nel tempo ({where}).
  participants:
    baseline: La Tabella {table} descrive le unità.
    classes: La Figura {figure} mostra la ripartizione tra le classi delle unità analizzate (n~=~{n}).
  summary:
    question:
      one: Con quale accuratezza {tests} distingue le unità affette dalle non affette?
      other: Con quale accuratezza {tests} distinguono le unità affette dalle non affette?
    question_many: Con quale accuratezza {n} marcatori distinguono le unità affette dalle non affette?
  caution:
    identical_ranks: >-
      In {names} i due marcatori ordinano allo stesso modo le unità affette rispetto alle non affette. Le AUC coincidono
      e non vi è differenza da verificare.
    one_result: >-
      Per {names} il test dà lo stesso risultato in tutte le unità: uno dei poteri predittivi e alcuni rapporti non sono
      definiti.
    constant_marker: >-
      Tutte le unità hanno lo stesso valore di {names}: non è quindi possibile distinguerle. Non sono riportati né
      intervallo né valore p.
    many_missing: >-
      Per {names} il risultato manca in oltre un decimo delle unità. Se queste differiscono dalle altre, le stime sono
      distorte.
    subgroup_missing: >-
      Per alcune unità manca il valore di {names}. Esse rientrano nell’intera coorte, ma in nessun sottogruppo.
    small_validation: Un gruppo del campione di validazione conta meno di 30 unità, per cui le sue stime sono imprecise.
  primer:
    threshold: >-
      Una misurazione diventa un test positivo o negativo solo quando si fissa un valore soglia. Con la soglia
      permissiva {lenient}, {marker} ha sensibilità {lenient_sensitivity} e specificità {lenient_specificity}. Con la
      soglia restrittiva {strict}, i valori diventano {strict_sensitivity} e {strict_specificity}. Ridurre le diagnosi
      mancate costa più falsi allarmi, e il compromesso migliore dipende da quale errore è più dannoso.
    curve: >-
      La curva ROC rappresenta insieme tutti i valori soglia, con la quota di casi individuati in funzione della quota
      di falsi allarmi (Figura {figure}). Un test perfetto raggiunge l’angolo in alto a sinistra e l’area sotto la sua
      curva (AUC) vale 1. Un test inutile segue la diagonale, con un’area di 0,5. Per {marker} l’area è {auc}.
  horizons:
    no_competing_event: >-
      Nessuna unità del modello «{model}» ha avuto un evento competitivo, il cui hazard è quindi posto a zero.
    competing_model: >-
      Il rischio di un’unità dipende anche da quanto presto è atteso un evento competitivo. La Tabella {table} riporta
      la regressione di Cox di tale evento sui predittori di «{model}» (eventi competitivi: {n}).
  validation:
    lead: >-
      I cut-off e i modelli fissati sono stati applicati ad altre unità (n~=~{n}): {cases} con la malattia e {controls}
      senza.
  combination:
    lead: >-
      Il modello «{model}» (Tabella {table}; casi: {cases}, controlli: {controls}) stima il rischio che un’unità sia
      affetta come 1~/~(1~+~exp(−L)), dove
  prognosis:
    methods:
      differences: Le differenze di concordanza sono state valutate nelle unità con entrambi i risultati.
    number_at_risk: Unità a rischio
